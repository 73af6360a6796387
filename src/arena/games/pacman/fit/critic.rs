//! The expected final margin of a true position.

use super::episode::Episode;
use crate::arena::games::pacman::value::{Position, FEATURES};
use nalgebra::{DMatrix, DVector};

/// The λ of the fit, by least-squares temporal differences (Boyan, 1999).
const LAMBDA: f64 = 0.95;
/// Keeps the system solvable when a round has only a few games.
const RIDGE: f64 = 1.0;

pub(super) struct Critic {
    /// For the features, then for the points left once for each kind of rival but the learner
    /// itself, since a weak rival loses a share of them.
    weights: DVector<f64>,
}

impl Critic {
    pub fn fit(episodes: &[Episode]) -> Critic {
        let size = FEATURES + episodes.iter().map(|episode| episode.rival_kind).max().unwrap_or(0);
        let (mut matrix, mut vector) =
            (DMatrix::identity(size, size) * RIDGE, DVector::zeros(size));
        for episode in episodes {
            let mut trace = DVector::zeros(size);
            for (place, turn) in episode.positions.windows(2).enumerate() {
                let (now, end) = (inputs(episode, &turn[0], size), &turn[1]);
                // A critic that judged the ends of its own games would have no anchor, and can run
                // away.
                let (settled, next) = if place + 2 == episode.positions.len() {
                    (end.rough_margin(), DVector::zeros(size))
                } else {
                    (end.lead, inputs(episode, end, size))
                };
                trace = trace * LAMBDA + &now;
                matrix.ger(1.0, &trace, &(now - next), 1.0);
                vector += &trace * (settled - turn[0].lead);
            }
        }
        Critic { weights: matrix.lu().solve(&vector).unwrap_or_else(|| DVector::zeros(size)) }
    }

    /// For player 0.
    pub fn margin(&self, episode: &Episode, position: &Position) -> f64 {
        position.lead + self.weights.dot(&inputs(episode, position, self.weights.len()))
    }
}

fn inputs(episode: &Episode, position: &Position, size: usize) -> DVector<f64> {
    let mut inputs = DVector::zeros(size);
    inputs.rows_mut(0, FEATURES).copy_from(&position.features);
    if episode.rival_kind > 0 {
        let side = if episode.learner_seat == 0 { 1.0 } else { -1.0 };
        inputs[FEATURES + episode.rival_kind - 1] = side * position.points_left;
    }
    inputs
}
