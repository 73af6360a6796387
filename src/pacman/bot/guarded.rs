//! A bot behind the safety net, which is how the programs and the arena run one.

use super::greedy::Greedy;
use super::strategy::{clock, Bot};
use crate::common::{attempt, Budget, Clock, Meter, SafetyNet, Settings};
use crate::pacman::rules::{Maze, Observation, Order, Orders};
use std::sync::Arc;
use std::time::Instant;

pub(crate) struct Guarded {
    maze: Arc<Maze>,
    net: SafetyNet<Box<dyn Bot>>,
    /// Answers the turns in which the bot panics. It follows the game from the first of them.
    fallback: Option<Greedy>,
    pub clock: Clock,
}

impl Guarded {
    pub fn new(
        make: impl Fn(&Arc<Maze>, &Settings) -> Box<dyn Bot> + 'static,
        settings: Settings,
        maze: Arc<Maze>,
    ) -> Guarded {
        Guarded {
            maze: Arc::clone(&maze),
            clock: clock(&settings),
            net: SafetyNet::new(Box::new(move || make(&maze, &settings))),
            fallback: None,
        }
    }

    /// Plays a turn whose input began to arrive at `started`. After a panic, it also returns a
    /// line for stderr.
    pub fn answer(
        &mut self,
        observation: &Observation,
        started: Instant,
    ) -> (Orders, Option<String>) {
        let meter = self.clock.start_turn(started);
        let decided = self.net.call(|bot| {
            meter.enter("observe");
            bot.observe(observation);
            meter.enter("decide");
            bot.decide(meter)
        });
        let mut orders = decided;
        if decided.is_none() || self.fallback.is_some() {
            // Users edit greedy too, so it gets no more trust than the bot.
            orders = attempt(|| self.fall_back(observation, decided)).ok().or(decided);
        }
        let orders = orders.unwrap_or_else(|| self.stand_still(observation));
        self.net.call(|bot| bot.played(&orders));
        (orders, self.net.end_turn())
    }

    /// Lives through a turn whose orders are fixed. The least search keeps its plans in step.
    pub fn follow(&mut self, observation: &Observation, orders: &Orders) {
        self.clock.start_turn(Instant::now());
        self.net.call(|bot| {
            bot.observe(observation);
            bot.decide(&mut Meter::new(Budget::Work(1), Instant::now()));
            bot.played(orders);
        });
        self.net.end_turn();
    }

    /// Searches a turn whose orders are fixed, and gives its thoughts if it `tells` them. An error
    /// is the line about a panic.
    #[cfg(not(bundled))]
    pub fn think(
        &mut self,
        observation: &Observation,
        orders: &Orders,
        tells: bool,
    ) -> Result<super::Thoughts, String> {
        let meter = self.clock.start_turn(Instant::now());
        let thoughts = self.net.call(|bot| {
            bot.observe(observation);
            bot.decide(meter);
            tells.then(|| bot.thoughts())
        });
        self.net.call(|bot| bot.played(orders));
        self.net.end_turn().map_or(Ok(thoughts.flatten().unwrap_or_default()), Err)
    }

    /// Takes the fallback through a turn. It decides only if the bot has not.
    fn fall_back(&mut self, observation: &Observation, decided: Option<Orders>) -> Orders {
        let fallback = self.fallback.get_or_insert_with(|| Greedy::new(&self.maze));
        fallback.observe(observation);
        let orders = decided.unwrap_or_else(|| fallback.decide(&mut self.clock.meter));
        fallback.played(&orders);
        orders
    }

    fn stand_still(&self, observation: &Observation) -> Orders {
        let mut orders = Orders::default();
        for seen in observation.mine() {
            orders.set(seen.id, Order::Move(self.maze.point(seen.pac.cell)));
        }
        orders
    }
}
