//! Which cells are whose, in the plain terms of a review.

use crate::tron::rules::{Cells, State, MAX_PLAYERS};

/// By drone: the free cells that it reaches before any other.
pub(super) fn territories(state: &State) -> [Cells; MAX_PLAYERS] {
    let mut fronts = state.drones.map(|drone| Cells::from_iter(drone.alive.then_some(drone.cell)));
    let (mut owned, mut open) = ([Cells::EMPTY; MAX_PLAYERS], state.free);
    while fronts != [Cells::EMPTY; MAX_PLAYERS] {
        fronts = fronts.map(|front| front.spread() & open);
        let (mut reached, mut tied) = (Cells::EMPTY, Cells::EMPTY);
        for front in fronts {
            tied = tied | (reached & front);
            reached = reached | front;
        }
        owned = std::array::from_fn(|id| owned[id] | (fronts[id] - tied));
        open = open - reached;
    }
    owned
}

/// The free cells that a drone can reach without a shot.
pub(super) fn room(state: &State, id: usize) -> Cells {
    Cells::of(state.drones[id].cell).flood(state.free) & state.free
}

/// Whether no other drone can reach its room without a shot.
pub(super) fn is_walled_off(state: &State, id: usize) -> bool {
    let others = state.living().filter(|&other| other != id).map(|other| state.drones[other].cell);
    Cells::from_iter(others).spread() & room(state, id) == Cells::EMPTY
}
