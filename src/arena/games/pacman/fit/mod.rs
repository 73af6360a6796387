//! Fits the fog planner's judgement and its model of the enemy. `docs/fitting.md` has the method.
//!
//! The learner draws its strides by their scores, so each close choice is a randomised trial. A
//! critic that sees the true position says what followed from it, and a regression moves the
//! weights so that the scores would have foretold that. The habits learn from the same games, by
//! what the rivals did.

mod claims;
mod credit;
mod critic;
mod episode;
mod habits;
mod itinerary;
mod layout;
mod names;
mod pool;
mod position;
mod regression;
mod source;
mod step;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use names::weight_names;
pub(crate) use source::source;

use crate::arena::lab::fit::{Learner, Model};
use crate::arena::lab::matches::{in_parallel, Progress};
use crate::arena::lab::stats::WHOLE_POINT;
use crate::arena::run::BotSpec;
use crate::pacman::bot::search::fog::judgement::{Weights, GAMES};
use anyhow::Result;
use credit::Credit;
use episode::{Episode, Table};
use habits::fit_habits;
use layout::{as_list, from_list, PRICE_WEIGHTS};
use pool::Pool;
use regression::Regression;
use std::ops::ControlFlow;
use step::share_of_round;

/// Some thousands of trials, which is enough to tell how the weights' slopes go together.
const ROUND: u64 = 256;

/// The weights that a fit starts from.
pub(crate) fn first_model(fresh: bool) -> Model {
    let shipped = as_list(&Weights::shipped(1.0));
    if fresh {
        Model::new(vec![0.0; shipped.len()], 0)
    } else {
        Model::new(shipped, GAMES)
    }
}

pub(crate) struct PacmanLearner {
    table: Table,
    pool: Pool,
}

impl PacmanLearner {
    /// `set` has the learner's parameters, as they stand after `search:`.
    pub fn new(league: u8, work: u64, set: &str, rivals: Vec<BotSpec>) -> Result<PacmanLearner> {
        Ok(PacmanLearner { table: Table::new(league, work, set)?, pool: Pool::new(work, rivals)? })
    }

    fn play(&self, model: &Model, seed: i64) -> Result<Option<Episode>> {
        self.table.explore(&from_list(&model.weights), &self.pool.draw(seed, &model.earlier), seed)
    }

    /// For the benchmark: plays one game, and returns the number of its trials.
    pub fn count_trials(&self, model: &Model, seed: i64) -> Result<usize> {
        Ok(self.play(model, seed)?.map_or(0, |episode| episode.trials.len()))
    }

    /// In the order of the seeds, whatever the number of jobs.
    fn play_round(
        &self,
        model: &Model,
        seeds: &[i64],
        jobs: usize,
        progress: &mut Progress,
    ) -> Result<Vec<Episode>> {
        let mut episodes = Vec::new();
        let play = |&seed: &i64| Ok((seed, self.play(model, seed)?));
        in_parallel(jobs, seeds.iter(), play, |episode| {
            episodes.push(episode);
            progress.advance(1, || "against the pool".into());
            Ok(ControlFlow::Continue(()))
        })?;
        episodes.sort_by_key(|&(seed, _)| seed);
        Ok(episodes.into_iter().filter_map(|(_, episode)| episode).collect())
    }
}

impl Learner for PacmanLearner {
    fn round_size(&self) -> u64 {
        ROUND
    }

    fn learn(
        &self,
        model: &mut Model,
        seeds: &[i64],
        jobs: usize,
        progress: &mut Progress,
    ) -> Result<()> {
        let episodes = self.play_round(model, seeds, jobs, progress)?;
        let (credit, mut regression) = (Credit::new(&episodes), Regression::new());
        for episode in &episodes {
            for (trial, advantage) in episode.trials.iter().zip(credit.advantages(episode)) {
                regression.add(trial, advantage);
            }
        }
        let share = share_of_round(seeds.len() as u64, model.experience);
        let (prices, habits) = model.weights.split_at_mut(PRICE_WEIGHTS);
        regression.step(prices, share);
        fit_habits(habits, episodes.iter().flat_map(|episode| &episode.sightings), share);
        Ok(())
    }

    fn yardsticks(&self) -> Vec<String> {
        self.pool.yardsticks().map(|bot| bot.name.clone()).collect()
    }

    fn score(&self, weights: &[f32], yardstick: usize, seed: i64) -> Result<(u64, u64)> {
        let rival = self.pool.yardsticks().nth(yardstick).expect("it is one of the yardsticks");
        let mut halves = 0;
        for seat in 0..2 {
            halves +=
                (1 + self.table.margin(&from_list(weights), rival, seat, seed)?.signum()) as u64;
        }
        Ok((halves * WHOLE_POINT / 2, 2))
    }
}
