//! The test that ends a run: the tuned values against the starting ones, on seeds that the run has
//! not seen.

use super::faults::Faults;
use super::state::State;
use super::tuning::Tuning;
use crate::arena::lab::results::{GameResult, Standing};
use crate::arena::lab::rounds::Crew;
use crate::arena::lab::stats::{Estimate, Paired};
use anyhow::{Context, Result};
use std::fmt;

/// The position in the run's series from which the test takes its seeds. No run gets this far.
const FIRST_SEED: u64 = 1 << 62;

#[derive(serde::Serialize)]
pub(crate) struct Check {
    pub(super) games: u64,
    games_with_faults: u64,
    /// The lead of the tuned values.
    pub(super) elo: Estimate,
    /// `stronger`, `weaker` or `unclear`.
    verdict: &'static str,
    #[serde(skip)]
    figures: String,
    #[serde(skip)]
    pub(super) faults: Faults,
}

impl Tuning {
    /// Plays the test as the run was played: head to head, or each side against the rivals.
    pub fn check(&self, state: &State, games: u64, crew: &mut Crew) -> Result<Check> {
        let starts = Vec::from_iter(self.parameters.iter().map(|parameter| parameter.default));
        let (sides, players) = (self.sides(&self.tuned(state), &starts)?, self.setup.players);
        let (mut standing, mut paired, mut faults) =
            (Standing::default(), Paired::default(), Faults::default());
        let (mut seeds, games) = (0, self.games_in(self.trials_in(games)));
        crew.enter("testing against the starting values", 0, games);
        while self.games_in(seeds) < games {
            let end = self.trials_in(games).min(seeds + self.trials_in(crew.step_games()));
            let trials = (seeds..end).map(|seed| (FIRST_SEED + seed, &sides));
            for trial in self.play(trials, &mut faults, crew)?.chunks(self.games_in(1) as usize) {
                trial.iter().for_each(|result| standing.add(result));
                let points = <[_; 2]>::from(trial.split_at(players));
                let points = points.map(|games| games.iter().map(GameResult::points).sum());
                paired.add(points, players as u64);
            }
            seeds = end;
        }
        let (elo, figures) = if self.rivals.is_empty() {
            let totals = standing.totals();
            let elo = totals.elo.context("the test played no games")?;
            (elo, format!("score {}, Elo {elo}", totals.score_text()))
        } else {
            let difference = paired.difference(players).context("the test played no games")?;
            (difference.elo_difference, difference.to_string())
        };
        let verdict =
            elo.sign().map_or("unclear", |is_ahead| if is_ahead { "stronger" } else { "weaker" });
        Ok(Check { games, games_with_faults: faults.games, elo, verdict, figures, faults })
    }
}

impl fmt::Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Check { games, verdict, figures, .. } = self;
        write!(out, "test against the starting values, {games} games on fresh seeds: {figures}; ")?;
        match self.elo.sign() {
            Some(_) => write!(out, "the tuned values are {verdict}"),
            None => write!(out, "no clear difference"),
        }
    }
}
