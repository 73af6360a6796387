//! The strategy `attacker`: `search`, but for any prey in reach, which it goes for whatever the
//! risk. It is a rival to test and to fit against.

use super::search;
use super::strategy::{Bot, Strategy};
use crate::common::Meter;
use crate::pacman::rules::{Maze, Observation, Order, Orders};
use std::sync::Arc;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "attacker",
    parameters: search::STRATEGY.parameters,
    #[cfg(not(bundled))]
    removed: search::STRATEGY.removed,
    weights: search::STRATEGY.weights,
    make: |maze, settings| {
        let search = (search::STRATEGY.make)(maze, settings);
        Box::new(Attacker { maze: Arc::clone(maze), search, attacks: Orders::default() })
    },
};

struct Attacker {
    maze: Arc<Maze>,
    search: Box<dyn Bot>,
    attacks: Orders,
}

impl Bot for Attacker {
    fn observe(&mut self, observation: &Observation) {
        self.search.observe(observation);
        self.attacks = Orders::default();
        for hunter in observation.mine() {
            for prey in observation.enemies().filter(|seen| hunter.pac.kind.beats(seen.pac.kind)) {
                if self.maze.distance(hunter.pac.cell, prey.pac.cell) <= hunter.pac.reach() {
                    self.attacks.set(hunter.id, Order::Move(self.maze.point(prey.pac.cell)));
                }
            }
        }
    }

    fn decide(&mut self, meter: &mut Meter) -> Orders {
        let mut orders = self.search.decide(meter);
        self.attacks.iter().for_each(|(id, attack)| orders.set(id, attack));
        orders
    }

    fn played(&mut self, orders: &Orders) {
        self.search.played(orders);
    }
}
