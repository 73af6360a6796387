//! What one player is told in one turn.

use super::kind::Kind;
use super::maze::Cell;
use super::order::MAX_IDS;
use super::pac::Pac;
use arrayvec::ArrayVec;

/// The points for a super pellet; an ordinary one gives 1.
pub const SUPER_VALUE: u8 = 10;

/// A pac as the input lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenPac {
    /// Its number within its team.
    pub id: usize,
    /// Whether it is the player's own.
    pub mine: bool,
    /// Its place, type and timers. A dead one has no type in the input, and is `Neutral` here.
    pub pac: Pac,
}

/// A pellet as the input lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pellet {
    /// Where it lies.
    pub cell: Cell,
    /// 1, or [`SUPER_VALUE`].
    pub value: u8,
}

/// One turn's input, and all that a bot ever gets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Observation {
    /// The player's own score, then the rival's.
    pub scores: [u32; 2],
    pub(crate) pacs: ArrayVec<SeenPac, { 2 * MAX_IDS }>,
    /// The pellets in sight, and all super pellets.
    pub pellets: Vec<Pellet>,
}

impl Observation {
    /// Every pac that is listed, which in league 4 includes the dead of both teams.
    pub fn listed_pacs(&self) -> &[SeenPac] {
        &self.pacs
    }

    /// The player's living pacs.
    pub fn mine(&self) -> impl Iterator<Item = &SeenPac> {
        self.pacs.iter().filter(|seen| seen.mine && seen.pac.alive)
    }

    /// The living enemies in sight.
    pub fn enemies(&self) -> impl Iterator<Item = &SeenPac> {
        self.pacs.iter().filter(|seen| !seen.mine && seen.pac.alive)
    }

    /// Whether this is league 1 or 2. A bot is never told, but only there do pacs have no type.
    pub fn has_full_vision(&self) -> bool {
        self.mine().any(|seen| seen.pac.kind == Kind::Neutral)
    }
}
