//! The expected final margin of a true position, and from it what each trial was worth.

use super::episode::{Episode, Trial};
use super::position::FEATURES;
use crate::pacman::bot::search::fog::learning::Experiment;
use crate::pacman::rules::TEAM;
use nalgebra::{DMatrix, DVector};

/// The λ of the critic's own fit, by least-squares temporal differences (Boyan, 1999).
const CRITIC_LAMBDA: f64 = 0.9;
/// How much of a turn's surprise is put down to the turn before (Schulman and others, 2015). More
/// leans less on the critic, and lets in more luck.
const ADVANTAGE_LAMBDA: f64 = 0.92;
/// Keeps the system solvable when a round has only a few games.
const RIDGE: f64 = 1.0;

pub(super) struct Critic {
    weights: DVector<f64>,
}

impl Critic {
    pub fn fit(episodes: &[Episode]) -> Critic {
        let size = FEATURES + episodes.iter().map(|episode| episode.rival_kind).max().unwrap_or(0);
        let (mut matrix, mut vector) = (DMatrix::identity(size, size) * RIDGE, DVector::zeros(size));
        for episode in episodes {
            let mut trace = DVector::zeros(size);
            for turn in 0..episode.fighters.len() {
                let (now, next) = (inputs(episode, turn, size), inputs(episode, turn + 1, size));
                trace = trace * CRITIC_LAMBDA + &now;
                matrix.ger(1.0, &trace, &(now - next), 1.0);
                vector += &trace * (episode.positions[turn + 1].lead - episode.positions[turn].lead);
            }
        }
        Critic { weights: matrix.lu().solve(&vector).unwrap_or_else(|| DVector::zeros(size)) }
    }

    /// Each trial, with the points by which the game then went better for its player than expected.
    pub fn advantages<'a>(&self, episode: &'a Episode) -> impl Iterator<Item = (&'a Experiment, f64)> {
        let margins =
            Vec::from_iter(
                episode.positions.iter().enumerate().map(|(turn, position)| {
                    position.lead + self.weights.dot(&inputs(episode, turn, self.weights.len()))
                }),
            );
        episode.trials.iter().map(move |Trial { turn, player, experiment }| {
            let pac = 1 << (player * TEAM + experiment.id);
            let mut advantage = 0.0;
            for later in (*turn..episode.fighters.len()).rev() {
                // A death in which this pac had no part is most of the luck, and none of its doing.
                let fighters = episode.fighters[later];
                let counts = fighters == 0 || fighters & pac != 0;
                let surprise = if counts { margins[later + 1] - margins[later] } else { 0.0 };
                advantage = surprise + ADVANTAGE_LAMBDA * advantage;
            }
            (experiment, if *player == 0 { advantage } else { -advantage })
        })
    }
}

/// The position's features, then the points left once for each kind of rival but the learner itself:
/// a weak rival loses a share of them.
fn inputs(episode: &Episode, turn: usize, size: usize) -> DVector<f64> {
    let (position, mut inputs) = (&episode.positions[turn], DVector::zeros(size));
    inputs.as_mut_slice()[..FEATURES].copy_from_slice(&position.features);
    if episode.rival_kind > 0 {
        let sign = if episode.learner_seat == 0 { 1.0 } else { -1.0 };
        inputs[FEATURES + episode.rival_kind - 1] = sign * position.points_left;
    }
    inputs
}
