//! A true position in numbers. The lead and the features are player 0's less player 1's.

use super::danger::DeadEnds;
use super::itinerary::Itinerary;
use super::prospects::Prospects;
use crate::pacman::rules::{Maze, State, SLOTS};
use nalgebra::SVector;
use serde::{Deserialize, Serialize};

const TEAM_FEATURES: usize = Prospects::NAMES.len();
/// A team's features, then each again times the share of the points that is left.
pub(crate) const FEATURES: usize = 2 * TEAM_FEATURES;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "Vec<f32>", into = "Vec<f32>")]
pub(crate) struct Position {
    pub lead: f64,
    pub points_left: f64,
    /// They tell how the points that are left will be shared.
    pub features: SVector<f64, FEATURES>,
}

impl Position {
    pub fn of(
        maze: &Maze,
        dead_ends: &DeadEnds,
        state: &State,
        itineraries: &[Itinerary; SLOTS],
    ) -> Position {
        let lead = f64::from(state.scores[0]) - f64::from(state.scores[1]);
        if state.points_left() == 0 {
            return Position { lead, points_left: 0.0, features: SVector::zeros() };
        }
        let teams = Prospects::of_teams(maze, dead_ends, state, itineraries);
        let ([ours, theirs], phases) =
            (teams.map(|team| team.features(maze, state)), [1.0, share_left(state)]);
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

    /// The expected margin that multiplies the odds of winning by e.
    pub fn margin_scale(&self) -> f64 {
        0.8 + 0.33 * self.points_left.powf(0.7)
    }
}

/// A fit stores many positions, so they keep half their digits.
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

pub(crate) fn share_left(state: &State) -> f32 {
    let left = state.points_left();
    left as f32 / (left + state.scores.iter().sum::<u32>()) as f32
}
