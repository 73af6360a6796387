//! Moves the weights so that the planner's scores would have foretold the trials' advantages.
//!
//! It is a natural policy gradient (Kakade, 2001), with a normal prior of 1 on each weight. Deaths
//! are half of the noise, so the weights for food learn from the turns without one.

use super::critic::Advantage;
use super::episode::Trial;
use crate::pacman::bot::search::fog::judgement::{COEFFICIENTS, CONTEXTS, THREAT_DELAY};
use nalgebra::{DMatrix, DVector};
use std::ops::Range;

const WEIGHTS: usize = COEFFICIENTS * CONTEXTS;
const FOOD_WEIGHTS: usize = THREAT_DELAY.start * CONTEXTS;
/// The last column takes up the edge that the planner's own stride has from its longer search.
const COLUMNS: usize = WEIGHTS + 1;
/// The points of final margin that a pellet of the planner's score stands for. It is about the
/// slope of the advantage on the score with no weights, so that the fit need not rescale every
/// term.
const POINTS_A_PELLET: f64 = 0.75;
/// By how many times an advantage is noisier at the start of a game than at its end.
const EARLY_NOISE: f32 = 4.0;
/// The part of the games so far that still counts: the earlier ones were played with other weights.
const MEMORY: f64 = 0.6;
/// A fresh fit steps as if it had seen this many games, so that its first rounds do not overshoot.
const HEAD_START: f64 = 256.0;
/// The trials that are multiplied at once.
const BLOCK: usize = 1024;

/// What a part of the score failed to foretell.
struct Errors {
    /// The sum of each column times the error.
    gradient: DVector<f64>,
    squares: f64,
}

impl Errors {
    fn new() -> Errors {
        Errors { gradient: DVector::zeros(COLUMNS), squares: 0.0 }
    }

    fn add(&mut self, row: &[f32], error: f64) {
        for (sum, &entry) in self.gradient.as_mut_slice().iter_mut().zip(row) {
            *sum += error * f64::from(entry);
        }
        self.squares += error * error;
    }
}

pub(super) struct Regression {
    /// The rows of the trials that `products` does not hold yet.
    pending: Vec<f32>,
    products: DMatrix<f32>,
    food: Errors,
    whole: Errors,
    trials: f64,
}

impl Regression {
    pub fn new() -> Regression {
        let products = DMatrix::zeros(COLUMNS, COLUMNS);
        Regression {
            pending: Vec::new(),
            products,
            food: Errors::new(),
            whole: Errors::new(),
            trials: 0.0,
        }
    }

    pub fn add(&mut self, Trial { experiment, share_left, .. }: &Trial, advantage: Advantage) {
        let (precision, start) = (1.0 / (1.0 + EARLY_NOISE * share_left), self.pending.len());
        for slope in experiment.slopes.0 {
            self.pending.extend(experiment.context.map(|part| precision * slope * part));
        }
        self.pending.push(precision * experiment.is_incumbent);
        let error = |points: f64, score: f32| {
            f64::from(precision) * (points / POINTS_A_PELLET - f64::from(score))
        };
        let (row, food_score) =
            (&self.pending[start..], experiment.score - experiment.slopes.score_for_lives());
        self.food.add(row, error(advantage.food, food_score));
        self.whole.add(row, error(advantage.food + advantage.lives, experiment.score));
        self.trials += 1.0;
        if self.pending.len() >= BLOCK * COLUMNS {
            self.multiply_pending();
        }
    }

    fn multiply_pending(&mut self) {
        let block =
            DMatrix::from_column_slice(COLUMNS, self.pending.len() / COLUMNS, &self.pending);
        self.products.gemm(1.0, &block, &block.transpose(), 1.0);
        self.pending.clear();
    }

    /// One step of recursive least squares, in which this round's `games` stand in for all that the
    /// weights have learnt from. A fit can therefore go on from the weights and their `experience`
    /// alone.
    pub fn step(mut self, weights: &mut [f32], games: u64, experience: u64) {
        self.multiply_pending();
        let share = games as f64 / (games as f64 + HEAD_START + MEMORY * experience as f64);
        // Food's regression has all columns, so that the time that a chase costs is not put down to
        // a cell.
        self.move_weights(weights, 0..FOOD_WEIGHTS, &self.food, share);
        self.move_weights(weights, FOOD_WEIGHTS..WEIGHTS, &self.whole, share);
    }

    /// Regresses the errors on the columns from `moved` on, and moves those weights alone.
    fn move_weights(&self, weights: &mut [f32], moved: Range<usize>, errors: &Errors, share: f64) {
        if errors.squares <= 0.0 {
            return;
        }
        // The prior's part in this round, in the units of the products.
        let prior = share * errors.squares / self.trials;
        let (first, size) = (moved.start, COLUMNS - moved.start);
        let products = self.products.view((first, first), (size, size)).map(f64::from);
        let mut gradient = errors.gradient.rows(first, size).into_owned();
        for (sum, &weight) in gradient.iter_mut().zip(&weights[moved.clone()]) {
            *sum -= prior * f64::from(weight);
        }
        if let Some(curvature) = (products + DMatrix::identity(size, size) * prior).cholesky() {
            for (weight, change) in weights[moved].iter_mut().zip(&curvature.solve(&gradient)) {
                *weight += (share * change) as f32;
            }
        }
    }
}
