//! The rules: the torus, the drones, their actions, and one turn of the true state.

mod cell;
mod cells;
mod observation;
mod state;

pub use cell::Heading;
pub use observation::{Observation, Seat};
pub use state::Action;

pub(crate) use cell::{Cell, CELL_SLOTS};
pub(crate) use cells::Cells;
pub(crate) use state::{Actions, Cleared, Drone, State};

pub(crate) const WIDTH: usize = 30;
pub(crate) const HEIGHT: usize = 15;
pub(crate) const AREA: usize = WIDTH * HEIGHT;
pub(crate) const MIN_PLAYERS: usize = 2;
pub(crate) const MAX_PLAYERS: usize = 4;
/// The helper bots that a drone starts with.
pub(crate) const CHARGES: u8 = 3;
