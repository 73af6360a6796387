//! Fits the Tron evaluation. `docs/tron.md` has the method.
//!
//! A round is played in batches, each half as long as all games before it. After each batch the
//! networks are trained on the round's later positions, so one round can start from nothing.

mod episode;
mod labels;
mod pool;
mod sample;
mod source;
mod train;
mod whitening;

pub(crate) use source::{migrate, source, weight_names};

use crate::arena::lab::fit::{Learner, Model};
use crate::arena::lab::matches::{in_parallel, Progress};
use crate::arena::run::BotSpec;
use crate::common::Rng;
use crate::tron::bot::search::evaluation::{Evaluator, STAGES};
use crate::tron::bot::search::weights::GAMES;
use anyhow::Result;
use episode::{Episode, Table};
use labels::label;
use pool::Pool;
use sample::Sample;
use source::{evaluator_of, weights_of};
use std::ops::ControlFlow;
use train::train;

const SHORTEST_BATCH: usize = 128;
/// The latest games that training uses, as a share of all. The first were played too badly.
const REPLAYED: f32 = 0.7;
/// The λ of TD(λ) falls from 1 towards this as the search's estimates get better.
const LEAST_LAMBDA: f32 = 0.84;
/// The scale of that fall: it is halfway after three times as many games.
const LAMBDA_GAMES: f32 = 1000.0;
/// A crowd's labels are noisy, so its network also learns from one duel position in so many.
const DUEL_STRIDE: usize = 5;

/// The weights that a fit starts from.
pub(crate) fn first_model(fresh: bool) -> Model {
    if fresh {
        Model::new(weights_of(Evaluator::blank()), 0)
    } else {
        Model::new(weights_of(Evaluator::default()), GAMES)
    }
}

pub(crate) struct TronLearner {
    table: Table,
    round: u64,
}

impl TronLearner {
    pub fn new(round: u64, work: u64, rivals: Vec<BotSpec>) -> Result<TronLearner> {
        Ok(TronLearner { table: Table { work, pool: Pool::new(work, rivals)? }, round })
    }

    /// Each game's samples, in the order of the seeds whatever the number of jobs.
    fn play_batch(
        &self,
        model: &Model,
        seeds: &[i64],
        jobs: usize,
        progress: &mut Progress,
    ) -> Result<impl Iterator<Item = Vec<Sample>>> {
        let (evaluator, mut games) = (evaluator_of(&model.weights), Vec::new());
        let youth = LAMBDA_GAMES / (LAMBDA_GAMES + model.experience as f32);
        let lambda = LEAST_LAMBDA + (1.0 - LEAST_LAMBDA) * youth.sqrt();
        let play = |&seed: &i64| {
            let episode = self.table.explore(&evaluator, &model.earlier, seed)?;
            Ok((seed, episode.map(|Episode { turns, end }| label(&turns, &end, lambda))))
        };
        in_parallel(jobs, seeds.iter(), play, |game| {
            games.push(game);
            progress.advance(1, || "against the pool".into());
            Ok(ControlFlow::Continue(()))
        })?;
        games.sort_by_key(|&(seed, _)| seed);
        Ok(games.into_iter().map(|(_, samples)| samples.unwrap_or_default()))
    }
}

/// Trains the networks on these games.
fn improve(model: &mut Model, games: &[Vec<Sample>], rng: &mut Rng) -> Result<()> {
    let mut evaluator = evaluator_of(&model.weights);
    let share = games.len() as f32 / model.experience as f32;
    for stage in 0..STAGES {
        let samples = games.iter().flatten().filter(|sample| sample.stage == stage);
        let (duels, mut crowds): (Vec<_>, Vec<_>) = samples.partition(|sample| sample.is_duel());
        crowds.extend(duels.iter().step_by(DUEL_STRIDE));
        train(&mut evaluator.duel[stage], &duels, share, rng)?;
        train(&mut evaluator.crowd[stage], &crowds, share, rng)?;
    }
    model.weights = weights_of(evaluator);
    Ok(())
}

impl Learner for TronLearner {
    fn round_size(&self) -> u64 {
        self.round
    }

    fn learn(
        &self,
        model: &mut Model,
        mut seeds: &[i64],
        jobs: usize,
        progress: &mut Progress,
    ) -> Result<()> {
        // A round that is cut short must leave the model as it was.
        let (mut draft, mut games) = (model.clone(), Vec::new());
        while let Some(first) = seeds.first() {
            let length = SHORTEST_BATCH.max(draft.experience as usize / 2);
            // A rest that is too short for a batch goes with this one.
            let length = if seeds.len() < length + length / 2 { seeds.len() } else { length };
            games.extend(self.play_batch(&draft, &seeds[..length], jobs, progress)?);
            draft.experience += length as u64;
            let replayed = length.max((REPLAYED * draft.experience as f32) as usize);
            games.drain(..games.len().saturating_sub(replayed));
            improve(&mut draft, &games, &mut Rng::new(first.cast_unsigned()))?;
            seeds = &seeds[length..];
        }
        model.weights = draft.weights;
        Ok(())
    }

    fn yardsticks(&self) -> Vec<String> {
        let name = |(bot, players): (&BotSpec, usize)| match players {
            2 => bot.name.clone(),
            _ => format!("{} copies of {bot}", players - 1),
        };
        self.table.pool.yardsticks().map(name).into()
    }

    /// All seats are alike, since the starts are random, so one game is enough.
    fn score(&self, weights: &[f32], yardstick: usize, seed: i64) -> Result<(u64, u64)> {
        let (bot, players) = self.table.pool.yardsticks()[yardstick];
        Ok((self.table.points(weights, bot, players, seed)?, 1))
    }
}
