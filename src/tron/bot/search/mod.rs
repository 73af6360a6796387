//! The strategy `search`. On one fitted evaluation it runs Monte Carlo tree search in a crowd and
//! alpha-beta in a duel, mixes its play at close quarters, and plans its fill once it is alone.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod chambers;
mod crowd;
mod duel;
pub(crate) mod evaluation;
pub(crate) mod features;
mod fill;
mod inspect;
mod lanes;
pub(crate) mod layer;
mod matrix_game;
pub(crate) mod network;
mod options;
mod parameters;
mod phase;
mod standoff;
mod territory;
#[cfg(test)]
mod tests;
mod transpositions;
mod weights;

use super::{Bot, Strategy};
use crate::common::{Meter, Rng, Settings};
use crate::tron::rules::{Action, Cells, State};
use crowd::Crowd;
use duel::{Duel, Memory};
use evaluation::{chance, Evaluator, CERTAIN};
use fill::Fill;
use parameters::Parameters;
use phase::Phase;
use standoff::Standoff;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "search",
    parameters: &[Parameters::DECLARED],
    make: |settings| Box::new(Search::new(settings, Evaluator::default())),
};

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
        let parameters = Parameters::new(settings);
        Search {
            evaluator,
            parameters,
            memory: Memory::new(),
            crowd: Crowd::new(parameters),
            fill: Fill::new(parameters),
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
            Phase::Alone => (self.fill.advance(state, me, &mut self.rng, meter), None),
            Phase::Crowd => {
                let best = self.crowd.search(state, me, &self.evaluator, &mut self.rng, meter);
                (best.action, Some(best.chance))
            }
            Phase::Duel(rival) => {
                let (action, score) = self.duel(me, rival, meter).deepen(state);
                (action, Some(chance(score)))
            }
            Phase::Standoff(rival) => {
                let standoff = Standoff::search(&mut self.duel(me, rival, meter), state);
                let around = |id: usize| Cells::of(state.drones[id].cell).spread();
                self.contested = around(me) & around(rival) & state.free;
                let (action, chance) = self.settle(&standoff);
                (action, Some(chance))
            }
        }
    }

    fn duel<'a>(&'a mut self, me: usize, rival: usize, meter: &'a mut Meter) -> Duel<'a> {
        Duel { evaluator: &self.evaluator, memory: &mut self.memory, meter, me, rival }
    }

    fn settle(&mut self, standoff: &Standoff) -> (Action, f32) {
        let (mix, chance) = standoff.solve(self.parameters.trust, self.parameters.cornered);
        // Chances cannot tell a quick win from a slow one, nor a slow loss from a quick one.
        let rows = 0..standoff.ours.len();
        let safest = rows.max_by_key(|&row| standoff.worst_case(row)).unwrap_or(0);
        let is_decided = standoff.worst_case(safest) > CERTAIN || chance == 0.0;
        let row = if is_decided { safest } else { self.rng.weighted(&mix) };
        (standoff.ours[row], chance)
    }
}

impl Bot for Search {
    fn decide(&mut self, state: &State, me: usize, meter: &mut Meter) -> Action {
        self.think(state, me, meter).0
    }
}
