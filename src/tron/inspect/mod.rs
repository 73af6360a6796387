//! What the bot plans, as plain data for `view` and `explain`. Never bundled.

use super::rules::{Action, Cell, State};
use crate::common::Meter;

pub(crate) use crate::common::inspect::Term;

/// A planner that can show its reasons. It implements this in its own child module `inspect`.
pub(crate) trait Inspect {
    /// Thinks as `decide` does, and gives a plan for each action that it weighed, the chosen one
    /// first.
    fn plans(&mut self, state: &State, me: usize, meter: &mut Meter) -> Vec<Plan>;
}

/// One thing that the drone could do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub action: Action,
    /// A few words on how it was judged, such as `depth 7`. May be empty.
    pub note: String,
    /// The cells that the drone expects to enter, starting with the one that it stands on.
    pub cells: Vec<Cell>,
    /// The terms add up to the plan's score. All plans of a turn have the same terms, in the same
    /// order.
    pub terms: Vec<Term>,
}
