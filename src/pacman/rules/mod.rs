//! The rules: the maze, the pacs, their orders, and one step of the true state.

mod maze;
mod observation;
mod order;
mod pac;
mod state;

pub use maze::{Cell, Maze, Point};
pub use observation::Observation;
pub use order::Orders;
pub use state::State;

pub(crate) use maze::{CellSet, ARENA_CELLS};
pub(crate) use observation::{Pellet, SeenPac, MAX_IDS};
pub(crate) use order::Order;
pub(crate) use pac::{Kind, Pac, COOLDOWN, SPEED_TURNS};
pub(crate) use state::{PacSet, SLOTS, TEAM};

/// The game stops after this turn.
pub(crate) const LAST_TURN: u32 = 200;
/// The points for a super pellet; an ordinary one gives 1.
pub(crate) const SUPER_VALUE: u8 = 10;
