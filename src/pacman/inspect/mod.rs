//! What a bot believes and what it plans, as plain data for `view` and `explain`. Never bundled.

use super::bot::Bot;
use super::rules::{Cell, Kind, Order};

pub(crate) use crate::common::inspect::Term;

/// A planner that can show its reasons. Each implements this in its own child module `inspect`.
pub(crate) trait Inspect: Bot {
    /// Asked after `observe`. A planner that sees everything has no belief.
    fn belief(&self) -> Option<Belief> {
        None
    }

    /// Asked after `decide` and before `played`: the plan that was chosen, then a few others that were weighed.
    fn plans(&mut self) -> Vec<Plan>;
}

/// What a bot makes of the cells that it cannot see.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Belief {
    /// The probability of a pellet, by cell index.
    pub pellets: Vec<f32>,
    /// The enemies that may be alive.
    pub enemies: Vec<Enemy>,
}

/// An enemy pac, seen or not. Its type and timers are the likeliest ones.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Enemy {
    pub id: usize,
    /// The probability that it stands there, by cell index.
    pub cloud: Vec<f32>,
    pub kind: Kind,
    pub speed_turns: u8,
    pub cooldown: u8,
}

/// One thing that the team could do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    /// A few words on where the plan comes from, such as `chosen` or `pac 2 goes left`. May be empty.
    pub note: String,
    pub routes: Vec<Route>,
    /// The terms add up to the plan's score. All plans of a turn have the same terms, in the same order.
    pub terms: Vec<Term>,
}

/// One pac's part in a plan.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    pub id: usize,
    /// What the pac is told in this turn; without an order it stands still.
    pub order: Option<Order>,
    /// The cells that it walks through, starting with the one that it stands on.
    pub cells: Vec<Cell>,
}
