//! The value of a true position: the final margin that its features foretell, and the win chance
//! that follows. The fit's critic learns their weights from each batch of its games, and
//! `fit-chance` from records.

mod claims;
mod danger;
mod itinerary;
mod position;
mod prospects;

pub(super) use danger::{Danger, DeadEnds};
pub(super) use itinerary::Itinerary;
pub(super) use position::{share_left, Position, FEATURES};
pub(super) use prospects::Prospects;
