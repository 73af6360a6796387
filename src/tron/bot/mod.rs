//! The Tron bots.

mod belief;
mod greedy;
pub(crate) mod search;
#[cfg(test)]
mod tests;

pub(crate) use belief::Belief;

use super::rules::{Action, Observation, Seat, State};
use crate::common::{self, parse_strategy, Budget, Meter, Settings};
use std::time::{Duration, Instant};

/// The arena allows 100 ms, and has been seen to pause a bot for 20.
const DEFAULT_BUDGET: Budget = Budget::Time(Duration::from_millis(80));

/// A bot need not be told what was played: in Tron the next observation shows it.
pub(crate) trait Bot: Send {
    /// Chooses for drone `me`, which has a sound action.
    fn decide(&mut self, state: &State, me: usize, meter: &mut Meter) -> Action;
}

pub(crate) type Strategy = common::Strategy<fn(&Settings) -> Box<dyn Bot>>;

/// Each strategy lives in the module of its name. A bundle keeps only the ones that it needs.
pub(crate) const STRATEGIES: &[Strategy] = &[search::STRATEGY, greedy::STRATEGY];

/// One of our bots, with its belief and its budget, for the length of a game.
pub struct Player {
    bot: Box<dyn Bot>,
    belief: Belief,
    budget: Budget,
}

impl Player {
    /// Builds the bot that a text such as `greedy` or `search:work=500,seed=1` names.
    pub fn new(strategy: &str, seat: Seat) -> Result<Player, String> {
        let (strategy, settings) = parse_strategy(STRATEGIES, strategy)?;
        Ok(Player::with(strategy, &settings, seat))
    }

    pub(crate) fn with(strategy: &Strategy, settings: &Settings, seat: Seat) -> Player {
        let budget = settings.budget.unwrap_or(DEFAULT_BUDGET);
        Player { bot: (strategy.make)(settings), belief: Belief::new(seat), budget }
    }

    /// Plays a turn whose input began to arrive at `started`.
    pub fn answer(&mut self, observation: &Observation, started: Instant) -> Action {
        self.belief.observe(observation);
        match self.belief.playable() {
            Some(state) => self.bot.decide(&state, self.belief.me(), &mut Meter::new(self.budget, started)),
            None => self.belief.last_resort(),
        }
    }

    /// Lives through a turn whose action is fixed.
    pub(crate) fn follow(&mut self, observation: &Observation) {
        self.belief.observe(observation);
    }
}
