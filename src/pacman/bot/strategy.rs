//! What a bot is, and how long it may think.

use crate::common::{self, Budget, Clock, Meter, Settings};
use crate::pacman::rules::{Maze, Observation, Orders};
use std::sync::Arc;
use std::time::Duration;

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

pub(super) fn clock(settings: &Settings) -> Clock {
    Clock::new(settings, DEFAULT_BUDGET, FIRST_TURN_FACTOR)
}
