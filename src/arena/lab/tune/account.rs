//! What `tune` tells: the list of parameters, and a run's result as text, as JSON and as a page.

use super::check::Check;
use super::effect::counts_in;
use super::state::State;
use super::tuning::Tuning;
use crate::arena::base::{printable, Table};
use crate::arena::lab::page::{IntervalPlot, LinePlot, Page};
use crate::arena::lab::results::are_heavy;
use crate::common::Parameter;
use anyhow::{ensure, Result};
use serde_json::{json, Value};
use std::fmt;

/// The table of `--list`.
pub(crate) fn listing<'a>(parameters: impl Iterator<Item = &'a Parameter>) -> Table {
    let headings = ["parameter", "least", "most", "start", "kind", "leagues", "meaning"];
    let mut table = Table::new(&headings).with_figures_in(1..4);
    for parameter in parameters {
        let kind = if parameter.is_whole { "whole" } else { "real" };
        let leagues = Vec::from_iter(parameter.leagues.iter().map(u8::to_string)).join(",");
        let leagues = if leagues.is_empty() { "all" } else { &leagues };
        table.row(
            figures(parameter)
                .into_iter()
                .chain([kind, leagues, parameter.meaning.trim()].map(String::from)),
        );
    }
    table
}

fn figures(parameter: &Parameter) -> [String; 4] {
    let Parameter { name, min, max, default, .. } = parameter;
    [name.to_string(), min.to_string(), max.to_string(), default.to_string()]
}

/// A run that has ended or was cut short, with its test unless that was left out or broken off.
pub(crate) struct Account<'a> {
    pub tuning: &'a Tuning,
    pub state: &'a State,
    pub check: Option<Check>,
}

impl Account<'_> {
    /// The bot with its new values. There is none if the games rest on faults.
    pub fn bot(&self) -> Result<String> {
        let test = self.check.as_ref().map(|check| (&check.faults, check.games, "its test"));
        for (faults, games, what) in
            [(&self.state.faults, self.games(), "the run")].into_iter().chain(test)
        {
            ensure!(
                !are_heavy(faults.games, games),
                "no values are given, since {what} rests on faults: {}; mend the bot or narrow its \
                 range, or allow more --turn-ms, and tune anew",
                faults.account(games)
            );
        }
        self.tuning.subject.text(&self.tuning.parameters, &self.tuning.tuned(self.state))
    }

    fn games(&self) -> u64 {
        self.tuning.games_in(self.state.trials)
    }

    fn table(&self) -> Table {
        let mut table = Table::new(&["parameter", "least", "most", "start", "tuned"]);
        for (parameter, tuned) in self.tuning.parameters.iter().zip(self.tuning.tuned(self.state)) {
            table.row(figures(parameter).into_iter().chain([tuned.to_string()]));
        }
        table
    }

    /// The games that it was to play, if it has not played them.
    fn unmet_goal(&self) -> Option<u64> {
        Some(self.state.goal).filter(|&goal| self.games() < goal)
    }

    fn lines(&self) -> Vec<String> {
        let (Tuning { setup, subject, parameters, .. }, State { terms, faults, .. }) =
            (self.tuning, self.state);
        let (tuned, declared, games) = (parameters.len(), subject.declared().len(), self.games());
        let idle = Vec::from_iter(
            parameters.iter().filter(|it| !counts_in(it, setup.league)).map(|it| it.name),
        );
        let rivals = match &terms.rivals[..] {
            [] => "by self-play".into(),
            rivals => format!("against `{}`", rivals.join("`, `")),
        };
        let lines = [
            Some(format!(
                "tuned {tuned} of {declared} parameters over {games} games {rivals}, --seed {}",
                terms.seed
            )),
            self.unmet_goal()
                .map(|goal| format!("the run was cut short, at {games} of {goal} games")),
            (!idle.is_empty()).then(|| {
                format!("these do not count in this league, and only drifted: {}", idle.join(", "))
            }),
            (faults.games > 0).then(|| faults.account(games)),
            self.check.as_ref().map(Check::to_string),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn json(&self) -> Value {
        let (State { terms, faults, .. }, bot) = (self.state, self.bot().ok());
        // By way of its text, an `f32` keeps its short form.
        let short = |value: f32| value.to_string().parse::<Value>().unwrap_or_default();
        let parameters = self.tuning.parameters.iter().zip(self.tuning.tuned(self.state));
        let parameters = parameters.map(|(it, tuned)| {
            let tuned = bot.is_some().then(|| short(tuned));
            json!({"name": it.name, "start": short(it.default), "tuned": tuned})
        });
        json!({
            "bot": bot, "games": self.games(), "series": terms.seed,
            "parameters": Value::from_iter(parameters), "test": self.check,
            "cut_short": self.unmet_goal().is_some(), "games_with_faults": faults.games,
            "rests_on_faults": bot.is_none(), "faults": faults.culprits,
        })
    }

    pub fn page(&self) -> Result<Page> {
        let (Tuning { setup, parameters, .. }, state) = (self.tuning, self.state);
        let mut page = Page::new(&format!("{}: tuning {}", setup.game, state.terms.bot));
        self.lines().iter().for_each(|line| page.text(line));
        match self.bot() {
            Ok(source) if source.contains('\n') => page.text("The tuned source went to stdout."),
            Ok(line) => page.text(&format!("The line to ship: {line}")),
            Err(refusal) => {
                page.text(&refusal.to_string());
                return Ok(page);
            }
        }
        if let Some(check) = &self.check {
            page.intervals(&IntervalPlot {
                title: "The test against the starting values",
                x_label: "Elo, with its 95% interval",
                rows: vec![("tuned".into(), check.elo)],
                level: 0.0,
            })?;
        }
        page.table(&self.table());
        for &Parameter { name, meaning, default, .. } in parameters {
            let path = state
                .path_of(name)
                .map(|(trials, value)| (self.tuning.games_in(trials) as f64, value));
            let (lines, levels) = (vec![(name, path.collect())], vec![("start", default.into())]);
            let title = &if meaning.is_empty() {
                name.to_owned()
            } else {
                format!("{name}: {}", meaning.trim())
            };
            page.lines(&LinePlot { title, x_label: "games", y_label: name, lines, levels })?;
        }
        Ok(page)
    }
}

impl fmt::Display for Account<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.table())?;
        self.lines().iter().try_for_each(|line| writeln!(out, "{}", printable(line)))
    }
}
