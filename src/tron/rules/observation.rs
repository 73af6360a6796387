//! What one player is told.

use super::{Cell, MAX_PLAYERS};

/// What a player is told once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub(crate) players: usize,
    pub(crate) me: usize,
}

/// One turn's input, and all that a bot ever gets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Observation {
    /// The helper bots that the player has left.
    pub(crate) charges: u8,
    /// Each drone that is still in, by id.
    pub(crate) heads: [Option<Cell>; MAX_PLAYERS],
    /// The cells that helper bots cleared in the last turn.
    pub(crate) cleared: Vec<Cell>,
}
