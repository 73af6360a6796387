//! What one player is told.

use super::cell::Cell;
use super::state::MAX_PLAYERS;

/// What a player is told once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    /// How many play, from 2 to 4.
    pub players: usize,
    /// The player's own id.
    pub me: usize,
}

/// One turn's input, and all that a bot ever gets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Observation {
    /// The helper bots that the player has left.
    pub charges: u8,
    /// Each drone that is still in, by id.
    pub heads: [Option<Cell>; MAX_PLAYERS],
    /// The cells that helper bots cleared in the last turn.
    pub cleared: Vec<Cell>,
}
