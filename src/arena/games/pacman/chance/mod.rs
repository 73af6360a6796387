//! The win chance in Pac-Man. Each of a team's prospects is in points, and counts at three scales,
//! since a point is worth more, the fewer are left.

mod danger;
mod prospects;
mod weights;

pub(super) use danger::{Danger, DeadEnds};
pub(super) use prospects::Prospects;

use super::PacmanReferee;
use crate::arena::base::{Record, Referee};
use crate::arena::study::chance::{ChanceModel, Position};
use crate::pacman::rules::LAST_TURN;

const SCALES: [&str; 3] = ["over the points left", "over their square root", "in tens"];
/// Added to the points left, so that the scales stay finite as the last pellet goes.
const SOFTENING: f32 = 3.0;

pub(crate) fn model() -> ChanceModel {
    let names =
        Prospects::NAMES.iter().flat_map(|name| SCALES.map(|scale| format!("{name}, {scale}")));
    ChanceModel {
        cases: &["league 1", "league 2", "leagues 3 and 4"],
        feature_names: names.collect(),
        weights: weights::WEIGHTS.iter().map(|row| &row[..]).collect(),
        baseline_features: SCALES.len(),
        baseline_name: "the lead and the food left",
        positions,
    }
}

fn positions(record: &Record) -> Vec<Position> {
    let mut referee = PacmanReferee::new(&record.setup);
    let dead_ends = DeadEnds::new(&referee.maze);
    let positions = record.turns.iter().map(|turn| {
        let position = position(&referee, &dead_ends);
        referee.replay_turn(turn);
        position
    });
    positions.collect()
}

/// The position before the referee's next turn.
pub(super) fn position(referee: &PacmanReferee, dead_ends: &DeadEnds) -> Position {
    let case = usize::from(referee.league.0 - 1).min(2);
    Position { case, features: features(referee, dead_ends) }
}

fn features(referee: &PacmanReferee, dead_ends: &DeadEnds) -> Vec<Option<Vec<f32>>> {
    let state = &referee.state;
    // Near the last turn, the pacs cannot eat all that is left.
    let edible = (LAST_TURN - referee.turns_played) * state.living().count_ones() / 2;
    let left = state.points_left().min(edible) as f32;
    let in_play = left / state.points_left().max(1) as f32;
    let scales = [1.0 / (left + SOFTENING), 1.0 / (left + SOFTENING).sqrt(), 0.1];
    let features = |prospects: Prospects| {
        let points = prospects.points(in_play);
        Some(points.iter().flat_map(|points| scales.map(|scale| points * scale)).collect())
    };
    Prospects::of_teams(&referee.maze, dead_ends, state).map(features).into()
}
