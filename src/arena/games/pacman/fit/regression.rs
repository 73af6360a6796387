//! Moves the prices' weights so that the planner's scores would have foretold the trials'
//! advantages. It is a natural policy gradient (Kakade, 2001).

use super::credit::Advantage;
use super::episode::Trial;
use super::step::step;
use crate::pacman::bot::search::fog::judgement::{COEFFICIENTS, CONTEXTS};
use nalgebra::{DMatrix, DVector};

/// The last column takes up the edge that the planner's own stride has from its longer search.
const COLUMNS: usize = COEFFICIENTS * CONTEXTS + 1;
/// The points of final margin that a pellet of the planner's score stands for. It is near the
/// slope of the advantage on the score, so that the fit need not rescale every term.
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
        let start = self.pending.len();
        let precision = 1.0 / advantage.noise as f32;
        for slope in &trial.slopes {
            self.pending.extend(trial.context.map(|part| precision * slope * part));
        }
        self.pending.push(precision * trial.is_incumbent);
        let error = precision * (advantage.points as f32 / POINTS_A_PELLET - trial.score);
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

    pub fn step(mut self, weights: &mut [f32], hand_set: &[f32], share: f64) {
        if self.squared_errors > 0.0 {
            self.multiply_pending();
            let variance = self.squared_errors / self.trials;
            let curvature = self.products.map(f64::from) / variance;
            step(weights, hand_set, curvature, self.gradient / variance, share);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Rng;

    #[test]
    fn a_planted_weight_is_learnt_from_noisy_advantages() {
        const PLANTED: (usize, usize, f32) = (7, 1, 0.8);
        let (mut rng, mut regression) = (Rng::new(1), Regression::new());
        let mut draw = || 2.0 * rng.unit() - 1.0;
        for _ in 0..BLOCK + 500 {
            let mut slopes = vec![0.0; COEFFICIENTS];
            slopes[..12].fill_with(&mut draw);
            let context = [1.0, draw(), draw(), draw(), draw()];
            let trial = Trial { slopes, context, score: draw(), ..Trial::default() };
            // The planner's score is right, but for the one weight that it lacks.
            let missed = PLANTED.2 * trial.slopes[PLANTED.0] * trial.context[PLANTED.1];
            let points = POINTS_A_PELLET * (trial.score + missed + 0.5 * draw());
            regression.add(&trial, Advantage { points: points.into(), noise: 1.0 });
        }
        let mut weights = vec![0.0; COEFFICIENTS * CONTEXTS];
        regression.step(&mut weights, &[0.0; COEFFICIENTS * CONTEXTS], 1.0);
        weights[PLANTED.0 * CONTEXTS + PLANTED.1] -= PLANTED.2;
        let worst = weights.iter().fold(0.0, |worst: f32, error| worst.max(error.abs()));
        assert!(worst < 0.1, "{worst}");
    }
}
