//! A true position as the critic sees it. The lead and the features are player 0's less player 1's.

use super::claims::claims;
use super::itinerary::Itinerary;
use crate::pacman::rules::{Maze, Pac, State, SLOTS};
use nalgebra::SVector;
use serde::{Deserialize, Serialize};
use std::ops::Sub;

const TEAM_FEATURES: usize = 16;
/// A team's features, then each again times the share of the points that is left.
pub(super) const FEATURES: usize = 2 * TEAM_FEATURES;

/// A position, or the change from one to another.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "Vec<f32>", into = "Vec<f32>")]
pub(super) struct Position {
    pub lead: f64,
    pub points_left: f64,
    /// They tell how the points that are left will be shared.
    pub features: SVector<f64, FEATURES>,
}

impl Position {
    pub fn of(maze: &Maze, state: &State, itineraries: &[Itinerary; SLOTS]) -> Position {
        let lead = f64::from(state.scores[0]) - f64::from(state.scores[1]);
        if state.points_left() == 0 {
            return Position { lead, points_left: 0.0, features: SVector::zeros() };
        }
        let (claims, phases) = (claims(maze, state, itineraries), [1.0, share_left(state)]);
        let team = |player: usize| {
            [&claims[player].features()[..], &pac_features(maze, state, player)].concat()
        };
        let (ours, theirs) = (team(0), team(1));
        let features = SVector::from_fn(|place, _| {
            let feature = place % TEAM_FEATURES;
            f64::from(phases[place / TEAM_FEATURES] * (ours[feature] - theirs[feature]))
        });
        Position { lead, points_left: state.points_left().into(), features }
    }

    /// A guess at the final margin that needs no fit: each pellet by the teams' claims on it.
    pub fn rough_margin(&self) -> f64 {
        self.lead + self.features[0] + self.features[1]
    }

    /// The expected margin that multiplies the odds of winning by e. It only sets how the fit weighs
    /// one game against another, so it need not be exact.
    pub fn margin_scale(&self) -> f64 {
        0.5 + 0.22 * self.points_left.powf(0.86)
    }
}

/// Positions are most of a game's bytes, so they are stored with half the digits.
impl From<Position> for Vec<f32> {
    fn from(Position { lead, points_left, features }: Position) -> Vec<f32> {
        [lead, points_left].iter().chain(features.as_slice()).map(|&it| it as f32).collect()
    }
}

impl From<Vec<f32>> for Position {
    fn from(numbers: Vec<f32>) -> Position {
        let number = |place: usize| numbers.get(place).copied().map_or(0.0, f64::from);
        let features = SVector::from_fn(|place, _| number(2 + place));
        Position { lead: number(0), points_left: number(1), features }
    }
}

impl Sub for Position {
    type Output = Position;

    fn sub(self, other: Position) -> Position {
        Position {
            lead: self.lead - other.lead,
            points_left: self.points_left - other.points_left,
            features: self.features - other.features,
        }
    }
}

pub(super) fn share_left(state: &State) -> f32 {
    let left = state.points_left();
    left as f32 / (left + state.scores.iter().sum::<u32>()) as f32
}

fn pac_features(maze: &Maze, state: &State, player: usize) -> [f32; 7] {
    let left = state.points_left() as f32;
    let pellets_a_step = state.pellets.len() as f32 / maze.cell_count() as f32;
    let sum = |feature: &dyn Fn(&Pac) -> f32| {
        state.team(player).iter().filter(|pac| pac.alive).map(feature).sum::<f32>()
    };
    let size = sum(&|_| 1.0);
    let boost = sum(&|pac| pac.speed_turns.into());
    let cooldown = sum(&|pac| pac.cooldown.into());
    [
        size,
        size * left / state.living().count_ones().max(1) as f32,
        size.sqrt() * left,
        boost,
        boost * pellets_a_step,
        cooldown,
        cooldown * pellets_a_step,
    ]
}
