//! One step of a recursive fit, with a normal prior on each weight: a spread of 1 around its
//! hand-set value.

use nalgebra::{DMatrix, DVector};

/// The part of the games so far that still counts: the earlier ones were played with other weights.
const MEMORY: f64 = 0.6;
/// A fresh fit steps as if it had seen this many games, so that its first rounds do not overshoot.
const HEAD_START: f64 = 256.0;

/// A round's part in all that the weights know. Its `games` stand in for the others, so a fit can
/// go on from the weights and their `experience` alone.
pub(super) fn share_of_round(games: u64, experience: u64) -> f64 {
    games as f64 / (games as f64 + HEAD_START + MEMORY * experience as f64)
}

/// Goes `share` of the way to the peak of a round's log likelihood, given its `gradient` and
/// `curvature`. Those may have more columns than there are weights.
pub(super) fn step(
    weights: &mut [f32],
    hand_set: &[f32],
    curvature: DMatrix<f64>,
    mut gradient: DVector<f64>,
    share: f64,
) {
    for ((slope, weight), prior) in gradient.iter_mut().zip(&*weights).zip(hand_set) {
        *slope -= share * f64::from(weight - prior);
    }
    let prior = DMatrix::identity(gradient.len(), gradient.len()) * share;
    if let Some(curvature) = (curvature + prior).cholesky() {
        for (weight, change) in weights.iter_mut().zip(&curvature.solve(&gradient)) {
            *weight += (share * change) as f32;
        }
    }
}
