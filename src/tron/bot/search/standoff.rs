//! A duel at close quarters, solved as the simultaneous game that it is.

use super::duel::{Duel, Node, ANY_SCORE, MAX_DEPTH};
use super::evaluation::{chance, Score, CERTAIN};
use super::options::Options;
use crate::tron::rules::State;
use arrayvec::ArrayVec;
use std::array::from_fn;

const ROUNDS: usize = 256;
/// A share below this is what the first rounds of the solver left behind.
const LEAST_SHARE: f32 = 0.05;

/// A number for each of a drone's actions.
pub(super) type Shares = [f32; 5];

pub(super) struct Standoff {
    pub ours: Options,
    theirs: Options,
    /// Our score for each of our actions against each of theirs.
    scores: [[Score; 5]; 5],
    /// Those of their actions that may meet one of ours head-on.
    daring: ArrayVec<bool, 5>,
}

impl Standoff {
    /// Scores each pair of actions, as deeply as the budget allows.
    pub fn search(duel: &mut Duel, state: &State) -> Standoff {
        let root = Node::new(state, 1, 0);
        let (ours, theirs) = (duel.ordered(root, duel.me), duel.ordered(root, duel.rival));
        let goals = ArrayVec::<_, 5>::from_iter(ours.iter().map(|&action| state.drones[duel.me].goal(action)));
        let daring = theirs.iter().map(|&action| goals.contains(&state.drones[duel.rival].goal(action))).collect();
        let mut standoff = Standoff { ours, theirs, scores: Default::default(), daring };
        for depth in 1..=MAX_DEPTH {
            let Some(scores) = standoff.scores_at(duel, state, depth) else { break };
            standoff.scores = scores;
            if scores.as_flattened().iter().all(|&score| score == 0 || score.abs() > CERTAIN) && depth > 1 {
                break;
            }
        }
        standoff
    }

    fn scores_at(&self, duel: &mut Duel, state: &State, depth: i32) -> Option<[[Score; 5]; 5]> {
        let mut scores = self.scores;
        for (row, &ours) in scores.iter_mut().zip(&self.ours) {
            for (score, &theirs) in row.iter_mut().zip(&self.theirs) {
                *score = duel.resolve(Node::new(state, depth, 0), [ours, theirs], ANY_SCORE)?;
            }
        }
        Some(scores)
    }

    /// The worst score of one of our actions.
    pub fn floor(&self, row: usize) -> Score {
        self.scores[row].into_iter().take(self.theirs.len()).min().unwrap_or(0)
    }

    /// How often to play each action, and our chance then. With the probability `trust`, the rival is taken to
    /// give way in place of daring a crash, unless that leaves us a chance above `cornered`.
    pub fn solve(&self, trust: f32, cornered: f32) -> (Shares, f32) {
        let (rows, columns) = (self.ours.len(), self.theirs.len());
        let mut payoffs = self.scores.map(|row| row.map(chance));
        let ceiling = |column: usize| payoffs[..rows].iter().map(|row| row[column]).fold(0.0, f32::max);
        let retreats = (0..columns).filter(|&column| !self.daring[column] && ceiling(column) < cornered);
        if let Some(retreat) = retreats.min_by(|&a, &b| ceiling(a).total_cmp(&ceiling(b))) {
            for row in &mut payoffs {
                for column in (0..columns).filter(|&column| self.daring[column]) {
                    row[column] += trust * (row[retreat] - row[column]).max(0.0);
                }
            }
        }
        let shares = equilibrium(&payoffs, rows, columns);
        let against = |column: usize| (0..rows).map(|row| shares[row] * payoffs[row][column]).sum::<f32>();
        (shares, (0..columns).map(against).fold(1.0, f32::min))
    }
}

/// The row player's mixed strategy in a zero-sum game, by regret matching (Tammelin's "plus" form).
fn equilibrium(payoffs: &[Shares; 5], rows: usize, columns: usize) -> Shares {
    let (mut our_regrets, mut their_regrets, mut total) = ([0.0; 5], [0.0; 5], [0.0; 5]);
    for round in 1..=ROUNDS {
        let theirs = normalise(their_regrets, columns);
        regret(&mut our_regrets, rows, payoffs.map(|row| dot(row, theirs)));
        let ours = normalise(our_regrets, rows);
        regret(&mut their_regrets, columns, from_fn(|column| -dot(payoffs.map(|row| row[column]), ours)));
        total = from_fn(|row| total[row] + round as f32 * ours[row]);
    }
    normalise(normalise(total, rows).map(|share| if share < LEAST_SHARE { 0.0 } else { share }), rows)
}

fn regret(regrets: &mut Shares, count: usize, gains: Shares) {
    let expected = dot(normalise(*regrets, count), gains);
    regrets[..count].iter_mut().zip(gains).for_each(|(regret, gain)| *regret = (*regret + gain - expected).max(0.0));
}

/// Scales the weights to add up to 1; all zeros become equal shares of the first `count`.
fn normalise(weights: Shares, count: usize) -> Shares {
    let sum: f32 = weights.iter().sum();
    from_fn(|index| if sum > 0.0 { weights[index] / sum } else { f32::from(index < count) / count as f32 })
}

fn dot(a: Shares, b: Shares) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solver_finds_the_textbook_mix() {
        let mut payoffs = [[0.0; 5]; 5];
        payoffs[0][..2].copy_from_slice(&[0.9, 0.3]);
        payoffs[1][..2].copy_from_slice(&[0.4, 0.6]);
        payoffs[2][..2].copy_from_slice(&[0.3, 0.2]);
        let shares = equilibrium(&payoffs, 3, 2);
        assert!((shares[0] - 0.25).abs() < 0.01 && (shares[1] - 0.75).abs() < 0.01 && shares[2] == 0.0, "{shares:?}");
    }
}
