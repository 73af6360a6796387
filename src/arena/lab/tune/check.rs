//! The test that ends a run: the tuned values against the starting ones, on seeds that the run has
//! not seen.

use super::tuning::{Played, Tuning};
use crate::arena::lab::matches::Progress;
use crate::arena::lab::results::{are_heavy, Standing};
use crate::arena::lab::stats::{Estimate, Paired};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fmt;

/// The position in the run's series from which the test takes its seeds. No run gets this far.
const FIRST_SEED: u64 = 1 << 62;

#[derive(serde::Serialize)]
pub(crate) struct Check {
    games: u64,
    games_with_faults: u64,
    /// The lead of the tuned values.
    pub(super) elo: Estimate,
    /// `stronger`, `weaker` or `unclear`.
    verdict: &'static str,
    #[serde(skip)]
    figures: String,
}

impl Tuning {
    /// Plays the test as the run was played: head to head, or each side against the rivals.
    pub fn check(&self, games: u64, jobs: usize) -> Result<Check> {
        let starts = Vec::from_iter(self.parameters.iter().map(|parameter| parameter.default));
        let sides = self.sides(&self.tuned(), &starts)?;
        let seeds = games.div_ceil(self.games_per_trial());
        let games = seeds * self.games_per_trial();
        let (mut standing, mut points, mut games_with_faults) =
            (Standing::default(), BTreeMap::new(), 0);
        let mut progress = Progress::new(0, games);
        self.play(
            FIRST_SEED..FIRST_SEED + seeds,
            |_| &sides,
            jobs,
            |number, Played { side, result }| {
                standing.add(&result);
                points.entry(number).or_insert([0; 2])[side] += result.points();
                games_with_faults += u64::from(result.has_fault());
                progress.advance(1, || "testing against the starting values".into());
            },
        )?;
        let (elo, figures) = if self.rivals.is_empty() {
            let totals = standing.totals();
            let elo = totals.elo.context("the test played no games")?;
            (elo, format!("score {}, Elo {elo}", totals.score_text()))
        } else {
            let mut paired = Paired::default();
            points.into_values().for_each(|points| paired.add(points, self.setup.players as u64));
            let difference =
                paired.difference(self.setup.players).context("the test played no games")?;
            (difference.elo_difference, difference.to_string())
        };
        let verdict =
            elo.sign().map_or("unclear", |is_ahead| if is_ahead { "stronger" } else { "weaker" });
        Ok(Check { games, games_with_faults, elo, verdict, figures })
    }
}

impl fmt::Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Check { games, games_with_faults, verdict, figures, .. } = self;
        write!(out, "test against the starting values, {games} games on fresh seeds: {figures}; ")?;
        match self.elo.sign() {
            Some(_) => write!(out, "the tuned values are {verdict}")?,
            None => write!(out, "no clear difference")?,
        }
        if are_heavy(*games_with_faults, *games) {
            write!(out, ", but that rests on faults, in {games_with_faults} games")?;
        }
        Ok(())
    }
}
