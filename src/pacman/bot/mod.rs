//! The Pac-Man bots.

mod greedy;
pub(crate) mod search;

use super::rules::{Maze, Observation, Orders};
use crate::common::{self, parse_strategy, Budget, Meter, Settings};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The arena allows 50 ms, and pauses a bot at random for up to about 10.
const DEFAULT_BUDGET: Budget = Budget::Time(Duration::from_millis(40));
/// The first turn has 1000 ms in place of 50.
pub(crate) const FIRST_TURN_FACTOR: u32 = 20;

/// A bot observes, decides, and is told what was played, which in a replay is not what it decided.
pub(crate) trait Bot: Send {
    fn observe(&mut self, observation: &Observation);
    fn decide(&mut self, meter: &mut Meter) -> Orders;
    fn played(&mut self, orders: &Orders);
}

pub(crate) type Strategy = common::Strategy<fn(&Arc<Maze>, &Settings) -> Box<dyn Bot>>;

/// Each strategy lives in the module of its name. A bundle keeps only the ones that it needs.
pub(crate) const STRATEGIES: &[Strategy] = &[search::STRATEGY, greedy::STRATEGY];

/// One of our bots, with its budget, for the length of a game.
pub struct Player {
    bot: Box<dyn Bot>,
    budget: Budget,
    is_first_turn: bool,
}

impl Player {
    /// Builds the bot that a text such as `greedy` or `search:work=500,seed=1` names.
    pub fn new(strategy: &str, maze: &Arc<Maze>) -> Result<Player, String> {
        let (strategy, settings) = parse_strategy(STRATEGIES, strategy)?;
        Ok(Player::with(strategy, &settings, maze))
    }

    pub(crate) fn with(strategy: &Strategy, settings: &Settings, maze: &Arc<Maze>) -> Player {
        let budget = settings.budget.unwrap_or(DEFAULT_BUDGET);
        Player { bot: (strategy.make)(maze, settings), budget, is_first_turn: true }
    }

    /// Plays a turn whose input began to arrive at `started`.
    pub fn answer(&mut self, observation: &Observation, started: Instant) -> Orders {
        let factor = if std::mem::take(&mut self.is_first_turn) { FIRST_TURN_FACTOR } else { 1 };
        self.bot.observe(observation);
        let orders = self.bot.decide(&mut Meter::new(self.budget.times(factor), started));
        self.bot.played(&orders);
        orders
    }

    /// Lives through a turn whose orders are fixed. The least search keeps its plans in step.
    pub(crate) fn follow(&mut self, observation: &Observation, orders: &Orders) {
        self.is_first_turn = false;
        self.bot.observe(observation);
        self.bot.decide(&mut Meter::new(Budget::Work(1), Instant::now()));
        self.bot.played(orders);
    }
}
