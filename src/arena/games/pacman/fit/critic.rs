//! The expected final margin of a true position, and from it what each trial was worth.

use super::episode::{Episode, Trial};
use super::position::FEATURES;
use crate::pacman::rules::TEAM;
use nalgebra::{DMatrix, DVector};

/// The λ of the critic's own fit, by least-squares temporal differences (Boyan, 1999).
const CRITIC_LAMBDA: f64 = 0.9;
/// How much of a turn's surprise is put down to the turn before (Schulman and others, 2015). More
/// leans less on the critic, and lets in more luck. The critic cannot see a death coming.
const FOOD_LAMBDA: f64 = 0.87;
const LIFE_LAMBDA: f64 = 0.93;
/// Keeps the system solvable when a round has only a few games.
const RIDGE: f64 = 1.0;

/// The points by which a game went better than expected after a trial, for its player.
#[derive(Clone, Copy, Default)]
pub(super) struct Advantage {
    /// In the turns without a death.
    pub food: f64,
    /// In the turns in which the trial's pac killed or died. Other deaths are luck to it.
    pub lives: f64,
}

pub(super) struct Critic {
    weights: DVector<f64>,
}

impl Critic {
    pub fn fit(episodes: &[Episode]) -> Critic {
        let size = FEATURES + episodes.iter().map(|episode| episode.rival_kind).max().unwrap_or(0);
        let (mut matrix, mut vector) =
            (DMatrix::identity(size, size) * RIDGE, DVector::zeros(size));
        for episode in episodes {
            let mut trace = DVector::zeros(size);
            for turn in 0..episode.fighters.len() {
                let ((lead, now), (next_lead, next)) =
                    (parts(episode, turn, size), parts(episode, turn + 1, size));
                trace = trace * CRITIC_LAMBDA + &now;
                matrix.ger(1.0, &trace, &(now - next), 1.0);
                vector += &trace * (next_lead - lead);
            }
        }
        Critic { weights: matrix.lu().solve(&vector).unwrap_or_else(|| DVector::zeros(size)) }
    }

    pub fn advantages(&self, episode: &Episode) -> Vec<Advantage> {
        let margins = Vec::from_iter((0..episode.positions.len()).map(|turn| {
            let (lead, inputs) = parts(episode, turn, self.weights.len());
            lead + self.weights.dot(&inputs)
        }));
        let advantage = |trial: &Trial| {
            let pac = 1 << (trial.player * TEAM + trial.experiment.id);
            let side = if trial.player == 0 { 1.0 } else { -1.0 };
            let mut sum = Advantage::default();
            for (turn, &fighters) in episode.fighters.iter().enumerate().skip(trial.turn).rev() {
                let surprise = side * (margins[turn + 1] - margins[turn]);
                sum.food = FOOD_LAMBDA * sum.food + f64::from(fighters == 0) * surprise;
                sum.lives = LIFE_LAMBDA * sum.lives + f64::from(fighters & pac != 0) * surprise;
            }
            sum
        };
        episode.trials.iter().map(advantage).collect()
    }
}

/// A position's margin in two parts: what is settled, and the inputs of what the critic adds. Those
/// are the features, then the points left once for each kind of rival but the learner itself, since
/// a weak rival loses a share of them.
fn parts(episode: &Episode, turn: usize, size: usize) -> (f64, DVector<f64>) {
    let (position, mut inputs) = (&episode.positions[turn], DVector::zeros(size));
    // A critic that judged the ends of its own games would have no anchor, and can run away.
    if turn == episode.fighters.len() {
        return (position.lead + position.rough_outlook(), inputs);
    }
    inputs.as_mut_slice()[..FEATURES].copy_from_slice(&position.features);
    if episode.rival_kind > 0 {
        let side = if episode.learner_seat == 0 { 1.0 } else { -1.0 };
        inputs[FEATURES + episode.rival_kind - 1] = side * position.points_left;
    }
    (position.lead, inputs)
}
