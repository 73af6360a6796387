//! The actions that a search tries.

use crate::tron::rules::{Action, Heading, State};
use arrayvec::ArrayVec;

/// Four headings and a shot.
pub(super) const MAX_OPTIONS: usize = 5;

pub(super) type Options = ArrayVec<Action, MAX_OPTIONS>;

/// A trapped drone has one, which is fatal. Below the root, a drone shoots only at the next cell.
pub(super) fn options(state: &State, id: usize, is_root: bool) -> Options {
    let drone = &state.drones[id];
    let is_open = |heading: Heading| state.free.contains(drone.cell.next(heading));
    let mut actions = Options::new();
    for heading in Heading::ALL {
        if is_open(heading) {
            actions.push(Action::Go(heading));
        }
    }
    let may_shoot = is_root || !drone.heading.is_some_and(is_open);
    if may_shoot && state.target(id).is_some() {
        actions.push(Action::Deploy);
    }
    if actions.is_empty() {
        actions.push(Action::Go(drone.heading.unwrap_or(Heading::Up)));
    }
    actions
}
