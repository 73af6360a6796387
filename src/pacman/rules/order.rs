//! What a player tells its pacs.

use super::{Kind, Point, MAX_IDS};

/// One pac's command. A pac without one stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// Take a shortest path to a point, which may be a wall.
    Move(Point),
    Speed,
    Switch(Kind),
}

/// A player's orders for one turn, at most one a pac. They print as the line to answer with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orders([Option<Order>; MAX_IDS]);

impl Orders {
    pub(crate) fn get(&self, id: usize) -> Option<Order> {
        self.0[id]
    }

    pub(crate) fn set(&mut self, id: usize, order: Order) {
        self.0[id] = Some(order);
    }

    /// Each order with its pac's id.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, Order)> + '_ {
        self.0.iter().enumerate().filter_map(|(id, order)| Some((id, (*order)?)))
    }
}
