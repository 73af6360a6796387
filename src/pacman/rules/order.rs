//! What a player tells its pacs.

use super::kind::Kind;
use super::maze::Point;

/// Pac ids in an input are below this. The arena's are below 5.
pub(crate) const MAX_IDS: usize = 16;

/// One pac's command. A pac without one stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Take a shortest path to a point, which may be a wall.
    Move(Point),
    /// Stand still, and move two cells in each of the next five turns.
    Speed,
    /// Stand still, and become one of [`Kind::FIGHTERS`] before anyone moves.
    Switch(Kind),
}

/// A player's orders for one turn, at most one a pac. They print as the line to answer with.
///
/// ```
/// use pellet_league::pacman::rules::{Order, Orders, Point};
///
/// let mut orders = Orders::default();
/// orders.set(1, Order::Speed);
/// orders.set(0, Order::Move(Point { x: 3, y: 7 }));
/// assert_eq!(orders.to_string(), "MOVE 0 3 7 | SPEED 1");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orders([Option<Order>; MAX_IDS]);

impl Orders {
    /// A pac's order, if it has one.
    pub fn get(&self, id: usize) -> Option<Order> {
        self.0.get(id).copied().flatten()
    }

    /// Gives a pac an order, in place of any earlier one. It panics for an id that no input can
    /// have.
    pub fn set(&mut self, id: usize, order: Order) {
        self.0[id] = Some(order);
    }

    /// Each order with its pac's id.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Order)> + '_ {
        self.0.iter().enumerate().filter_map(|(id, order)| Some((id, (*order)?)))
    }
}
