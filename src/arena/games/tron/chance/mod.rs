//! The win chance in Tron: the bot's own evaluation, set right by the results of whole games.

mod weights;

use super::territory::territories;
use super::TronReferee;
use crate::arena::base::{Record, Referee};
use crate::arena::study::chance::{ChanceModel, Position};
use crate::tron::bot::search::evaluation::Evaluator;

const FEATURES: [&str; 5] = [
    "square root of the territory",
    "logarithm of the evaluation's chance",
    "the evaluation's chance",
    "has no safe action",
    "has just one",
];
/// The evaluation is not trusted to tell smaller chances apart.
const LEAST_CHANCE: f32 = 1e-4;

pub(crate) fn model() -> ChanceModel {
    ChanceModel {
        cases: &["two drones", "three or four drones"],
        feature_names: FEATURES.map(String::from).into(),
        weights: weights::WEIGHTS.iter().map(|row| &row[..]).collect(),
        baseline_features: 1,
        baseline_name: "the territory",
        positions,
    }
}

fn positions(record: &Record) -> Vec<Position> {
    let (mut referee, evaluator) = (TronReferee::new(&record.setup), Evaluator::default());
    let positions = record.turns.iter().map(|turn| {
        let position = position(&referee, &evaluator);
        referee.replay_turn(turn);
        position
    });
    positions.collect()
}

/// The position before the referee's next turn.
pub(super) fn position(referee: &TronReferee, evaluator: &Evaluator) -> Position {
    let (state, players) = (&referee.state, referee.players);
    let (chances, territories) = (evaluator.chances(state), territories(state));
    let features = |id: usize| {
        let (chance, actions) = (chances[id].max(LEAST_CHANCE), state.sound_actions(id).len());
        let territory = (territories[id].len() as f32).sqrt();
        vec![territory, chance.ln(), chance, f32::from(actions == 0), f32::from(actions == 1)]
    };
    Position {
        case: usize::from(state.living().count() > 2),
        features: (0..players).map(|id| state.drones[id].alive.then(|| features(id))).collect(),
    }
}
