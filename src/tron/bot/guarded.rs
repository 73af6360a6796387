//! A bot behind the safety net, which is how the programs and the arena run one.

use super::greedy::Greedy;
use super::strategy::{clock, Bot};
use super::tracker::Tracker;
use crate::common::{attempt, Clock, SafetyNet, Settings};
use crate::tron::rules::{Action, Observation, Seat};
use std::time::Instant;

pub(crate) struct Guarded {
    net: SafetyNet<Box<dyn Bot>>,
    tracker: Tracker,
    pub clock: Clock,
}

impl Guarded {
    pub fn new(
        make: impl Fn(&Settings) -> Box<dyn Bot> + 'static,
        settings: Settings,
        seat: Seat,
    ) -> Guarded {
        let clock = clock(&settings);
        let net = SafetyNet::new(Box::new(move || make(&settings)));
        Guarded { net, tracker: Tracker::new(seat), clock }
    }

    /// Plays a turn whose input began to arrive at `started`. After a panic, it also returns a
    /// line for stderr.
    pub fn answer(
        &mut self,
        observation: &Observation,
        started: Instant,
    ) -> (Action, Option<String>) {
        self.tracker.observe(observation);
        let (me, meter) = (self.tracker.me(), self.clock.start_turn(started));
        meter.enter("decide");
        let action = self.tracker.playable().and_then(|state| {
            let decided = self.net.call(|bot| bot.decide(&state, me, meter));
            // Users edit greedy too, so it gets no more trust than the bot.
            let fallback = || attempt(|| Greedy.decide(&state, me, meter)).ok();
            decided.or_else(fallback).or_else(|| state.sound_actions(me).first().copied())
        });
        (action.unwrap_or(self.tracker.last_resort()), self.net.end_turn())
    }

    /// Searches a turn whose action is fixed, and gives its plans if it `tells` them. An error is
    /// the line about a panic.
    #[cfg(not(bundled))]
    pub fn think(
        &mut self,
        observation: &Observation,
        tells: bool,
    ) -> Result<Vec<super::Plan>, String> {
        self.tracker.observe(observation);
        let (me, meter) = (self.tracker.me(), self.clock.start_turn(Instant::now()));
        let plans = self.tracker.playable().and_then(|state| {
            self.net.call(|bot| {
                if tells {
                    return bot.thoughts(&state, me, meter);
                }
                bot.decide(&state, me, meter);
                Vec::new()
            })
        });
        self.net.end_turn().map_or(Ok(plans.unwrap_or_default()), Err)
    }

    /// Lives through a turn whose action is fixed.
    pub fn follow(&mut self, observation: &Observation) {
        self.tracker.observe(observation);
        self.clock.start_turn(Instant::now());
        self.net.end_turn();
    }
}
