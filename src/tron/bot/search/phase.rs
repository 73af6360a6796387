//! Which search a turn calls for.

use super::parameters::Parameters;
use crate::tron::rules::State;

/// With no more trail cells than this, no move can shut a drone in.
const OPENING_CELLS: u32 = 6;
/// From further apart than this, no first move is much better than another.
const OPENING_DISTANCE: usize = 4;

/// The phases of two drones hold the rival's id.
#[derive(Clone, Copy)]
pub(super) enum Phase {
    /// No rival is left. Our referee ends the game before this, but another may go on.
    Alone,
    Crowd,
    Duel(usize),
    Standoff(usize),
    /// A duel starts with each drone the other's mirror image. Two bots that think alike would keep
    /// it so, and draw, so the first moves are random.
    Opening(usize),
}

impl Phase {
    pub fn of(state: &State, me: usize, parameters: &Parameters) -> Phase {
        let distance = |id: usize| state.drones[id].cell.distance(state.drones[me].cell) as f32;
        match state.living().find(|&id| id != me) {
            None => Phase::Alone,
            Some(_) if state.living().count() > 2 => Phase::Crowd,
            Some(rival) if distance(rival) <= parameters.standoff_range => Phase::Standoff(rival),
            Some(rival) if is_opening(state, me, rival) => Phase::Opening(rival),
            Some(rival) => Phase::Duel(rival),
        }
    }
}

/// Whether a duel has just begun, with the drones far apart.
fn is_opening(state: &State, me: usize, rival: usize) -> bool {
    state.filled() <= OPENING_CELLS
        && state.drones[me].cell.distance(state.drones[rival].cell) > OPENING_DISTANCE
}
