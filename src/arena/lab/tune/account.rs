//! What `tune` tells: the list of parameters, and a run's result as text, as JSON and as a page.

use super::check::Check;
use super::effect::counts_in;
use super::tuning::Tuning;
use crate::arena::base::{printable, Table};
use crate::arena::lab::page::{IntervalPlot, LinePlot, Page};
use crate::common::Parameter;
use anyhow::Result;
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

/// A run that has ended, with its test unless that was left out or broken off.
pub(crate) struct Account<'a> {
    pub tuning: &'a Tuning,
    pub check: Option<Check>,
}

impl Account<'_> {
    /// The bot with its new values.
    pub fn bot(&self) -> String {
        self.tuning.subject.text(&self.tuning.parameters, &self.tuning.tuned())
    }

    fn games(&self, trials: u64) -> u64 {
        trials.saturating_mul(self.tuning.games_per_trial())
    }

    fn table(&self) -> Table {
        let mut table = Table::new(&["parameter", "least", "most", "start", "tuned"]);
        for (parameter, tuned) in self.tuning.parameters.iter().zip(self.tuning.tuned()) {
            table.row(figures(parameter).into_iter().chain([tuned.to_string()]));
        }
        table
    }

    fn lines(&self) -> Vec<String> {
        let Tuning { setup, subject, parameters, state, faults, .. } = self.tuning;
        let (tuned, declared, games) =
            (parameters.len(), subject.declared().len(), self.games(state.trials));
        let idle = Vec::from_iter(
            parameters.iter().filter(|it| !counts_in(it, setup.league)).map(|it| it.name),
        );
        let lines = [
            Some(format!("tuned {tuned} of {declared} parameters over {games} games, --seed {}", state.terms.seed)),
            (!idle.is_empty())
                .then(|| format!("these do not count in this league, and only drifted: {}", idle.join(", "))),
            (*faults > 0)
                .then(|| format!("a bot was put out in {faults} of the games just played; `match` names the cause")),
            self.check.as_ref().map(Check::to_string),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn json(&self) -> Value {
        let Tuning { parameters, state, .. } = self.tuning;
        // By way of its text, an `f32` keeps its short form.
        let short = |value: f32| value.to_string().parse::<Value>().unwrap_or_default();
        let parameters = parameters.iter().zip(self.tuning.tuned());
        let parameters =
            parameters.map(|(it, tuned)| json!({"name": it.name, "start": short(it.default), "tuned": short(tuned)}));
        json!({
            "bot": self.bot(), "games": self.games(state.trials), "series": state.terms.seed,
            "parameters": Value::from_iter(parameters), "test": self.check,
        })
    }

    pub fn page(&self) -> Result<Page> {
        let Tuning { setup, parameters, state, .. } = self.tuning;
        let mut page = Page::new(&format!("{}: tuning {}", setup.game, state.terms.bot));
        self.lines().iter().for_each(|line| page.text(line));
        if let Some(check) = &self.check {
            let (title, rows) =
                ("The test against the starting values", vec![("tuned".into(), check.elo)]);
            page.intervals(&IntervalPlot {
                title,
                x_label: "Elo, with its 95% interval",
                rows,
                level: 0.0,
            })?;
        }
        page.table(&self.table());
        for &Parameter { name, meaning, default, .. } in parameters {
            let path =
                state.path_of(name).map(|(trials, value)| (self.games(trials) as f64, value));
            let (lines, levels) = (vec![(name, path.collect())], vec![("start", default.into())]);
            let title =
                &if meaning.is_empty() { name.to_owned() } else { format!("{name}:{meaning}") };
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
