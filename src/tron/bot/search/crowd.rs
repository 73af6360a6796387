//! Three or four drones, each playing for itself: Monte Carlo tree search in which every drone
//! chooses from its own statistics (decoupled UCT), with the evaluation in place of playouts.

use super::evaluation::{Chances, Evaluator};
use super::options::{options, MAX_OPTIONS};
use super::parameters::Parameters;
use crate::common::{FxHashMap, Meter, Rng};
use crate::tron::rules::{Action, Actions, State, MAX_PLAYERS};
use arrayvec::ArrayVec;
use std::array::from_fn;

/// About 50 MB of nodes.
const MAX_NODES: usize = 100_000;
/// The descents between two looks at the clock.
const CLOCK_INTERVAL: usize = 8;
/// A descent takes about as long as this many positions of a duel.
const WORK_PER_DESCENT: u64 = 2;
/// The random part of the exploration, which keeps the drones from trying their actions in step.
const NOISE: f32 = 0.2;

/// One drone's statistics for one action.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    pub action: Action,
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
    pub state: State,
    /// As the evaluation has them.
    chances: Chances,
    visits: f32,
    /// Empty for a drone that is out.
    pub arms: [ArrayVec<Arm, MAX_OPTIONS>; MAX_PLAYERS],
}

impl Node {
    /// A drone's most tried action.
    pub fn most_visited(&self, id: usize) -> Option<&Arm> {
        self.arms[id].iter().min_by(|a, b| b.visits.total_cmp(&a.visits))
    }
}

pub(super) struct Crowd {
    parameters: Parameters,
    /// The root comes first.
    pub nodes: Vec<Node>,
    pub children: FxHashMap<(usize, Actions), usize>,
    /// The nodes of a descent, with the arm that each drone selected there.
    path: Vec<(usize, [usize; MAX_PLAYERS])>,
}

impl Crowd {
    pub fn new(parameters: Parameters) -> Crowd {
        Crowd { parameters, nodes: Vec::new(), children: FxHashMap::default(), path: Vec::new() }
    }

    /// Searches while the budget lasts, and gives the most tried action of drone `me`.
    pub fn search(
        &mut self,
        state: &State,
        me: usize,
        evaluator: &Evaluator,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Arm {
        self.nodes.clear();
        self.children.clear();
        self.expand(*state, evaluator.chances(state));
        while self.nodes[0].arms[me].len() > 1 && self.nodes.len() < MAX_NODES {
            for _ in 0..CLOCK_INTERVAL {
                let leaf = self.descend(evaluator, rng);
                self.backpropagate(self.nodes[leaf].chances);
            }
            meter.spend(WORK_PER_DESCENT * CLOCK_INTERVAL as u64);
            if meter.used() >= 1.0 {
                break;
            }
        }
        *self.nodes[0].most_visited(me).expect("a living drone has an option")
    }

    /// Walks down to a new node, or to the end of the game, and gives that node.
    fn descend(&mut self, evaluator: &Evaluator, rng: &mut Rng) -> usize {
        let new = self.nodes.len();
        let mut at = 0;
        while at != new && self.nodes[at].state.living().count() > 1 {
            let node = &self.nodes[at];
            let exploration = self.parameters.curiosity * node.visits.sqrt();
            let selected = from_fn(|id| select(&node.arms[id], exploration, rng));
            let actions = from_fn(|id| node.arms[id].get(selected[id]).map(|arm| arm.action));
            self.path.push((at, selected));
            at = *self.children.entry((at, actions)).or_insert(new);
            if at == new {
                let mut next = node.state;
                next.step(actions);
                let chances = match next.living().next() {
                    Some(_) => evaluator.chances(&next),
                    None => shared_first_place(&node.state),
                };
                self.expand(next, chances);
            }
        }
        at
    }

    fn expand(&mut self, state: State, chances: Chances) {
        let mut node = Node { state, chances, visits: 1.0, arms: Default::default() };
        for id in state.living() {
            let (reward, chance) = (self.reward(chances[id]), chances[id]);
            for action in options(&state, id, self.nodes.is_empty()) {
                node.arms[id].push(Arm { action, visits: 0.0, reward, chance });
            }
        }
        self.nodes.push(node);
    }

    fn backpropagate(&mut self, chances: Chances) {
        let rewards = chances.map(|chance| self.reward(chance));
        for (at, selected) in self.path.drain(..) {
            let node = &mut self.nodes[at];
            node.visits += 1.0;
            for id in 0..MAX_PLAYERS {
                if let Some(arm) = node.arms[id].get_mut(selected[id]) {
                    arm.update(rewards[id], chances[id]);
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
fn shared_first_place(before: &State) -> Chances {
    let share = 1.0 / before.living().count() as f32;
    before.drones.map(|drone| if drone.alive { share } else { 0.0 })
}

/// The arm with the highest upper confidence bound.
fn select(arms: &[Arm], exploration: f32, rng: &mut Rng) -> usize {
    if arms.len() < 2 {
        return 0;
    }
    let bounds = arms.iter().map(|arm| {
        let bonus = exploration * (1.0 + NOISE * rng.unit());
        arm.reward + bonus / (1.0 + arm.visits)
    });
    bounds.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}
