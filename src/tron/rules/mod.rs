//! The rules: the torus, the drones, their actions, and one turn of the true state.

mod cell;
mod cells;
mod observation;
mod state;

pub use cell::{Cell, Heading, HEIGHT, WIDTH};
pub use observation::{Observation, Seat};
pub use state::{Action, Drone, State, MAX_PLAYERS};

pub(crate) use cell::{AREA, CELL_SLOTS};
pub(crate) use cells::Cells;
pub(crate) use state::{Actions, Cleared, CHARGES, MIN_PLAYERS};
