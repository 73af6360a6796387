//! Telling a hard seed from bad luck, by its repeats.

use super::game_result::GameResult;
use crate::arena::base::Table;
use crate::arena::lab::stats::{Estimate, WHOLE_POINT};
use serde::Serialize;
use std::collections::BTreeMap;

/// How many seeds the table shows.
const SHOWN: usize = 20;

/// The first bot's points on each seed.
#[derive(Default)]
pub(super) struct Hardness {
    seeds: BTreeMap<i64, Tally>,
    has_repeats: bool,
    /// An even share of the first places.
    par: f64,
}

#[derive(Default)]
struct Tally {
    points: u64,
    games: u64,
}

#[derive(Serialize)]
pub(super) struct SeedScore {
    seed: i64,
    games: u64,
    score: f64,
    score_interval: [f64; 2],
    /// `hard`, `easy`, or `luck` if chance could explain the score.
    verdict: &'static str,
}

impl Hardness {
    pub fn add(&mut self, result: &GameResult) {
        let tally = self.seeds.entry(result.seed).or_default();
        tally.points += result.points();
        tally.games += 1;
        self.has_repeats |= result.repeat > 0;
        self.par = 1.0 / result.bots.len() as f64;
    }

    /// The seeds from the hardest on, if any was repeated.
    pub fn scores(&self) -> Option<Vec<SeedScore>> {
        let sum = |count: fn(&Tally) -> u64| self.seeds.values().map(count).sum::<u64>() as f64;
        // A list of lost seeds has a low mean, which must not make them seem usual.
        let usual =
            self.par.max(sum(|tally| tally.points) / sum(|tally| tally.games * WHOLE_POINT));
        let scores = self.seeds.iter().map(|(&seed, &Tally { points, games })| {
            let Estimate { value, low, high } =
                Estimate::share(points as f64 / WHOLE_POINT as f64, games as f64);
            let verdict = match (high < usual, low > usual) {
                (true, _) => "hard",
                (_, true) => "easy",
                _ => "luck",
            };
            SeedScore { seed, games, score: value, score_interval: [low, high], verdict }
        });
        let mut scores = self.has_repeats.then(|| Vec::from_iter(scores))?;
        scores.sort_by(|a, b| a.score.total_cmp(&b.score));
        Some(scores)
    }

    pub fn table(&self) -> Option<Table> {
        let mut table =
            Table::new(&["hardest seeds", "games", "score", "verdict"]).with_figures_in(1..3);
        for SeedScore { seed, games, score, score_interval: [low, high], verdict } in
            self.scores()?.iter().take(SHOWN)
        {
            let score =
                format!("{:.1}% ({:.1} to {:.1})", 100.0 * score, 100.0 * low, 100.0 * high);
            let verdict = if *verdict == "luck" { "could be luck" } else { verdict };
            table.row([seed.to_string(), games.to_string(), score, verdict.to_owned()]);
        }
        Some(table)
    }
}
