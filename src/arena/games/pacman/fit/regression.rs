//! Moves the prices' weights so that the planner's scores would have foretold the trials'
//! advantages. It is a natural policy gradient (Kakade, 2001).

use super::credit::Advantage;
use super::episode::Trial;
use super::step::step;
use crate::pacman::bot::search::fog::judgement::{COEFFICIENTS, CONTEXTS};
use nalgebra::{DMatrix, DVector};

/// The last column takes up the edge that the planner's own stride has from its longer search.
const COLUMNS: usize = COEFFICIENTS * CONTEXTS + 1;
/// The points of final margin that a pellet of the planner's score stands for. It is about the
/// slope of the advantage on the score with no weights, so that the fit need not rescale every
/// term.
const POINTS_A_PELLET: f32 = 0.75;
/// The trials that are multiplied at once.
const BLOCK: usize = 1024;

pub(super) struct Regression {
    /// The rows of the trials that `products` does not hold yet.
    pending: Vec<f32>,
    products: DMatrix<f32>,
    /// The sum of each column times what the score failed to foretell.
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

    pub fn add(&mut self, trial: &Trial, advantage: Advantage) {
        let (experiment, start) = (&trial.experiment, self.pending.len());
        let precision = advantage.suspense.sqrt() as f32 / noise(trial);
        for slope in experiment.slopes.0 {
            self.pending.extend(experiment.context.map(|part| precision * slope * part));
        }
        self.pending.push(precision * experiment.is_incumbent);
        let error = precision * (advantage.points as f32 / POINTS_A_PELLET - experiment.score);
        for (sum, &entry) in self.gradient.as_mut_slice().iter_mut().zip(&self.pending[start..]) {
            *sum += f64::from(error * entry);
        }
        self.squared_errors += f64::from(error * error);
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

    pub fn step(mut self, weights: &mut [f32], share: f64) {
        if self.squared_errors > 0.0 {
            self.multiply_pending();
            let variance = self.squared_errors / self.trials;
            step(weights, self.products.map(f64::from) / variance, self.gradient / variance, share);
        }
    }
}

/// The spread of a trial's advantage, up to a factor: it grows with the food that a pac has left to
/// eat, and with the fights at hand.
fn noise(trial: &Trial) -> f32 {
    (4.0 + trial.points_a_pac) * (0.2 + trial.experiment.at_stake).powf(0.2)
}
