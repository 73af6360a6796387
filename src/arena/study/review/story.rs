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

/// A class of causes, by which many games are summed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Kind {
    /// Its name in JSON.
    pub key: &'static str,
    pub title: &'static str,
}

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
    pub const fn new(key: &'static str, title: &'static str) -> Kind {
        Kind { key, title }
    }

    pub fn because(self, text: String) -> Cause {
        Cause { kind: self, text, pac: None }
    }

    /// A cause whose text goes on from `pac N`.
    pub fn because_pac(self, pac: usize, deed: String) -> Cause {
        Cause { kind: self, text: format!("pac {pac} {deed}"), pac: Some(pac) }
    }
}
