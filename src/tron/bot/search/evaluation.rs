//! The worth of a position, as the log-odds of coming first.
//!
//! There are four networks: for duels and for crowds, each in an early and a late stage. Early
//! chances differ so little that one network loses them among the late swings, and yet they decide
//! many games.

use super::features::{measure, Features};
use super::lanes::Lanes;
use super::layer::HIDDEN;
use super::network::{odds_of_first, Network, Strengths, ROWS, WEIGHT_UNIT};
use crate::common::Shipped;
use crate::tron::rules::{Cells, Drone, State, MAX_PLAYERS};
use arrayvec::ArrayVec;

/// Each drone's chance of coming first, by id.
pub(crate) type Chances = [f32; MAX_PLAYERS];
/// Log-odds in whole units.
pub(crate) type Score = i32;
pub(super) const UNITS_PER_LOG_ODDS: f32 = 4096.0;
/// A win, less the turn that it comes in.
pub(super) const WIN: Score = 1_000_000;
/// No evaluation goes beyond this, and every win does.
pub(super) const CERTAIN: Score = WIN / 2;

/// The early board has networks of its own. Its chances differ so little that they would be lost
/// among the late board's swings.
pub(crate) const STAGES: usize = 2;
/// The filled cells with which the late stage begins.
const LATE_CELLS: u32 = 160;

pub(super) static SHIPPED: Shipped =
    Shipped::new("tron", 2 * STAGES * ROWS * HIDDEN, include_bytes!("../../champion.weights"));

/// 0 on an early board, and 1 on a late one.
pub(crate) fn stage(state: &State) -> usize {
    usize::from(state.filled() >= LATE_CELLS)
}

pub(super) fn log_odds(score: Score) -> f32 {
    score as f32 / UNITS_PER_LOG_ODDS
}

/// The chance of coming first.
pub(crate) fn chance(score: Score) -> f32 {
    1.0 / (1.0 + (-log_odds(score)).exp())
}

/// The inverse of [`chance`].
pub(super) fn score_of(chance: f32) -> Score {
    ((chance / (1.0 - chance)).ln() * UNITS_PER_LOG_ODDS) as Score
}

/// The drones that are still in, with `me` first.
fn line_up(state: &State, me: usize) -> ArrayVec<Drone, MAX_PLAYERS> {
    let drones = (0..MAX_PLAYERS).map(|offset| state.drones[(me + offset) % MAX_PLAYERS]);
    drones.filter(|drone| drone.alive).collect()
}

/// The features of the drones that are still in, from `me` on, if there are at least two.
pub(crate) fn features_of(state: &State, me: usize) -> ArrayVec<Features, MAX_PLAYERS> {
    match line_up(state, me)[..] {
        [a, b] => measure::<Cells, 2>(state.free, &[a, b]).into_iter().collect(),
        [a, b, c] => measure::<Cells, 3>(state.free, &[a, b, c]).into_iter().collect(),
        [a, b, c, d] => measure::<Cells, 4>(state.free, &[a, b, c, d]).into(),
        _ => ArrayVec::new(),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Evaluator {
    /// For two drones, by stage.
    pub duel: [Network; STAGES],
    /// For three or four.
    pub crowd: [Network; STAGES],
}

impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator::stored(SHIPPED.numbers())
    }
}

impl Evaluator {
    /// From the numbers of a weights file.
    pub fn stored(numbers: &[i32]) -> Evaluator {
        Evaluator::from_list(numbers.iter().map(|&number| number as f32 * WEIGHT_UNIT))
    }

    pub fn from_list(list: impl Iterator<Item = f32>) -> Evaluator {
        let mut evaluator = Evaluator::blank();
        let weights = evaluator.networks_mut().flat_map(Network::rows).flatten();
        weights.zip(list).for_each(|(weight, value)| *weight = value);
        evaluator
    }

    /// In the order that they are stored in.
    pub fn networks_mut(&mut self) -> impl Iterator<Item = &mut Network> {
        self.duel.iter_mut().chain(&mut self.crowd)
    }

    /// With no weights: all drones that are still in have the same chance.
    pub fn blank() -> Evaluator {
        Evaluator { duel: [Network::ZERO; STAGES], crowd: [Network::ZERO; STAGES] }
    }

    /// Those of this stage of the game: for a duel, and for a crowd.
    #[inline(always)]
    pub(super) fn networks(&self, state: &State) -> [&Network; 2] {
        let stage = stage(state);
        [&self.duel[stage], &self.crowd[stage]]
    }

    /// The score of drone `me`, which is still in.
    pub fn evaluate(&self, state: &State, me: usize) -> Score {
        let log_odds = odds_of_first(&self.strengths(state, me));
        ((log_odds * UNITS_PER_LOG_ODDS) as Score).clamp(-CERTAIN, CERTAIN)
    }

    pub fn chances(&self, state: &State) -> Chances {
        let strengths = self.strengths(state, 0);
        let mut odds = [0.0; MAX_PLAYERS];
        for (id, strength) in state.living().zip(&strengths) {
            odds[id] = (strength - strengths[0]).exp();
        }
        let total = odds.iter().sum::<f32>().max(1.0);
        odds.map(|odds| odds / total)
    }

    /// Of the drones that are still in, from `me` on.
    pub fn strengths(&self, state: &State, me: usize) -> Strengths {
        #[cfg(target_arch = "x86_64")]
        if let Some(strengths) = self.avx2_strengths(state, me) {
            return strengths;
        }
        self.portable_strengths(state, me)
    }

    /// None if the processor lacks these instructions.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn avx2_strengths(&self, state: &State, me: usize) -> Option<Strengths> {
        #[target_feature(enable = "avx2,popcnt")]
        fn run(evaluator: &Evaluator, state: &State, me: usize) -> Strengths {
            evaluator.strengths_on::<super::avx2::Wide>(state, me)
        }
        let is_there = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        // SAFETY: the processor has just been checked for both features.
        is_there.then(|| unsafe { run(self, state, me) })
    }

    pub fn portable_strengths(&self, state: &State, me: usize) -> Strengths {
        self.strengths_on::<Cells>(state, me)
    }

    #[inline(always)]
    fn strengths_on<L: Lanes>(&self, state: &State, me: usize) -> Strengths {
        let (free, [duel, crowd]) = (state.free, self.networks(state));
        match &line_up(state, me)[..] {
            &[a, b] => duel.strengths::<L, 2>(&measure::<L, 2>(free, &[a, b])),
            &[a, b, c] => crowd.strengths::<L, 3>(&measure::<L, 3>(free, &[a, b, c])),
            &[a, b, c, d] => crowd.strengths::<L, 4>(&measure::<L, 4>(free, &[a, b, c, d])),
            alone => alone.iter().map(|_| 0.0).collect(),
        }
    }
}
