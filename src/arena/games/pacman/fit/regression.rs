//! Moves the weights so that the planner's scores would have foretold the trials' advantages.
//!
//! It is a natural policy gradient (Kakade, 2001), with a normal prior of 1 on each weight.

use crate::pacman::bot::search::fog::judgement::{COEFFICIENTS, CONTEXTS};
use crate::pacman::bot::search::fog::learning::Experiment;
use nalgebra::{DMatrix, DVector};

const WEIGHTS: usize = COEFFICIENTS * CONTEXTS;
/// The last column takes up the edge that the planner's own stride has from its longer search.
const COLUMNS: usize = WEIGHTS + 1;
/// The points of final margin that a pellet of the planner's score stands for. It is the slope of
/// the advantage on the score with no weights, so that the fit need not rescale every term.
const POINTS_A_PELLET: f64 = 0.75;
/// The part of the games so far that still counts: the earlier ones were played with other weights.
const MEMORY: f64 = 0.5;
/// A fresh fit steps as if it had seen this many games, so that its first rounds do not overshoot.
const HEAD_START: f64 = 256.0;
/// The trials that are multiplied at once.
const BLOCK: usize = 1024;

pub(super) struct Regression {
    /// The rows of the trials that `products` does not hold yet.
    pending: Vec<f32>,
    products: DMatrix<f32>,
    /// The sum of each column times the error of the score.
    gradient: DVector<f64>,
    squared_errors: f64,
    trials: f64,
}

impl Regression {
    pub fn new() -> Regression {
        Regression {
            pending: Vec::new(),
            products: DMatrix::zeros(COLUMNS, COLUMNS),
            gradient: DVector::zeros(COLUMNS),
            squared_errors: 0.0,
            trials: 0.0,
        }
    }

    pub fn add(&mut self, experiment: &Experiment, advantage: f64) {
        let error = advantage / POINTS_A_PELLET - f64::from(experiment.score);
        let row = experiment.slopes.0.iter().flat_map(|slope| experiment.context.map(|part| slope * part));
        for (sum, entry) in self.gradient.iter_mut().zip(row.chain([experiment.is_incumbent])) {
            *sum += error * f64::from(entry);
            self.pending.push(entry);
        }
        self.squared_errors += error * error;
        self.trials += 1.0;
        if self.pending.len() >= BLOCK * COLUMNS {
            self.multiply_pending();
        }
    }

    fn multiply_pending(&mut self) {
        let block = DMatrix::from_column_slice(COLUMNS, self.pending.len() / COLUMNS, &self.pending);
        self.products.gemm(1.0, &block, &block.transpose(), 1.0);
        self.pending.clear();
    }

    /// One step of recursive least squares, in which this round's `games` stand in for all that the
    /// weights have learnt from. A fit can therefore go on from the weights and their `experience` alone.
    pub fn step(mut self, weights: &mut [f32], games: u64, experience: u64) {
        if self.squared_errors <= 0.0 {
            return;
        }
        self.multiply_pending();
        let share = games as f64 / (games as f64 + HEAD_START + MEMORY * experience as f64);
        let noise = self.squared_errors / self.trials;
        // The prior's part in this round, in the units of the products.
        let prior = share * noise;
        let curvature = self.products.cast::<f64>() + DMatrix::identity(COLUMNS, COLUMNS) * prior;
        for (sum, weight) in self.gradient.iter_mut().zip(&*weights) {
            *sum -= prior * f64::from(*weight);
        }
        if let Some(factors) = curvature.cholesky() {
            for (weight, change) in weights.iter_mut().zip(&factors.solve(&self.gradient)) {
                *weight += (share * change) as f32;
            }
        }
    }
}
