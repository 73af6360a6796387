//! What a review asks of each game in order to play it on.

use crate::arena::base::{Exchange, Referee};
use crate::arena::study::chance::Position;
use crate::common::Settings;

pub(crate) trait Playable: Sync {
    type Referee: Referee + Clone;

    /// For bots that a seed alone does not vary: each one's work is drawn from this far around the
    /// usual. Without that, a hundred playouts would be one game.
    const WORK_SPREAD: u64;

    /// How many turns of playouts one record gets. It is set for 15 to 20 seconds of one core, and
    /// is no time itself, so that a review repeats.
    fn budget(&self) -> usize;

    /// The position before the referee's next turn.
    fn position(&self, referee: &Self::Referee) -> Position;

    /// A built-in bot that will follow `history` recorded turns, and then play on.
    fn new_bot(
        &self,
        referee: &Self::Referee,
        player: usize,
        strategy: &str,
        settings: &Settings,
        history: usize,
    ) -> <Self::Referee as Referee>::Bot;

    /// The other orders that a player had in the referee's next turn, which was played as `turn`.
    fn alternatives(
        &self,
        referee: &Self::Referee,
        turn: &[Exchange],
        player: usize,
    ) -> Vec<Alternative>;
}

/// A recorded answer with one order changed.
#[derive(Clone, Debug)]
pub(crate) struct Alternative {
    pub pac: Option<usize>,
    /// The new order, as `whatif --answer` takes it.
    pub order: String,
    /// The order that it replaces.
    pub played: String,
    /// The player's whole line.
    pub answer: String,
}
