//! Fits the fog planner's judgement. `docs/fitting.md` has the method.
//!
//! The learner draws its strides by their scores, so each close choice is a randomised trial. A
//! critic that sees the true position says what followed from it, and a regression moves the
//! weights so that the scores would have foretold that.

mod critic;
mod episode;
mod pool;
mod position;
mod regression;
mod source;

pub(crate) use source::{source, weight_names};

use crate::arena::lab::fit::{Learner, Model};
use crate::arena::lab::matches::{in_parallel, Progress};
use crate::arena::lab::stats::WHOLE_POINT;
use crate::arena::run::BotSpec;
use crate::pacman::bot::search::fog::judgement::{shipped_weights, GAMES};
use anyhow::Result;
use critic::Critic;
use episode::{Episode, Table};
use pool::{as_rows, Pool};
use regression::Regression;
use std::ops::ControlFlow;

/// About 20,000 trials, which is enough to tell how the weights' slopes go together.
const ROUND: u64 = 256;

/// The weights that a fit starts from.
pub(crate) fn first_model(fresh: bool) -> Model {
    let shipped = shipped_weights().as_flattened().to_vec();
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
    pub fn new(league: u8, work: u64, rivals: Vec<BotSpec>) -> Result<PacmanLearner> {
        Ok(PacmanLearner { table: Table { league, work }, pool: Pool::new(work, rivals)? })
    }

    /// In the order of the seeds, whatever the number of jobs.
    fn play_round(
        &self,
        model: &Model,
        seeds: &[i64],
        jobs: usize,
        progress: &mut Progress,
    ) -> Result<Vec<Episode>> {
        let (weights, mut episodes) = (as_rows(&model.weights), Vec::new());
        let play = |&seed: &i64| {
            Ok((seed, self.table.explore(&weights, &self.pool.draw(seed, &model.earlier), seed)?))
        };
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
        let (critic, mut regression) = (Critic::fit(&episodes), Regression::new());
        for episode in &episodes {
            for (trial, advantage) in episode.trials.iter().zip(critic.advantages(episode)) {
                regression.add(trial, advantage);
            }
        }
        regression.step(&mut model.weights, seeds.len() as u64, model.experience);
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
                (1 + self.table.margin(&as_rows(weights), rival, seat, seed)?.signum()) as u64;
        }
        Ok((halves * WHOLE_POINT / 2, 2))
    }
}
