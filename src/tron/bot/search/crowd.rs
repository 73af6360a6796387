//! Three or four drones, each playing for itself: Monte Carlo tree search in which every drone
//! chooses from its own statistics (decoupled UCT), with the evaluation in place of playouts.
//!
//! Each drone has a tree of its own, which branches on its actions and on those of the drones near
//! it. One tree for all would spend its depth on pairs of actions that have no bearing on each other.

use super::evaluation::{Chances, Evaluator};
use super::options::{options, MAX_OPTIONS};
use super::parameters::Parameters;
use crate::common::{FxHashMap, Meter, Rng};
use crate::tron::rules::{Action, Actions, State, MAX_PLAYERS};
use std::array::from_fn;

/// About 40 MB of nodes.
const MAX_NODES: usize = 300_000;
/// The descents between two looks at the clock.
const CLOCK_INTERVAL: usize = 8;
/// A descent takes about as long as this many positions of a duel.
const WORK_PER_DESCENT: u64 = 2;
/// The random part of the exploration, which keeps the drones from trying their actions in step.
const NOISE: f32 = 0.2;

/// A node of each drone's tree, by id.
pub(super) type Places = [usize; MAX_PLAYERS];
pub(super) const ROOTS: Places = [0, 1, 2, 3];

/// One drone's statistics for one action.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    pub visits: f32,
    /// The mean reward, starting from that of the position itself.
    reward: f32,
    /// The mean chance of coming first.
    pub chance: f32,
}

impl Arm {
    fn update(&mut self, reward: f32, chance: f32) {
        self.visits += 1.0;
        self.reward += (reward - self.reward) / self.visits;
        self.chance += (chance - self.chance) / self.visits;
    }
}

pub(super) struct Node {
    visits: f32,
    /// By action. Which of them are options can differ from one descent to the next.
    pub arms: [Arm; MAX_OPTIONS],
}

pub(super) struct Crowd {
    parameters: Parameters,
    pub nodes: Vec<Node>,
    /// By the parent, and the actions that its drone heeds.
    pub children: FxHashMap<(usize, Actions), usize>,
    /// The nodes of a descent, with the action that each drone selected there.
    path: Vec<(Places, Actions)>,
}

impl Crowd {
    pub fn new(parameters: Parameters) -> Crowd {
        Crowd { parameters, nodes: Vec::new(), children: FxHashMap::default(), path: Vec::new() }
    }

    /// Starts each drone's tree afresh.
    pub fn plant(&mut self, state: &State, evaluator: &Evaluator) {
        self.nodes.clear();
        self.children.clear();
        evaluator.chances(state).into_iter().for_each(|chance| self.expand(chance));
    }

    /// Grows the trees while the budget lasts.
    pub fn grow(&mut self, state: &State, evaluator: &Evaluator, rng: &mut Rng, meter: &mut Meter) {
        while self.nodes.len() < MAX_NODES {
            for _ in 0..CLOCK_INTERVAL {
                let chances = self.descend(*state, evaluator, rng);
                self.backpropagate(chances);
            }
            meter.spend(WORK_PER_DESCENT * CLOCK_INTERVAL as u64);
            if meter.used() >= 1.0 {
                break;
            }
        }
    }

    /// A living drone's most tried action, with its chance of coming first.
    pub fn favourite(&self, state: &State, places: Places, id: usize) -> (Action, f32) {
        let arm = |action: &Action| self.nodes[places[id]].arms[action.index()];
        let actions = options(state, id, places == ROOTS).into_iter();
        let action = actions.min_by(|a, b| arm(b).visits.total_cmp(&arm(a).visits));
        let action = action.expect("a living drone has an option");
        (action, arm(&action).chance)
    }

    /// The actions that a drone's tree branches on.
    pub fn heeded(&self, state: &State, id: usize, actions: Actions) -> Actions {
        let distance = |other: usize| state.drones[other].cell.distance(state.drones[id].cell);
        from_fn(|other| actions[other].filter(|_| distance(other) <= self.parameters.heed))
    }

    /// Walks down until some drone leaves its tree, or the game ends, and gives the chances there.
    fn descend(&mut self, mut state: State, evaluator: &Evaluator, rng: &mut Rng) -> Chances {
        let (mut places, known) = (ROOTS, self.nodes.len());
        loop {
            let before = state;
            let actions =
                from_fn(|id| state.drones[id].alive.then(|| self.select(&state, places, id, rng)));
            self.path.push((places, actions));
            state.step(actions);
            match state.living().count() {
                0 => return shared_first_place(&before),
                1 => return shared_first_place(&state),
                _ => {}
            }
            // New nodes take the next places in the order of the ids, as `expand` fills them.
            let mut unused = known;
            for id in state.living() {
                let edge = (places[id], self.heeded(&before, id, actions));
                places[id] = *self.children.entry(edge).or_insert(unused);
                unused += usize::from(places[id] == unused);
            }
            if unused > known {
                let chances = evaluator.chances(&state);
                state
                    .living()
                    .filter(|&id| places[id] >= known)
                    .for_each(|id| self.expand(chances[id]));
                return chances;
            }
        }
    }

    /// The option with the highest upper confidence bound.
    fn select(&self, state: &State, places: Places, id: usize, rng: &mut Rng) -> Action {
        let (node, actions) = (&self.nodes[places[id]], options(state, id, places == ROOTS));
        let exploration = self.parameters.curiosity * node.visits.sqrt();
        let mut best = (actions[0], f32::MIN);
        for action in actions {
            let (arm, bonus) =
                (node.arms[action.index()], exploration * (1.0 + NOISE * rng.unit()));
            let bound = arm.reward + bonus / (1.0 + arm.visits);
            if bound > best.1 {
                best = (action, bound);
            }
        }
        best.0
    }

    fn expand(&mut self, chance: f32) {
        let arm = Arm { visits: 0.0, reward: self.reward(chance), chance };
        self.nodes.push(Node { visits: 1.0, arms: [arm; MAX_OPTIONS] });
    }

    fn backpropagate(&mut self, chances: Chances) {
        let rewards = chances.map(|chance| self.reward(chance));
        for (places, actions) in self.path.drain(..) {
            for id in 0..MAX_PLAYERS {
                if let Some(action) = actions[id] {
                    let node = &mut self.nodes[places[id]];
                    node.visits += 1.0;
                    node.arms[action.index()].update(rewards[id], chances[id]);
                }
            }
        }
    }

    /// Concave, or a drone that is far behind would not care to go on living.
    fn reward(&self, chance: f32) -> f32 {
        chance + self.parameters.hope * (chance.sqrt().sqrt() - chance)
    }
}

/// The last drones share the first place if they all go out in one turn.
fn shared_first_place(last: &State) -> Chances {
    let share = 1.0 / last.living().count() as f32;
    last.drones.map(|drone| if drone.alive { share } else { 0.0 })
}
