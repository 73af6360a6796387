//! Whether drones can still meet.

use crate::tron::rules::{Cells, State};

/// Whether no rival can ever touch a cell that drone `me` can, whatever both do with their charges.
pub(super) fn is_alone(state: &State, me: usize) -> bool {
    let ours = reach(state, me);
    state.living().all(|id| id == me || reach(state, id) & ours == Cells::EMPTY)
}

/// The cells that a drone can enter or clear.
fn reach(state: &State, id: usize) -> Cells {
    let drone = state.drones[id];
    let walked = Cells::of(drone.cell).flood(state.free);
    (0..drone.charges).fold(walked, |reached, _| (reached | reached.spread()).flood(state.free))
}
