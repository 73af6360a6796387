//! The actions that a search tries.

use crate::tron::rules::{Action, Heading, State};
use arrayvec::ArrayVec;

pub(super) type Options = ArrayVec<Action, 5>;

/// A trapped drone has one, which is fatal. Below the root, a drone shoots only at the next cell.
pub(super) fn options(state: &State, id: usize, is_root: bool) -> Options {
    let drone = &state.drones[id];
    let is_open = |heading: Heading| state.free.contains(drone.cell.next(heading));
    let mut actions = Options::from_iter(Heading::ALL.into_iter().filter(|&heading| is_open(heading)).map(Action::Go));
    if (is_root || !drone.heading.is_some_and(is_open)) && state.target(id).is_some() {
        actions.push(Action::Deploy);
    } else if actions.is_empty() {
        actions.push(Action::Go(drone.heading.unwrap_or(Heading::Up)));
    }
    actions
}
