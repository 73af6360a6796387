//! Fits the Tron evaluation.
//!
//! A round is played in batches, each half as long as all games before it. After each batch the
//! networks are trained on the round's later positions, so one round can start from nothing.
//!
//! - Three games in eight are duels, and one action in 40 is random. Of 32 games, 30 are self-play,
//!   one has earlier weights and one the reference.
//! - What follows from a move that the learner would not have chosen is left out of the labels.
//! - The crowds' networks also learn from a fifth of the duels' positions.
//! - Saving work on a duel's opening costs more strength than it gains.

mod episode;
mod labels;
mod layout;
mod pool;
mod sample;
mod train;
mod whitening;

use crate::arena::base::Game;
use crate::arena::games::tron::TronReferee;
use crate::arena::lab::fit::{
    decode, encode, FitWork, Learner, Model, NewLearner, Subject, Terms, Yardstick,
};
use crate::arena::lab::rounds::{Crew, Product};
use crate::arena::run::{interrupt, BotSpec, Kit};
use crate::common::Rng;
use crate::tron::bot::search::evaluation::STAGES;
use crate::tron::bot::search::network::WEIGHT_UNIT;
use anyhow::{ensure, Result};
use episode::{Episode, Table};
use layout::{evaluator_of, weights_of};
use pool::Pool;
use sample::Sample;
use train::train;

/// A game's positions take about 70 kB while a round is learnt from.
const MAX_ROUND: u64 = 100_000;
const SHORTEST_BATCH: u64 = 128;
/// The latest games that training uses, as a share of all. The first were played too badly.
const REPLAYED: f32 = 0.7;
/// The λ of TD(λ) falls from 1 towards this as the search's estimates get better.
const LEAST_LAMBDA: f32 = 0.84;
/// The scale of that fall: it is halfway after three times as many games.
const LAMBDA_GAMES: f32 = 1000.0;
/// A crowd's labels are noisy, so its network also learns from one duel position in so many.
const DUEL_STRIDE: usize = 5;

pub(crate) fn subject() -> Subject {
    Subject {
        game: Game::Tron,
        kit: Kit::of::<TronReferee>(),
        unit: WEIGHT_UNIT,
        rows: layout::rows(),
        weight_names: layout::weight_names(),
        default_work: 150,
        has_long_rounds: true,
        untrained: &[],
        fresh_weights: vec![0.0; layout::weight_names().len()],
        migrate: layout::migrate,
        rename: str::to_owned,
        name_source_row: layout::name_source_row,
        learner: |terms, reference, rivals| {
            Ok(Box::new(TronLearner::new(terms, reference, rivals)?))
        },
        spread: FitWork::<TronLearner>::spread,
        reference: pool::reference,
    }
}

pub(crate) struct TronLearner {
    table: Table,
    round: u64,
}

impl NewLearner for TronLearner {
    const KIND: &'static str = "fit tron";

    fn new(terms: &Terms, reference: BotSpec, rivals: Vec<BotSpec>) -> Result<TronLearner> {
        ensure!(terms.set.is_none(), "--set is for `fit pacman`");
        ensure!(terms.batch.is_none(), "--batch is for `fit pacman`");
        let (work, round) = (terms.work, terms.round.unwrap_or(MAX_ROUND));
        ensure!(
            round <= MAX_ROUND,
            "a round of Tron has at most {MAX_ROUND} games; give more --rounds"
        );
        Ok(TronLearner { table: Table { work, pool: Pool::new(work, reference, rivals)? }, round })
    }
}

/// What the network of this place in the evaluator learns from.
fn samples_for(network: usize, games: &[Vec<Sample>]) -> Vec<&Sample> {
    let samples = games.iter().flatten().filter(|sample| sample.stage == network % STAGES);
    let (duels, mut crowds): (Vec<_>, Vec<_>) = samples.partition(|sample| sample.is_duel());
    if network < STAGES {
        return duels;
    }
    crowds.extend(duels.iter().step_by(DUEL_STRIDE));
    crowds
}

impl Learner for TronLearner {
    fn round_size(&self) -> u64 {
        self.round
    }

    fn batch(&self, experience: u64, left: u64) -> u64 {
        let length = SHORTEST_BATCH.max(experience / 2);
        // A rest that is too short for a batch goes with this one.
        if left < length + length / 2 {
            left
        } else {
            length
        }
    }

    fn play(&self, model: &Model, seed: i64) -> Result<Product> {
        let youth = LAMBDA_GAMES / (LAMBDA_GAMES + model.experience as f32);
        let lambda = LEAST_LAMBDA + (1.0 - LEAST_LAMBDA) * youth.sqrt();
        encode(&self.table.explore(model, seed)?.map(|episode| (episode, lambda)))
    }

    fn learn(&self, model: &Model, round: &[Product], batch: u64, crew: &Crew) -> Result<Vec<f32>> {
        let experience = model.experience + batch;
        let replayed = batch.max((REPLAYED * experience as f32) as u64) as usize;
        let games = crew.compute(&round[round.len().saturating_sub(replayed)..], |product| {
            interrupt::check()?;
            let game = decode::<Option<(Episode, f32)>>(product)?;
            Ok(game.map(|(episode, lambda)| episode.samples(lambda)).unwrap_or_default())
        })?;
        let (share, mut evaluator) =
            (games.len() as f32 / experience as f32, evaluator_of(&model.weights));
        let networks = Vec::from_iter(evaluator.networks_mut().map(|it| it.clone()).enumerate());
        let trained = crew.compute(&networks, |(place, network)| {
            let (mut network, mut rng) =
                (network.clone(), Rng::new(experience << 8 | *place as u64));
            train(&mut network, &samples_for(*place, &games), share, &mut rng).map(|()| network)
        })?;
        evaluator.networks_mut().zip(trained).for_each(|(network, trained)| *network = trained);
        Ok(weights_of(evaluator))
    }

    fn yardsticks(&self) -> Vec<Yardstick> {
        let yardstick = |(bot, players): (&BotSpec, usize)| match players {
            2 => Yardstick { name: bot.name.clone(), players },
            _ => Yardstick { name: format!("{} copies of {bot}", players - 1), players },
        };
        self.table.pool.yardsticks().map(yardstick).into()
    }

    /// All seats are alike, since the starts are random, so one game is enough.
    fn score(&self, model: &Model, yardstick: usize, seed: i64) -> Result<(u64, u64)> {
        let (bot, players) = self.table.pool.yardsticks()[yardstick];
        Ok((self.table.points(model, bot, players, seed)?, 1))
    }
}
