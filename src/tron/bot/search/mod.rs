//! The strategy `search`. On one fitted evaluation it runs Monte Carlo tree search in a crowd and
//! alpha-beta in a duel, mixes its play at close quarters, and plans its fill once nobody can reach it.

mod chambers;
mod crowd;
mod duel;
pub(crate) mod evaluation;
pub(crate) mod features;
mod fill;
mod inspect;
mod lanes;
pub(crate) mod network;
mod options;
mod reach;
mod standoff;
mod table;
mod territory;
#[cfg(test)]
mod tests;
mod weights;

use super::{Bot, Strategy};
use crate::common::{parameters, Meter, Rng, Settings};
use crate::tron::rules::{Action, Cells, State};
use crowd::Crowd;
use duel::{Duel, Memory};
use evaluation::{chance, Evaluator, CERTAIN};
use fill::Fill;
use standoff::Standoff;

parameters! {
    /// The numbers of the search. Those of the evaluation are fitted, and stand in `weights`.
    Parameters {
        /// How keen a drone in a crowd is on the actions that it has tried least.
        curiosity = 0.03, 0.005, 0.3;
        /// How much a drone in a crowd cares for a small chance over none.
        hope = 0.3, 0.0, 1.0;
        /// The distance within which a duel is solved as a simultaneous game.
        standoff_range = 2.0, 0.0, 8.0;
        /// The chance that a rival gives way at a contested cell, until it has been seen not to.
        trust = 0.8, 0.0, 1.0;
        /// A rival is not trusted to give way where that leaves us a chance above this.
        cornered = 0.9, 0.5, 1.0;
        /// The chance that a trial fill shoots into a pocket that it faces.
        raid = 0.05, 0.0, 0.5;
    }
}

pub(super) const STRATEGY: Strategy = Strategy {
    name: "search",
    parameters: &[Parameters::DECLARED],
    make: |settings| Box::new(Search::new(settings, Evaluator::default())),
};

/// Which search a turn calls for, with the id of a duel's rival.
#[derive(Clone, Copy)]
enum Phase {
    Alone,
    Crowd,
    Duel(usize),
    Standoff(usize),
}

impl Phase {
    fn of(state: &State, me: usize, parameters: &Parameters) -> Phase {
        let distance = |id: usize| state.drones[id].cell.distance(state.drones[me].cell) as f32;
        match state.living().find(|&id| id != me && !reach::is_alone(state, me)) {
            None => Phase::Alone,
            Some(_) if state.living().count() > 2 => Phase::Crowd,
            Some(rival) if distance(rival) <= parameters.standoff_range => Phase::Standoff(rival),
            Some(rival) => Phase::Duel(rival),
        }
    }
}

pub(crate) struct Search {
    evaluator: Evaluator,
    parameters: Parameters,
    memory: Memory,
    crowd: Crowd,
    fill: Fill,
    rng: Rng,
    /// The cells that both drones could enter in the last turn, if it was a standoff.
    contested: Cells,
}

impl Search {
    pub fn new(settings: &Settings, evaluator: Evaluator) -> Search {
        Search {
            evaluator,
            parameters: Parameters::new(settings),
            memory: Memory::new(),
            crowd: Crowd::default(),
            fill: Fill::default(),
            rng: Rng::new(settings.seed.unwrap_or_default()),
            contested: Cells::EMPTY,
        }
    }

    /// The action, and our chance of coming first; a drone that is alone makes no estimate.
    pub fn think(&mut self, state: &State, me: usize, meter: &mut Meter) -> (Action, Option<f32>) {
        self.memory.next_turn();
        let contested = std::mem::take(&mut self.contested);
        if state.living().any(|id| id != me && contested.contains(state.drones[id].cell)) {
            self.parameters.trust = 0.0;
        }
        match Phase::of(state, me, &self.parameters) {
            Phase::Alone => (self.fill.advance(state, me, &self.parameters, &mut self.rng, meter), None),
            Phase::Crowd => {
                let best = self.crowd.search(state, me, &self.evaluator, &self.parameters, &mut self.rng, meter);
                (best.action, Some(best.chance))
            }
            Phase::Duel(rival) => {
                let (action, score) = self.duel(me, rival, meter).deepen(state);
                (action, Some(chance(score)))
            }
            Phase::Standoff(rival) => self.stand_off(state, me, rival, meter),
        }
    }

    fn duel<'a>(&'a mut self, me: usize, rival: usize, meter: &'a mut Meter) -> Duel<'a> {
        Duel { evaluator: &self.evaluator, memory: &mut self.memory, meter, me, rival }
    }

    fn stand_off(&mut self, state: &State, me: usize, rival: usize, meter: &mut Meter) -> (Action, Option<f32>) {
        let around = |id: usize| Cells::of(state.drones[id].cell).spread();
        self.contested = around(me) & around(rival) & state.free;
        let standoff = Standoff::search(&mut self.duel(me, rival, meter), state);
        let (shares, chance) = standoff.solve(self.parameters.trust, self.parameters.cornered);
        // Chances cannot tell a quick win from a slow one, nor a slow loss from a quick one.
        let safest = (0..standoff.ours.len()).max_by_key(|&row| standoff.floor(row)).unwrap_or(0);
        let is_settled = standoff.floor(safest) > CERTAIN || chance == 0.0;
        (standoff.ours[if is_settled { safest } else { self.rng.weighted(&shares) }], Some(chance))
    }
}

impl Bot for Search {
    fn decide(&mut self, state: &State, me: usize, meter: &mut Meter) -> Action {
        self.think(state, me, meter).0
    }
}
