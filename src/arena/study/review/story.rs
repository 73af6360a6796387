//! What a review asks of each game.

use crate::arena::base::Event;
use std::ops::RangeInclusive;

/// A game that has been played again, and can say what went wrong in it. Turns count from 1.
pub(crate) trait Story {
    fn events(&self, turn: usize) -> Vec<Event>;
    /// The mishaps that can be told from the board alone. Of those that end in one turn, the
    /// earlier in the list takes the blame.
    fn incidents(&self) -> Vec<Incident>;
    /// Why a player's chance fell in turns that no incident accounts for.
    fn decline(&self, player: usize, turns: RangeInclusive<usize>) -> Cause;
}

/// A class of causes, by which many games are summed up. It holds its key in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Kind(pub &'static str);

#[derive(Clone, Debug)]
pub(crate) struct Cause {
    pub kind: Kind,
    pub text: String,
    /// The pac whose order is in question.
    pub pac: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Incident {
    /// Whom it befell.
    pub player: usize,
    /// From the decision that is to blame, to its outcome.
    pub turns: RangeInclusive<usize>,
    pub cause: Cause,
    /// Whether it is told however little it cost.
    pub is_notable: bool,
}

impl Kind {
    /// What it is called wherever it is shown.
    pub fn name(self) -> String {
        self.0.replace('_', " ")
    }

    /// A cause whose text begins with this name.
    pub fn because(self, details: String) -> Cause {
        Cause { kind: self, text: format!("{}: {details}", self.name()), pac: None }
    }

    /// A cause whose details go on from `pac N`.
    pub fn because_pac(self, pac: usize, deed: String) -> Cause {
        Cause { pac: Some(pac), ..self.because(format!("pac {pac} {deed}")) }
    }
}
