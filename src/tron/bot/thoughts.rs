//! What a bot plans, as plain data for `view` and `explain`.

use crate::common::Term;
use crate::tron::rules::{Action, Cell};

/// One thing that the drone could do, for [`Bot::thoughts`](super::Bot::thoughts).
///
/// ```
/// use pellet_league::tron::{bot::Plan, rules::Action};
///
/// let plan = Plan::new(Action::Deploy).with_term("room", 112.0).with_note("breaks out");
/// assert_eq!(plan.score(), 112.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub(crate) action: Action,
    pub(crate) note: String,
    pub(crate) cells: Vec<Cell>,
    pub(crate) terms: Vec<Term>,
}

impl Plan {
    /// The plan that starts with this action.
    pub fn new(action: Action) -> Plan {
        Plan { action, note: String::new(), cells: Vec::new(), terms: Vec::new() }
    }

    /// Gives the cells that the drone expects to enter, starting with the one that it stands on.
    pub fn with_route(self, cells: impl IntoIterator<Item = Cell>) -> Plan {
        Plan { cells: cells.into_iter().collect(), ..self }
    }

    /// Adds a part of the score, under a word or two for its column.
    pub fn with_term(mut self, name: &str, value: f32) -> Plan {
        self.terms.push(Term::new(name, value));
        self
    }

    /// Gives a few words on how it was judged, such as `depth 7`.
    pub fn with_note(self, note: impl Into<String>) -> Plan {
        Plan { note: note.into(), ..self }
    }

    /// The sum of its terms.
    pub fn score(&self) -> f32 {
        self.terms.iter().map(|term| term.value).sum()
    }
}
