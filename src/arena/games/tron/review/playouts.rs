//! Plays a Tron record on, for a review.

use crate::arena::base::{Exchange, Record, Referee};
use crate::arena::games::tron::chance::position;
use crate::arena::games::tron::TronReferee;
use crate::arena::study::chance::Position;
use crate::arena::study::review::{Alternative, Playable};
use crate::common::Settings;
use crate::tron::bot::search::evaluation::Evaluator;
use crate::tron::bot::Guarded;
use crate::tron::rules::Action;

/// In turns of one drone.
const BUDGET: usize = 130_000;

pub(crate) struct Playouts {
    evaluator: Evaluator,
    players: usize,
}

impl Playouts {
    pub fn new(record: &Record) -> Playouts {
        Playouts { evaluator: Evaluator::default(), players: record.setup.players }
    }
}

impl Playable for Playouts {
    type Referee = TronReferee;

    /// The search of a duel draws no random numbers.
    const WORK_SPREAD: u64 = 30;

    fn budget(&self) -> usize {
        BUDGET / self.players
    }

    fn position(&self, referee: &TronReferee) -> Position {
        position(referee, &self.evaluator)
    }

    fn new_bot(
        &self,
        referee: &TronReferee,
        player: usize,
        strategy: &str,
        settings: &Settings,
        _: usize,
    ) -> Guarded {
        referee.new_bot(player, strategy, settings)
    }

    fn alternatives(
        &self,
        referee: &TronReferee,
        turn: &[Exchange],
        player: usize,
    ) -> Vec<Alternative> {
        let mut recorded = referee.clone();
        recorded.replay_turn(turn);
        let Some(played) = recorded.played[player] else { return Vec::new() };
        let is_other = |&action: &Action| {
            action != played && referee.clone().take_answer(player, action.word()).is_ok()
        };
        let others = referee.state.sound_actions(player).into_iter().filter(is_other);
        let alternatives = others.map(|action| Alternative {
            pac: None,
            order: action.word().into(),
            played: played.word().into(),
            answer: action.word().into(),
        });
        alternatives.collect()
    }
}
