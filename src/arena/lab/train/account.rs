//! What `train` tells: where it stands, and its rounds as text, as JSON and as a page.

use super::recipe::command;
use super::state::{Round, State, Step};
use super::terms::Terms;
use super::trial::Verdict;
use crate::arena::base::Table;
use crate::arena::lab::fit::score_text;
use crate::arena::lab::page::{LinePlot, Page};
use crate::arena::lab::stats::Estimate;
use anyhow::Result;
use indicatif::HumanDuration;
use serde_json::{json, Value};
use std::fmt;
use std::time::{Duration, Instant};

/// About how much of a round's time is gone when its fit ends, and when its tuning does.
const FIT_END: f64 = 0.45;
const TUNING_END: f64 = 0.65;
/// Elo is infinite at a score of 0 or 1, so the curve counts no score beyond these.
const SCORE_LIMITS: [f64; 2] = [0.01, 0.99];

/// Such as `round 2 of 5, about 40 minutes left`.
pub(super) fn heading(state: &State, deadline: Option<Instant>) -> String {
    let of_round = match &state.step {
        Step::Start => 0.0,
        Step::Fit(fit) => FIT_END * fit.games as f64 / fit.goal.max(1) as f64,
        Step::Tune(_) if state.terms.has_fit() => FIT_END,
        Step::Tune(tuning) => TUNING_END * 2.0 * tuning.trials as f64 / tuning.goal.max(1) as f64,
        Step::Trial(_) => TUNING_END,
    };
    let done = state.rounds.len() as f64 + of_round;
    let by_pace = state.goal.map(|goal| state.seconds * (goal as f64 - done) / done);
    let by_pace = by_pace.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    let left = left.or(by_pace).map(|left| format!(", about {} left", HumanDuration(left)));
    let goal = state.goal.map(|goal| format!(" of {goal}"));
    format!(
        "round {}{}{}",
        state.rounds.len() + 1,
        goal.unwrap_or_default(),
        left.unwrap_or_default()
    )
}

fn outcome(verdict: &Verdict) -> &'static str {
    match (verdict.promoted, verdict.is_better) {
        (true, _) => "promoted",
        (false, true) => "not promoted: worse against the pool",
        (false, false) => "not promoted: not shown to be better",
    }
}

pub(super) fn round_line(number: usize, verdict: &Verdict) -> String {
    let (score, games) = (score_text(verdict.score), verdict.games);
    format!("round {number}: {score} in {games} games against the champion; {}", outcome(verdict))
}

pub(crate) struct Account<'a>(pub &'a State);

impl Account<'_> {
    fn rounds(&self) -> impl Iterator<Item = (usize, &Round)> {
        (1..).zip(&self.0.rounds)
    }

    fn table(&self) -> Table {
        let headings = ["round", "learnt from", "trial games", "score (95% interval)", "verdict"];
        let mut table = Table::new(&headings).with_figures_in(0..4);
        for (number, Round { games, verdict }) in self.rounds() {
            let counts = [number as u64, *games, verdict.games].map(|count| count.to_string());
            table.row(
                counts.into_iter().chain([score_text(verdict.score), outcome(verdict).into()]),
            );
        }
        table
    }

    fn pool_table(&self) -> Table {
        let headings =
            ["against", "round", "seeds", "candidate", "champion", "lead (95% interval)"];
        let mut table = Table::new(&headings);
        for (number, round) in self.rounds() {
            for it in &round.verdict.pool {
                let [candidate, champion] = it.scores.map(|score| format!("{:.1}%", 100.0 * score));
                let lead = it.score_difference.map(|score| 100.0 * score).to_string();
                let [round, seeds] = [number as u64, it.seeds].map(|count| count.to_string());
                table.row([it.against.clone(), round, seeds, candidate, champion, lead]);
            }
        }
        table
    }

    fn champion_line(&self) -> String {
        match self.0.champion_round() {
            Some(round) => format!("The champion is from round {round}."),
            None => "The champion is still the weights that the training started from.".into(),
        }
    }

    pub fn json(&self) -> Value {
        let rounds = self.rounds().map(|(number, Round { games, verdict })| {
            let Estimate { value, low, high } = verdict.score;
            json!({
                "round": number, "games": games, "promoted": verdict.promoted, "score": value,
                "score_interval": [low, high], "test_games": verdict.games, "pool": verdict.pool,
            })
        });
        let Terms { game, league, seed, work, .. } = self.0.terms;
        json!({
            "game": game, "league": league, "series": seed, "work": work,
            "test_work": self.0.terms.test_work(), "champion_round": self.0.champion_round(),
            "rounds": Value::from_iter(rounds),
        })
    }

    pub fn page(&self) -> Result<Page> {
        let mut page = Page::new(&format!("{}: training", self.0.terms.game));
        page.text(&command(&self.0.terms));
        page.text(&self.champion_line());
        let start = Estimate { value: 0.0, low: 0.0, high: 0.0 };
        let (mut candidates, mut champions) = (vec![(0.0, start)], vec![(0.0, start)]);
        let (mut learnt, mut champion) = (0.0, start);
        for Round { games, verdict } in &self.0.rounds {
            let score = verdict.score.map(|score| score.clamp(SCORE_LIMITS[0], SCORE_LIMITS[1]));
            let elo = score.to_elo(2).map(|elo| champion.value + elo);
            learnt += *games as f64;
            champion = if verdict.promoted { start.map(|_| elo.value) } else { champion };
            candidates.push((learnt, elo));
            champions.push((learnt, champion));
        }
        page.lines(&LinePlot {
            title: "Learning curve: each candidate against its champion, with the 95% interval",
            x_label: "games learnt from",
            y_label: "Elo over the first weights",
            lines: vec![("candidate", candidates), ("champion", champions)],
            levels: vec![("start", 0.0)],
        })?;
        page.text(
            "The curve adds up the trials that promoted. A trial stops once it is sure, which \
             flatters its winner, so measure the whole gain by a match.",
        );
        page.heading("Against the champion");
        page.table(&self.table());
        page.heading("Against the pool");
        page.text("Only a candidate that has beaten the champion plays the pool.");
        page.table(&self.pool_table());
        Ok(page)
    }
}

impl fmt::Display for Account<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}{}", self.table(), self.champion_line())
    }
}
