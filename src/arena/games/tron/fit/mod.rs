//! Fits the Tron evaluation on the bot's games against itself.

mod self_play;
mod source;
mod train;

pub(crate) use source::source;

use crate::arena::lab::matches::{in_parallel, Progress};
use crate::arena::run::interrupt;
use crate::common::Rng;
use crate::tron::bot::search::evaluation::Evaluator;
use anyhow::Result;
use std::ops::ControlFlow;
use train::{loss, train, Sample};

/// The players of successive games.
const TABLES: [usize; 8] = [2, 4, 2, 3, 2, 4, 2, 2];
/// The share of a game's positions that is kept; neighbours say much the same.
const KEPT: f32 = 0.5;
/// One position in so many is held back, in whole games, to check the fit.
const HELD_BACK: usize = 12;
const PASSES: usize = 12;

/// Games of self-play, and a fit to them.
pub(crate) struct Round {
    pub games: u64,
    /// The positions that a bot searches in a turn.
    pub work: u64,
    pub jobs: usize,
}

impl Round {
    /// Improves both networks. Gives the loss of each on the games held back, before and after.
    pub fn run(&self, evaluator: &mut Evaluator, rng: &mut Rng) -> Result<[(f64, f64); 2]> {
        let (duels, crowds): (Vec<_>, Vec<_>) =
            self.samples(evaluator, rng)?.partition(Sample::is_duel);
        Ok([(&mut evaluator.duel, duels), (&mut evaluator.crowd, crowds)].map(
            |(network, samples)| {
                let (held_back, taught) = samples.split_at(samples.len() / HELD_BACK);
                let before = loss(network, held_back);
                train(network, taught, PASSES, rng);
                (before, loss(network, held_back))
            },
        ))
    }

    /// In the order of the games, whatever the number of jobs.
    fn samples(
        &self,
        evaluator: &Evaluator,
        rng: &mut Rng,
    ) -> Result<impl Iterator<Item = Sample>> {
        let (mut games, mut progress) = (Vec::new(), Progress::new(0, self.games));
        let play = |(number, seed): (usize, u64)| {
            interrupt::check()?;
            let mut rng = Rng::new(seed);
            let positions =
                self_play::play(evaluator, TABLES[number % TABLES.len()], self.work, &mut rng);
            Ok((
                number,
                Vec::from_iter(positions.iter().filter(|_| rng.chance(KEPT)).map(Sample::new)),
            ))
        };
        in_parallel(
            self.jobs,
            (0..self.games).map(|_| rng.next_u64()).enumerate(),
            play,
            |game| {
                games.push(game);
                progress.advance(1, || "of self-play".into());
                Ok(ControlFlow::Continue(()))
            },
        )?;
        games.sort_by_key(|&(number, _)| number);
        Ok(games.into_iter().flat_map(|(_, samples)| samples))
    }
}
