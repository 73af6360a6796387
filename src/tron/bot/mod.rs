//! The Tron bots.

mod greedy;
mod guarded;
pub(crate) mod search;
mod strategy;
#[cfg(test)]
mod tests;
mod thoughts;
mod tracker;

pub use strategy::Bot;
pub use thoughts::Plan;
pub use tracker::Tracker;

pub(crate) use guarded::Guarded;
pub(crate) use strategy::Strategy;

use super::rules::{Action, Observation, Seat};
use crate::common::{parse_strategy, Clock, Settings};
use std::time::Instant;

/// Each strategy lives in the module of its name. A bundle keeps only the ones that it needs.
pub(crate) const STRATEGIES: &[Strategy] = &[search::STRATEGY, greedy::STRATEGY];

/// One of our bots, with its tracker and its budget, for the length of a game. It has no safety
/// net.
pub struct Player {
    bot: Box<dyn Bot>,
    tracker: Tracker,
    clock: Clock,
}

impl Player {
    /// Builds the bot that a text such as `greedy` or `search:work=500,seed=1` names.
    pub fn new(strategy: &str, seat: Seat) -> Result<Player, String> {
        let (strategy, settings) = parse_strategy(STRATEGIES, strategy)?;
        Ok(Player::with(strategy, &settings, seat))
    }

    pub(crate) fn with(strategy: &Strategy, settings: &Settings, seat: Seat) -> Player {
        let clock = strategy::clock(settings);
        Player { bot: (strategy.make)(settings), tracker: Tracker::new(seat), clock }
    }

    /// Plays a turn whose input began to arrive at `started`.
    pub fn answer(&mut self, observation: &Observation, started: Instant) -> Action {
        self.tracker.observe(observation);
        match self.tracker.playable() {
            Some(state) => {
                self.bot.decide(&state, self.tracker.me(), self.clock.start_turn(started))
            }
            None => self.tracker.last_resort(),
        }
    }
}
