//! Fits the weights by Newton's method on the likelihood of the games' results.

use super::model::{ChanceModel, Position};
use crate::arena::base::{first_place_shares, Record};
use nalgebra::{DMatrix, DVector};
use std::collections::BTreeSet;

/// Newton's method has settled to five digits by then.
const ROUNDS: usize = 12;
/// The pull of each weight towards 0. It keeps a feature that never varies at 0, and one that is
/// seldom seen from learning a few games' luck.
const RIDGE: f64 = 20.0;

/// The positions of one case, each with how its game ended.
#[derive(Default)]
pub(crate) struct Examples {
    pub games: usize,
    /// Who played them.
    pub bots: BTreeSet<String>,
    /// Each with the players' shares of first place.
    pub positions: Vec<(Position, Vec<f64>)>,
}

impl Examples {
    /// Adds a game's positions to the examples of their cases.
    pub fn add(cases: &mut [Examples], model: &ChanceModel, record: &Record) {
        let mut met = BTreeSet::new();
        for position in (model.positions)(record) {
            met.insert(position.case);
            cases[position.case].positions.push((position, first_place_shares(&record.scores)));
        }
        for case in met {
            cases[case].games += 1;
            cases[case].bots.extend(record.names.iter().cloned());
        }
    }

    /// The likeliest weights for the first `count` features.
    pub fn fit(&self, count: usize) -> Vec<f64> {
        let mut weights = vec![0.0; count];
        for _ in 0..ROUNDS {
            let step = solve(&self.newton_equations(&weights));
            weights.iter_mut().zip(&step).for_each(|(weight, step)| *weight += step);
        }
        weights
    }

    /// A row for each weight: the curvature of the loss, and last the slope of the likelihood.
    fn newton_equations(&self, weights: &[f64]) -> Vec<Vec<f64>> {
        let count = weights.len();
        let mut rows = vec![vec![0.0; count + 1]; count];
        for (index, row) in rows.iter_mut().enumerate() {
            (row[index], row[count]) = (RIDGE, -RIDGE * weights[index]);
        }
        for (position, shares) in &self.positions {
            let chances = position.chances(weights);
            for (player, centred) in centred_features(position, &chances, count) {
                for (row, feature) in rows.iter_mut().zip(&centred) {
                    let scale = chances[player] * feature;
                    row.iter_mut().zip(&centred).for_each(|(sum, other)| *sum += scale * other);
                    row[count] += shares[player] * feature;
                }
            }
        }
        rows
    }
}

/// The features of each player that is still in, less their mean under the chances.
fn centred_features(position: &Position, chances: &[f64], count: usize) -> Vec<(usize, Vec<f64>)> {
    let players = position.features.iter().enumerate();
    let players = Vec::from_iter(players.filter_map(|(player, it)| Some((player, it.as_ref()?))));
    let mut means = vec![0.0; count];
    for &(player, features) in &players {
        means
            .iter_mut()
            .zip(features)
            .for_each(|(mean, &x)| *mean += chances[player] * f64::from(x));
    }
    let centre = |features: &[f32]| {
        means.iter().zip(features).map(|(mean, &x)| f64::from(x) - mean).collect()
    };
    players.iter().map(|&(player, features)| (player, centre(features))).collect()
}

fn solve(rows: &[Vec<f64>]) -> DVector<f64> {
    let count = rows.len();
    let curvature = DMatrix::from_fn(count, count, |row, column| rows[row][column]);
    let slope = DVector::from_fn(count, |row, _| rows[row][count]);
    curvature.cholesky().expect("the ridge keeps it positive definite").solve(&slope)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Rng;

    #[test]
    fn the_fit_finds_the_weights_that_decided_the_games() {
        let (truth, mut rng) = ([1.5, -0.7, 0.0], Rng::new(1));
        let mut examples = Examples::default();
        for _ in 0..8000 {
            let mut player = || Some(vec![4.0 * rng.unit(), 4.0 * rng.unit(), 1.0]);
            let position = Position { case: 0, features: vec![player(), None, player(), player()] };
            let chances = Vec::from_iter(position.chances(&truth).iter().map(|&it| it as f32));
            let mut shares = vec![0.0; 4];
            shares[rng.weighted(&chances)] = 1.0;
            examples.positions.push((position, shares));
        }
        let fitted = examples.fit(3);
        assert!(
            fitted.iter().zip(truth).all(|(it, truth)| (it - truth).abs() < 0.07),
            "{fitted:?}"
        );
    }
}
