//! What a bot believes and what it plans, as plain data for `view` and `explain`. Never bundled.

use super::bot::Bot;
use super::rules::{Cell, Kind, Order, Pac};

pub(crate) use crate::common::inspect::Term;

/// A planner that can show its reasons. Each implements this in its own child module `inspect`.
pub(crate) trait Inspect: Bot {
    /// Asked after `observe`. A planner that sees everything has no belief.
    fn belief(&self) -> Option<Belief> {
        None
    }

    /// Asked after `decide` and before `played`: the plan that was chosen, and then, best first,
    /// the best plan for every other order of every pac.
    fn plans(&mut self) -> Vec<Plan>;

    /// Asked at the same time: a pac's fights, the likeliest first.
    fn fights(&self, _id: usize) -> Vec<Fight> {
        Vec::new()
    }

    /// Asked at the same time: the rules that decided a pac's order in place of the scores.
    fn rules(&self, _id: usize) -> Vec<String> {
        Vec::new()
    }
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
    /// The probability of each of [`Kind::FIGHTERS`].
    pub kind_odds: [f32; 3],
    pub speed_turns: u8,
    pub cooldown: u8,
}

/// One thing that the team could do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    /// A few words on where the plan comes from, such as `chosen` or `pac 2 goes left`. May be
    /// empty.
    pub note: String,
    pub routes: Vec<Route>,
    /// The terms add up to the plan's score. All plans of a turn have the same terms, in the same
    /// order.
    pub terms: Vec<Term>,
}

impl Plan {
    pub fn score(&self) -> f32 {
        self.terms.iter().map(|term| term.value).sum()
    }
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

/// One of our pacs against one state that an enemy may be in, as a game of simultaneous moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fight {
    pub enemy: usize,
    pub foe: Pac,
    /// The probability of that state.
    pub chance: f32,
    /// Each side's orders, with its mixed strategy.
    pub ours: Vec<(Order, f32)>,
    pub theirs: Vec<(Order, f32)>,
    /// Whether our order was drawn from that mix. Otherwise it only serves to foretell the enemy's.
    pub is_drawn_from: bool,
    /// By our order, then by the enemy's.
    pub outcomes: Vec<Vec<Outcome>>,
}

/// What a pair of orders brings our pac.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// In pellets.
    pub payoff: f32,
    /// The chance that it is eaten in this turn, and that it is left where it cannot get away.
    pub death: f32,
    pub trap: f32,
}

impl Fight {
    /// Whether any pair of orders is worth a tenth of a pellet to either side.
    pub fn has_stakes(&self) -> bool {
        self.outcomes.iter().flatten().any(|outcome| outcome.payoff.abs() > 0.1)
    }
}
