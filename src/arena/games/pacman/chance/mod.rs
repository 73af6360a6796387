//! The win chance in Pac-Man: the log odds are the expected margin, over its scale.

mod weights;

use super::value::{share_left, DeadEnds, Itinerary, Position, Prospects};
use super::PacmanReferee;
use crate::arena::base::{Record, Referee};
use crate::arena::study::chance::{self, ChanceModel};
use crate::pacman::rules::LAST_TURN;

const PHASES: [&str; 2] = ["always", "early"];

pub(crate) fn model() -> ChanceModel {
    let leads = PHASES.map(|phase| format!("lead, {phase}"));
    let prospects = PHASES.map(|phase| Prospects::NAMES.map(|name| format!("{name}, {phase}")));
    ChanceModel {
        cases: &["league 1", "league 2", "leagues 3 and 4"],
        feature_names: leads.into_iter().chain(prospects.into_iter().flatten()).collect(),
        weights: weights::WEIGHTS.iter().map(|row| &row[..]).collect(),
        baseline_features: PHASES.len(),
        baseline_name: "the lead and the food left",
        positions,
    }
}

fn positions(record: &Record) -> Vec<chance::Position> {
    let mut referee = PacmanReferee::new(&record.setup);
    let dead_ends = DeadEnds::new(&referee.maze);
    let positions = record.turns.iter().map(|turn| {
        let position = position(&referee, &dead_ends);
        referee.replay_turn(turn);
        position
    });
    positions.collect()
}

/// The position before the referee's next turn. A record holds no plans, so they are guessed.
pub(super) fn position(referee: &PacmanReferee, dead_ends: &DeadEnds) -> chance::Position {
    let PacmanReferee { maze, state, turns_played, .. } = referee;
    let itineraries = std::array::from_fn(|slot| Itinerary::guess(maze, state, slot));
    let mut position = Position::of(maze, dead_ends, state, &itineraries);
    // Near the last turn, the pacs cannot eat all that is left.
    let edible = (LAST_TURN - turns_played) * state.living().count_ones() / 2;
    let in_play = (f64::from(edible) / position.points_left.max(1.0)).min(1.0);
    position.features *= in_play;
    position.points_left *= in_play;
    let leads = [position.lead, position.lead * in_play * f64::from(share_left(state))];
    let margins = leads.iter().chain(position.features.as_slice());
    let features = Vec::from_iter(margins.map(|it| (it / position.margin_scale()) as f32));
    // Each feature is already player 0's less player 1's.
    let features = vec![Some(features), Some(vec![0.0; weights::WEIGHTS.len()])];
    chance::Position { case: usize::from(referee.league.0 - 1).min(2), features }
}
