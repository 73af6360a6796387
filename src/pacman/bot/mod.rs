//! The Pac-Man bots.

mod attacker;
mod greedy;
mod guarded;
mod rollout;
pub(crate) mod search;
mod strategy;
pub(crate) mod thoughts;
mod tracker;

pub use rollout::rollout_orders;
pub use strategy::Bot;
pub use thoughts::{Plan, Thoughts};
pub use tracker::Tracker;

pub(crate) use guarded::Guarded;
pub(crate) use strategy::Strategy;

use super::rules::{Maze, Observation, Orders};
use crate::common::{parse_strategy, Clock, Settings};
use std::sync::Arc;
use std::time::Instant;
use strategy::clock;

/// Each strategy lives in the module of its name. A bundle keeps only the ones that it needs.
pub(crate) const STRATEGIES: &[Strategy] =
    &[search::STRATEGY, greedy::STRATEGY, attacker::STRATEGY];

/// One of our bots, with its budget, for the length of a game. It has no safety net.
pub struct Player {
    bot: Box<dyn Bot>,
    clock: Clock,
}

impl Player {
    /// Builds the bot that a text such as `greedy` or `search:work=500,seed=1` names.
    pub fn new(strategy: &str, maze: &Arc<Maze>) -> Result<Player, String> {
        let (strategy, settings) = parse_strategy(STRATEGIES, strategy)?;
        Ok(Player::with(strategy, &settings, maze))
    }

    pub(crate) fn with(strategy: &Strategy, settings: &Settings, maze: &Arc<Maze>) -> Player {
        Player { bot: (strategy.make)(maze, settings), clock: clock(settings) }
    }

    /// Plays a turn whose input began to arrive at `started`.
    pub fn answer(&mut self, observation: &Observation, started: Instant) -> Orders {
        self.bot.observe(observation);
        let orders = self.bot.decide(self.clock.start_turn(started));
        self.bot.played(&orders);
        orders
    }
}
