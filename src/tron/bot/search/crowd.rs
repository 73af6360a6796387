//! Three or four drones, each playing for itself: Monte Carlo tree search in which every drone
//! chooses from its own statistics (decoupled UCT), with the evaluation in place of playouts.
//!
//! Each drone has a tree of its own, which branches on its actions and on those of the drones near
//! it. One tree for all would spend its depth on pairs of actions that have no bearing on each other.

use super::evaluation::{Chances, Evaluator};
use super::forest::{Edge, Forest, Node, Place};
use super::options::{options, Options, MAX_OPTIONS};
use super::parameters::Parameters;
use crate::common::{Meter, Rng};
use crate::tron::rules::{Action, Actions, State, MAX_PLAYERS};
use std::array::from_fn;

/// About 22 MB of nodes, and as much again for the last turn's.
const MAX_NODES: usize = 400_000;
/// The descents between two looks at the clock.
const CLOCK_INTERVAL: usize = 8;
/// A descent takes about as long as this many positions of a duel.
const WORK_PER_DESCENT: u64 = 2;
/// The random part of the exploration, which keeps the drones from trying their actions in step.
const NOISE: f32 = 0.2;
/// The bits of an [`Edge`] for each drone's action.
const ACTION_BITS: usize = 3;

/// A node of each drone's tree, by id.
pub(super) type Places = [Place; MAX_PLAYERS];
pub(super) const ROOTS: Places = [0, 1, 2, 3];

/// What this turn's descents found of an action at a root.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub tries: f32,
    /// The mean chance of coming first.
    pub chance: f32,
}

/// An action that a descent selected.
struct Choice {
    id: usize,
    place: Place,
    action: Action,
}

pub(super) struct Crowd {
    parameters: Parameters,
    forest: Forest,
    /// The position at the roots.
    planted: Option<State>,
    /// By drone and action.
    pub outlooks: [[Outlook; MAX_OPTIONS]; MAX_PLAYERS],
    path: Vec<Choice>,
}

impl Crowd {
    pub fn new(parameters: Parameters) -> Crowd {
        let (forest, outlooks, path) = Default::default();
        Crowd { parameters, forest, planted: None, outlooks, path }
    }

    /// Roots each drone's tree in this position, with what the last turn's search knew of it.
    pub fn plant(&mut self, state: &State, evaluator: &Evaluator) {
        let chances = evaluator.chances(state);
        let heirs = self
            .planted
            .map(|before| self.children(&before, ROOTS, actions_between(&before, state)));
        let roots = from_fn(|id| match heirs.and_then(|heirs| heirs[id]) {
            Some(child) => self.forest.nodes[child as usize],
            None => Node::new(self.reward(chances[id])),
        });
        self.forest.replant(roots, self.parameters.recall);
        self.outlooks = chances.map(|chance| [Outlook { tries: 0.0, chance }; MAX_OPTIONS]);
        self.planted = Some(*state);
    }

    /// Grows the trees while the budget lasts.
    pub fn grow(&mut self, state: &State, evaluator: &Evaluator, rng: &mut Rng, meter: &mut Meter) {
        loop {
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

    /// A living drone's most tried action.
    pub fn favourite(&self, state: &State, places: Places, id: usize) -> Action {
        let visits = self.forest.nodes[places[id] as usize].visits;
        arg_max(options(state, id, places == ROOTS), visits)
    }

    /// The action that a living drone tried most in this turn, with its chance of coming first.
    pub fn decision(&self, state: &State, id: usize) -> (Action, f32) {
        let outlooks = self.outlooks[id];
        let action = arg_max(options(state, id, true), outlooks.map(|outlook| outlook.tries));
        (action, outlooks[action.index()].chance)
    }

    /// Where these actions lead in each drone's tree, if it has grown so far.
    pub fn children(
        &self,
        before: &State,
        places: Places,
        actions: Actions,
    ) -> [Option<Place>; MAX_PLAYERS] {
        let edges = self.edges(before, actions);
        from_fn(|id| self.forest.child(places[id], edges[id]))
    }

    /// For each drone, the actions that its tree branches on.
    fn edges(&self, state: &State, actions: Actions) -> [Edge; MAX_PLAYERS] {
        let code = |id: usize| actions[id].map_or(0, |action| 1 + action.index() as Edge);
        let own: [Edge; MAX_PLAYERS] = from_fn(|id| code(id) << (ACTION_BITS * id));
        let (mut edges, cells) = (own, state.drones.map(|drone| drone.cell));
        for id in 0..MAX_PLAYERS {
            for other in
                (0..id).filter(|&other| cells[id].distance(cells[other]) <= self.parameters.heed)
            {
                edges[id] |= own[other];
                edges[other] |= own[id];
            }
        }
        edges
    }

    /// Walks down until some drone leaves its tree, or the game ends, and gives the chances there.
    fn descend(&mut self, mut state: State, evaluator: &Evaluator, rng: &mut Rng) -> Chances {
        let mut places = ROOTS;
        loop {
            let (before, parents, mut actions) = (state, places, [None; MAX_PLAYERS]);
            for id in state.living() {
                let (place, action) = (places[id], self.select(&state, places[id], id, rng));
                self.path.push(Choice { id, place, action });
                actions[id] = Some(action);
            }
            state.step(actions);
            match state.living().count() {
                0 => return shared_first_place(&before),
                1 => return shared_first_place(&state),
                _ => {}
            }
            let (edges, mut leaf) = (self.edges(&before, actions), None);
            for id in state.living() {
                if let Some(child) = self.forest.child(parents[id], edges[id]) {
                    places[id] = child;
                } else {
                    let chances = leaf.get_or_insert_with(|| evaluator.chances(&state));
                    self.expand(parents[id], edges[id], chances[id]);
                }
            }
            if let Some(chances) = leaf {
                return chances;
            }
        }
    }

    fn expand(&mut self, parent: Place, edge: Edge, chance: f32) {
        if self.forest.nodes.len() < MAX_NODES {
            self.forest.add_child(parent, edge, Node::new(self.reward(chance)));
        }
    }

    /// The option with the highest upper confidence bound.
    fn select(&self, state: &State, place: Place, id: usize, rng: &mut Rng) -> Action {
        let (node, actions) =
            (&self.forest.nodes[place as usize], options(state, id, place == ROOTS[id]));
        let exploration = self.parameters.curiosity * (1.0 + node.total_visits).sqrt();
        let noise = rng.next_u64().to_le_bytes();
        let bounds: [f32; MAX_OPTIONS] = from_fn(|index| {
            let bonus = exploration * (1.0 + NOISE / 256.0 * f32::from(noise[index]));
            node.rewards[index] + bonus / (1.0 + node.visits[index])
        });
        arg_max(actions, bounds)
    }

    fn backpropagate(&mut self, chances: Chances) {
        let rewards = chances.map(|chance| self.reward(chance));
        for Choice { id, place, action } in self.path.drain(..) {
            self.forest.nodes[place as usize].update(action.index(), rewards[id]);
            if place == ROOTS[id] {
                let outlook = &mut self.outlooks[id][action.index()];
                outlook.tries += 1.0;
                outlook.chance += (chances[id] - outlook.chance) / outlook.tries;
            }
        }
    }

    /// Concave, or a drone that is far behind would not care to go on living.
    fn reward(&self, chance: f32) -> f32 {
        chance + self.parameters.hope * (chance.sqrt().sqrt() - chance)
    }
}

/// The action with the highest value, which must not be negative. Among equals, the first.
fn arg_max(actions: Options, values: [f32; MAX_OPTIONS]) -> Action {
    // Such floats are in the order of their bits, which compare without a branch. `!` reverses it.
    let best = actions.into_iter().min_by_key(|action| !values[action.index()].to_bits());
    best.expect("a living drone has an option")
}

/// The actions that lead from one turn's position to the next. A drone has none unless it has moved
/// one step.
fn actions_between(before: &State, after: &State) -> Actions {
    from_fn(|id| {
        let (old, new) = (before.drones[id], after.drones[id]);
        let heading = old.cell.heading_to(new.cell)?;
        Some(if new.charges < old.charges { Action::Deploy } else { Action::Go(heading) })
    })
}

/// The last drones share the first place if they all go out in one turn.
fn shared_first_place(last: &State) -> Chances {
    let share = 1.0 / last.living().count() as f32;
    last.drones.map(|drone| if drone.alive { share } else { 0.0 })
}
