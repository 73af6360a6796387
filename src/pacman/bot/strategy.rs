//! What a bot is, and how long it may think.

use crate::common::{self, Budget, Meter, Settings};
use crate::pacman::rules::{Maze, Observation, Orders};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The arena allows 50 ms, and pauses a bot at random for up to about 10.
pub(crate) const DEFAULT_BUDGET: Budget = Budget::Time(Duration::from_millis(40));
/// The first turn has 1000 ms in place of 50.
pub(crate) const FIRST_TURN_FACTOR: u32 = 20;

/// A Pac-Man bot, ours or yours. In each turn it gets these three calls, in this order.
pub trait Bot: Send {
    /// Takes in the turn's input.
    fn observe(&mut self, observation: &Observation);
    /// Chooses the turn's orders. A search should stop when [`Meter::used`] reaches 1.
    fn decide(&mut self, meter: &mut Meter) -> Orders;
    /// Learns what was played. In a replay, or after a panic, that is not what it decided.
    fn played(&mut self, _orders: &Orders) {}
    /// Tells `explain` and `view` why it decided as it did. It is asked between `decide` and
    /// `played`, never in a game, and stays out of a submission.
    #[cfg(not(bundled))]
    fn thoughts(&mut self) -> super::Thoughts {
        super::Thoughts::default()
    }
}

pub(crate) type Strategy = common::Strategy<fn(&Arc<Maze>, &Settings) -> Box<dyn Bot>>;

/// Hands out each turn's budget.
pub(super) struct Clock {
    budget: Budget,
    is_first_turn: bool,
}

impl Clock {
    pub fn new(settings: &Settings) -> Clock {
        Clock { budget: settings.budget.unwrap_or(DEFAULT_BUDGET), is_first_turn: true }
    }

    /// The meter of the next turn, whose input began to arrive at `started`.
    pub fn start_turn(&mut self, started: Instant) -> Meter {
        let factor = if std::mem::take(&mut self.is_first_turn) { FIRST_TURN_FACTOR } else { 1 };
        Meter::new(self.budget.times(factor), started)
    }
}
