//! Three or four drones, each playing for itself: Monte Carlo tree search in which every drone
//! chooses from its own statistics (decoupled UCT), with the evaluation in place of playouts.

use super::evaluation::{Chances, Evaluator};
use super::options::options;
use super::Parameters;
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
/// The random part of a drone's curiosity, which keeps the drones from trying their actions in step.
const NOISE: f32 = 0.2;

/// One drone's record with one action.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    pub action: Action,
    pub visits: f32,
    /// The mean reward, starting from that of the position itself.
    pub mean: f32,
    /// The mean chance of coming first.
    pub chance: f32,
}

pub(super) struct Node {
    pub state: State,
    /// The evaluation's.
    chances: Chances,
    visits: f32,
    /// Empty for a drone that is out.
    pub arms: [ArrayVec<Arm, 5>; MAX_PLAYERS],
}

impl Node {
    /// A drone's most tried action.
    pub fn favourite(&self, id: usize) -> Option<&Arm> {
        self.arms[id].iter().min_by(|a, b| b.visits.total_cmp(&a.visits))
    }
}

#[derive(Default)]
pub(super) struct Crowd {
    /// The root comes first.
    pub nodes: Vec<Node>,
    pub children: FxHashMap<(usize, Actions), usize>,
    /// The nodes of a descent, with the arm that each drone picked there.
    path: Vec<(usize, [usize; MAX_PLAYERS])>,
}

impl Crowd {
    /// Searches while the budget lasts, and gives the most tried action of drone `me`.
    pub fn search(
        &mut self,
        state: &State,
        me: usize,
        evaluator: &Evaluator,
        parameters: &Parameters,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Arm {
        self.nodes.clear();
        self.children.clear();
        self.add(*state, evaluator, parameters);
        while self.nodes[0].arms[me].len() > 1 && self.nodes.len() < MAX_NODES {
            (0..CLOCK_INTERVAL).for_each(|_| self.descend(evaluator, parameters, rng));
            meter.spend(WORK_PER_DESCENT * CLOCK_INTERVAL as u64);
            if meter.used() >= 1.0 {
                break;
            }
        }
        *self.nodes[0].favourite(me).expect("a living drone has an option")
    }

    fn descend(&mut self, evaluator: &Evaluator, parameters: &Parameters, rng: &mut Rng) {
        let (mut at, known) = (0, self.nodes.len());
        while at < known && self.nodes[at].state.living().count() > 1 {
            let node = &self.nodes[at];
            let urge = parameters.curiosity * node.visits.sqrt();
            let picks: [usize; MAX_PLAYERS] = from_fn(|id| pick(&node.arms[id], urge, rng));
            let actions = from_fn(|id| node.arms[id].get(picks[id]).map(|arm| arm.action));
            self.path.push((at, picks));
            at = *self.children.entry((at, actions)).or_insert(known);
            if at == known {
                let mut next = node.state;
                next.step(actions);
                self.add(next, evaluator, parameters);
            }
        }
        let chances = self.nodes[at].chances;
        let rewards = rewards(chances, parameters);
        for (at, picks) in self.path.drain(..) {
            let node = &mut self.nodes[at];
            node.visits += 1.0;
            for id in 0..MAX_PLAYERS {
                if let Some(arm) = node.arms[id].get_mut(picks[id]) {
                    arm.visits += 1.0;
                    arm.mean += (rewards[id] - arm.mean) / arm.visits;
                    arm.chance += (chances[id] - arm.chance) / arm.visits;
                }
            }
        }
    }

    fn add(&mut self, state: State, evaluator: &Evaluator, parameters: &Parameters) {
        let chances = evaluator.chances(&state);
        let rewards = rewards(chances, parameters);
        let arms = from_fn(|id| {
            let actions = options(&state, id, self.nodes.is_empty()).into_iter().filter(|_| state.drones[id].alive);
            actions.map(|action| Arm { action, visits: 0.0, mean: rewards[id], chance: chances[id] }).collect()
        });
        self.nodes.push(Node { state, chances, visits: 1.0, arms });
    }
}

/// Without some hope, a drone that is far behind would not care to go on living.
fn rewards(chances: Chances, parameters: &Parameters) -> [f32; MAX_PLAYERS] {
    chances.map(|chance| chance + parameters.hope * (chance.sqrt().sqrt() - chance))
}

/// The arm with the most promise.
fn pick(arms: &[Arm], urge: f32, rng: &mut Rng) -> usize {
    if arms.len() < 2 {
        return 0;
    }
    let promises = arms.iter().map(|arm| arm.mean + urge * (1.0 + NOISE * rng.unit()) / (1.0 + arm.visits));
    promises.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}
