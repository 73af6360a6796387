//! The rules: the maze, the pacs, their orders, and a turn of the true state.

mod dead_ends;
mod kind;
mod maze;
mod observation;
mod order;
mod pac;
mod route;
mod sight;
mod state;
mod turn;

pub use dead_ends::Pocket;
pub use kind::Kind;
pub use maze::{Cell, Maze, Point};
pub use observation::{Observation, Pellet, SeenPac, SUPER_VALUE};
pub use order::{Order, Orders};
pub use pac::Pac;
pub use state::{State, TEAM};
pub use turn::LAST_TURN;

pub(crate) use maze::{CellSet, ARENA_CELLS};
pub(crate) use order::MAX_IDS;
pub(crate) use pac::{COOLDOWN, SPEED_TURNS};
pub(crate) use route::route;
pub(crate) use state::{PacSet, SLOTS};
pub(crate) use turn::{Step, Turn};
