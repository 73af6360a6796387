//! What one player is told in one turn.

use super::{Cell, Kind, Pac};
use arrayvec::ArrayVec;

/// Pac ids in an input are below this. The arena's are below 5.
pub(crate) const MAX_IDS: usize = 16;

/// A pac as the input lists it. A dead one has no type there, and is `Neutral` here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeenPac {
    pub id: usize,
    pub mine: bool,
    pub pac: Pac,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pellet {
    pub cell: Cell,
    pub value: u8,
}

/// One turn's input, and all that a bot ever gets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Observation {
    /// The player's own score, then the rival's.
    pub(crate) scores: [u32; 2],
    pub(crate) pacs: ArrayVec<SeenPac, { 2 * MAX_IDS }>,
    pub(crate) pellets: Vec<Pellet>,
}

impl Observation {
    /// The player's living pacs.
    pub(crate) fn mine(&self) -> impl Iterator<Item = &SeenPac> {
        self.pacs.iter().filter(|seen| seen.mine && seen.pac.alive)
    }

    /// The living enemies in sight.
    pub(crate) fn enemies(&self) -> impl Iterator<Item = &SeenPac> {
        self.pacs.iter().filter(|seen| !seen.mine && seen.pac.alive)
    }

    /// Whether this is league 1 or 2. A bot is never told, but only there do pacs have no type.
    pub(crate) fn has_full_vision(&self) -> bool {
        self.mine().any(|seen| seen.pac.kind == Kind::Neutral)
    }
}
