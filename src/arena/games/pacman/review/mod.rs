//! Why a Pac-Man game turned.

mod deaths;
mod decline;
mod history;
mod playouts;
mod races;
mod stalls;

pub(crate) use history::History;
pub(crate) use playouts::Playouts;

use crate::arena::base::Event;
use crate::arena::study::review::{Cause, Incident, Story};
use std::ops::RangeInclusive;

impl Story for History {
    fn events(&self, turn: usize) -> Vec<Event> {
        self.turn(turn).events.clone()
    }

    fn incidents(&self) -> Vec<Incident> {
        [deaths::find(self), stalls::find(self), races::find(self)].concat()
    }

    fn decline(&self, player: usize, turns: RangeInclusive<usize>) -> Cause {
        decline::cause(self, player, turns)
    }
}
