//! What a bot is, and how long it may think.

use crate::common::{self, Budget, Clock, Meter, Settings};
use crate::tron::rules::{Action, State};
use std::time::Duration;

/// The arena allows 100 ms, and has been seen to pause a bot for 20.
pub(super) const DEFAULT_BUDGET: Budget = Budget::Time(Duration::from_millis(80));

/// A Tron bot, ours or yours. It need not be told what was played: the next state shows that.
pub trait Bot: Send {
    /// Chooses for drone `me`, which has a [sound](State::is_sound) action: a trapped drone is not
    /// asked. `state` is the [`Tracker`](super::Tracker)'s. A search should stop when
    /// [`Meter::used`] reaches 1.
    fn decide(&mut self, state: &State, me: usize, meter: &mut Meter) -> Action;
    /// Thinks as `decide` does, and tells `explain` and `view` the plans that it weighed, the
    /// chosen one first. It is asked in place of `decide`, never in a game, and stays out of a
    /// submission.
    #[cfg(not(bundled))]
    fn thoughts(&mut self, _state: &State, _me: usize, _meter: &mut Meter) -> Vec<super::Plan> {
        Vec::new()
    }
}

pub(crate) type Strategy = common::Strategy<fn(&Settings) -> Box<dyn Bot>>;

/// The first turn is no longer than the others.
pub(super) fn clock(settings: &Settings) -> Clock {
    Clock::new(settings, DEFAULT_BUDGET, 1)
}
