//! A change of coordinates for training, in which the network's inputs are uncorrelated.
//!
//! Most features count nearly the same cells, and what tells them apart is otherwise learnt slowly.
//! Only gradients and steps are converted, so the bot's network keeps its plain inputs.

use crate::tron::bot::search::features::{Features, FEATURES};
use crate::tron::bot::search::layer::{add_scaled, Layer};
use crate::tron::bot::search::network::{mean, Network};
use nalgebra::DMatrix;
use std::array::from_fn;

/// Added to each variance, so that an input that hardly varies is not blown up.
const RIDGE: f64 = 0.05;

type Matrix = [Features; FEATURES];

pub(super) struct Whitening {
    /// The mean of the features.
    centre: Features,
    of_lead: Matrix,
    of_mean: Matrix,
}

impl Whitening {
    /// From some positions, each as the features of its drones.
    pub fn of(positions: &[&[Features]]) -> Whitening {
        let means = Vec::from_iter(positions.iter().map(|drones| mean(drones)));
        let centre = mean(&means);
        let leads = positions.iter().zip(&means).map(|(drones, mean)| minus(&drones[0], mean));
        Whitening {
            of_lead: decorrelation(leads),
            of_mean: decorrelation(means.iter().map(|mean| minus(mean, &centre))),
            centre,
        }
    }

    /// Turns a gradient of the plain weights into one of the whitened ones.
    pub fn whiten(&self, gradient: &mut Network) {
        for (row, centre) in gradient.of_mean.iter_mut().zip(self.centre) {
            add_scaled(row, &gradient.biases[0], -centre);
        }
        gradient.of_lead = mix(&gradient.of_lead, |to, from| self.of_lead[to][from]);
        gradient.of_mean = mix(&gradient.of_mean, |to, from| self.of_mean[to][from]);
    }

    /// Turns whitened weights, or a step of them, into plain ones.
    pub fn restore(&self, step: &mut Network) {
        step.of_lead = mix(&step.of_lead, |to, from| self.of_lead[from][to]);
        step.of_mean = mix(&step.of_mean, |to, from| self.of_mean[from][to]);
        for (row, centre) in step.of_mean.iter().zip(self.centre) {
            add_scaled(&mut step.biases[0], row, -centre);
        }
    }
}

pub(super) fn minus(features: &Features, other: &Features) -> Features {
    from_fn(|index| features[index] - other[index])
}

/// The inverse of the Cholesky factor of the covariance, for inputs that centre on zero.
fn decorrelation(inputs: impl ExactSizeIterator<Item = Features>) -> Matrix {
    let (identity, count) = (DMatrix::identity(FEATURES, FEATURES), inputs.len() as f64);
    let mut covariance = RIDGE * &identity;
    for input in inputs {
        for (sums, factor) in covariance.as_mut_slice().chunks_mut(FEATURES).zip(input) {
            for (sum, value) in sums.iter_mut().zip(input) {
                *sum += f64::from(factor) * f64::from(value) / count;
            }
        }
    }
    let factor = covariance.cholesky().expect("the ridge makes it positive definite").unpack();
    let inverse = factor.solve_lower_triangular(&identity).expect("its diagonal is positive");
    from_fn(|row| from_fn(|column| inverse[(row, column)] as f32))
}

/// Each new row is a weighted sum of the old ones.
fn mix(rows: &[Layer; FEATURES], weight: impl Fn(usize, usize) -> f32) -> [Layer; FEATURES] {
    from_fn(|to| {
        let mut sum = Layer::default();
        rows.iter().enumerate().for_each(|(from, row)| add_scaled(&mut sum, row, weight(to, from)));
        sum
    })
}
