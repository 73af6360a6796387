//! A candidate's trial: first against the champion and, if it is better, against the pool.

use super::gate::{is_worse, Gate};
use crate::arena::base::Setup;
use crate::arena::lab::matches::{seed_in_series, Entrant};
use crate::arena::lab::results::GameResult;
use crate::arena::lab::rounds::{Crew, Rounds, Table};
use crate::arena::lab::stats::{Estimate, Paired, WHOLE_POINT};
use crate::arena::run::{Kit, PlayOptions};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

/// Each of the pool gets one seed for so many that the champion may get, within these limits.
const POOL_SHARE: u64 = 8;
const POOL_SEEDS: [u64; 2] = [2, 200];

pub(super) struct Trial {
    pub kit: Kit,
    pub options: PlayOptions,
    /// With this trial's series for a seed.
    pub duel: Setup,
    pub gate: Gate,
    pub candidate: Entrant,
    pub champion: Entrant,
    pub pool: Vec<Guard>,
}

/// One of the pool.
pub(super) struct Guard {
    pub name: String,
    pub setup: Setup,
    /// With none, it is the champion, which scores par against itself.
    pub rival: Option<Entrant>,
}

/// The candidate's points on each seed so far.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Scores {
    champion: Vec<u64>,
    /// For each of the pool, beside the champion's points on the same seed.
    pool: Vec<Vec<[u64; 2]>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Verdict {
    pub is_better: bool,
    /// Against the champion.
    pub games: u64,
    pub score: Estimate,
    /// Empty unless it is better.
    pub pool: Vec<Comparison>,
    pub promoted: bool,
}

/// The candidate and the champion against one of the pool.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Comparison {
    pub against: String,
    pub seeds: u64,
    pub scores: [f64; 2],
    pub score_difference: Estimate,
}

impl Rounds for Trial {
    type State = Scores;

    fn advance(&self, scores: &mut Scores, crew: &mut Crew) -> Result<bool> {
        scores.pool.resize(self.pool.len(), Vec::new());
        let Some((is_better, _)) = self.gate.verdict(&scores.champion) else {
            let (seeds, most) = (scores.champion.len() as u64, self.gate.max_seeds);
            crew.enter("against the champion", 2 * seeds, 2 * most);
            // Games past the verdict are wasted, so a step adds a quarter at most.
            let count = (crew.step_games() / 2).min(seeds / 4).max(crew.small_step() / 4);
            let tables = (seeds..most.min(seeds + count))
                .map(|place| self.table(self.duel, place, &self.candidate, &self.champion));
            scores.champion.extend(self.points(tables, crew)?);
            return Ok(true);
        };
        let mut guards = self.pool.iter().zip(&mut scores.pool).filter(|_| is_better);
        let next = guards.find(|(_, points)| (points.len() as u64) < self.pool_seeds());
        next.map_or(Ok(false), |(guard, points)| self.meet(guard, points, crew).map(|()| true))
    }
}

impl Trial {
    fn pool_seeds(&self) -> u64 {
        (self.gate.max_seeds / POOL_SHARE).clamp(POOL_SEEDS[0], POOL_SEEDS[1])
    }

    fn meet(&self, guard: &Guard, points: &mut Vec<[u64; 2]>, crew: &mut Crew) -> Result<()> {
        let sides = &[&self.candidate, &self.champion][..1 + usize::from(guard.rival.is_some())];
        let (size, seeds) = ((sides.len() * guard.setup.players) as u64, points.len() as u64);
        crew.enter(&format!("against {}", guard.name), size * seeds, size * self.pool_seeds());
        let rival = guard.rival.as_ref().unwrap_or(&self.champion);
        let places = seeds..self.pool_seeds().min(seeds + crew.step_games().div_ceil(size));
        // Past the seeds on which it beat the champion, which have shown that they suit it.
        let places = places.map(|place| self.gate.max_seeds + place);
        let tables = places.flat_map(|place| {
            sides.iter().map(move |side| self.table(guard.setup, place, side, rival))
        });
        let played = self.points(tables, crew)?;
        let pair = |sides: &[u64]| [sides[0], sides.get(1).copied().unwrap_or(WHOLE_POINT)];
        points.extend(played.chunks(sides.len()).map(pair));
        Ok(())
    }

    fn table(&self, setup: Setup, place: u64, first: &Entrant, others: &Entrant) -> Table {
        let setup = Setup { seed: seed_in_series(self.duel.seed, place), ..setup };
        Table { setup, first: first.clone(), others: others.clone() }
    }

    /// The first bot's points at each table. All tables are of one size.
    fn points(&self, tables: impl Iterator<Item = Table>, crew: &mut Crew) -> Result<Vec<u64>> {
        let tables = Vec::from_iter(tables);
        let results = crew.play_tables(&self.kit, &tables, &self.options)?;
        let seeds = results.chunks(tables.first().map_or(1, |table| table.setup.players));
        Ok(seeds.map(|games| games.iter().map(GameResult::points).sum()).collect())
    }

    /// Once no step is left.
    pub fn verdict(&self, scores: &Scores) -> Result<Verdict> {
        let (is_better, sample) =
            self.gate.verdict(&scores.champion).context("the trial is open")?;
        let score = Estimate::score(&sample).context("the trial has no games")?;
        let compare = |(guard, points): (&Guard, &Vec<[u64; 2]>)| {
            let mut paired = Paired::default();
            points.iter().for_each(|&points| paired.add(points, guard.setup.players as u64));
            let difference = paired.difference(guard.setup.players)?;
            Some(Comparison {
                against: guard.name.clone(),
                seeds: difference.seeds,
                scores: difference.scores,
                score_difference: difference.score_difference,
            })
        };
        let pool = Vec::from_iter(self.pool.iter().zip(&scores.pool).filter_map(compare));
        let promoted =
            is_better && !is_worse(&Vec::from_iter(pool.iter().map(|it| it.score_difference)));
        Ok(Verdict { is_better, games: sample.games(), score, pool, promoted })
    }
}
