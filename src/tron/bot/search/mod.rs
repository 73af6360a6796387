//! The strategy `search`. On one fitted evaluation it runs Monte Carlo tree search in a crowd and
//! alpha-beta in a duel, and mixes its play at close quarters.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod blend;
mod chambers;
mod crowd;
mod duel;
pub(crate) mod evaluation;
pub(crate) mod features;
mod forest;
mod history;
mod inspect;
pub(crate) mod lanes;
pub(crate) mod layer;
mod matrix_game;
pub(crate) mod network;
mod options;
mod parameters;
mod phase;
mod rival;
mod shape;
mod standoff;
mod territory;
#[cfg(test)]
mod tests;
mod transpositions;

use super::greedy::Greedy;
use super::{Bot, Strategy};
use crate::common::{Meter, Rng, Settings};
use crate::tron::rules::{Action, State, MAX_PLAYERS};
use crowd::Crowd;
use duel::{Duel, Memory};
use evaluation::{chance, score_of, Evaluator, SHIPPED};
use options::options;
use parameters::Parameters;
use phase::Phase;
use rival::RivalModel;
use standoff::Standoff;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "search",
    parameters: &[Parameters::DECLARED],
    #[cfg(not(bundled))]
    removed: "raid",
    weights: Some(&SHIPPED),
    make: |settings| Box::new(Search::new(settings, Evaluator::stored(settings.numbers(&SHIPPED)))),
};

pub(crate) struct Search {
    evaluator: Evaluator,
    parameters: Parameters,
    memory: Memory,
    crowd: Crowd,
    rng: Rng,
    rival_model: RivalModel,
}

impl Search {
    pub fn new(settings: &Settings, evaluator: Evaluator) -> Search {
        let parameters = Parameters::new(settings);
        Search {
            evaluator,
            parameters,
            memory: Memory::new(),
            crowd: Crowd::new(parameters),
            rng: Rng::new(settings.seed.unwrap_or_default()),
            rival_model: RivalModel::new(),
        }
    }

    /// The action, and our chance of coming first; the last drone left makes no estimate.
    pub fn think(&mut self, state: &State, me: usize, meter: &mut Meter) -> (Action, Option<f32>) {
        self.memory.next_turn();
        self.rival_model.observe(state);
        match Phase::of(state, me, &self.parameters) {
            Phase::Alone => (Greedy.decide(state, me, meter), None),
            Phase::Crowd => {
                self.crowd.plant(state, &self.evaluator);
                if options(state, me, true).len() > 1 {
                    self.crowd.grow(state, &self.evaluator, &mut self.rng, meter);
                }
                let (action, chance) = self.crowd.decision(state, me);
                (action, Some(chance))
            }
            Phase::Duel(rival) => {
                let (action, score) = self.duel(me, rival, meter).deepen(state);
                (action, Some(chance(score)))
            }
            Phase::Opening(_) => {
                let moves = options(state, me, false);
                // The cell sets two copies apart even if they have one seed.
                let mut rng = Rng::new(self.rng.next_u64() ^ state.drones[me].cell.index() as u64);
                (moves[rng.below(moves.len())], Some(0.5))
            }
            Phase::Standoff(rival) => {
                let standoff = Standoff::search(&mut self.duel(me, rival, meter), state);
                let timidity = self.rival_model.timidity();
                let decision = standoff.decide(&self.parameters, timidity, &mut self.rng);
                self.rival_model.contest = decision.contest;
                (decision.action, Some(decision.chance))
            }
        }
    }

    /// For the fit: what `think` gives for each drone that is in a crowd, from one search for all.
    pub fn think_for_crowd(
        &mut self,
        state: &State,
        meter: &mut Meter,
    ) -> [Option<(Action, f32)>; MAX_PLAYERS] {
        self.crowd.plant(state, &self.evaluator);
        self.crowd.grow(state, &self.evaluator, &mut self.rng, meter);
        std::array::from_fn(|id| {
            let is_in_crowd = state.drones[id].alive
                && matches!(Phase::of(state, id, &self.parameters), Phase::Crowd);
            is_in_crowd.then(|| self.crowd.decision(state, id))
        })
    }

    fn duel<'a>(&'a mut self, me: usize, rival: usize, meter: &'a mut Meter) -> Duel<'a> {
        let draw = score_of(0.5 - self.parameters.contempt);
        let (evaluator, parameters) = (&self.evaluator, &self.parameters);
        Duel { evaluator, parameters, memory: &mut self.memory, meter, me, rival, draw }
    }
}

impl Bot for Search {
    fn decide(&mut self, state: &State, me: usize, meter: &mut Meter) -> Action {
        self.think(state, me, meter).0
    }

    #[cfg(not(bundled))]
    fn thoughts(&mut self, state: &State, me: usize, meter: &mut Meter) -> Vec<super::Plan> {
        self.plans(state, me, meter)
    }
}
