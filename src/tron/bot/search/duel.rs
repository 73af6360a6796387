//! Alpha-beta for two drones: we choose, the rival replies knowing our choice, and the turn resolves.

use super::evaluation::{Evaluator, Score, CERTAIN, WIN};
use super::options::{options, Options};
use super::table::{key, key_after, Entry, Table};
use crate::common::Meter;
use crate::tron::rules::{Action, State, CELL_SLOTS, MAX_PLAYERS};
use std::cmp::Reverse;

pub(super) const MAX_DEPTH: i32 = 64;
/// The positions between two looks at the clock.
const CLOCK_INTERVAL: u64 = 16;

/// Only scores between these two matter.
type Window = (Score, Score);
pub(super) const ANY_SCORE: Window = (-2 * WIN, 2 * WIN);

/// What lasts from turn to turn.
pub(super) struct Memory {
    table: Table,
    /// How often an action has been best, by cell and drone.
    history: Vec<[[u32; 5]; MAX_PLAYERS]>,
    /// The turn that is being searched.
    pub turn: i32,
}

impl Memory {
    pub fn new() -> Memory {
        Memory { table: Table::new(), history: vec![Default::default(); CELL_SLOTS], turn: 0 }
    }

    pub fn next_turn(&mut self) {
        self.turn += 1;
        self.history.as_flattened_mut().as_flattened_mut().iter_mut().for_each(|count| *count /= 2);
    }
}

/// A place in the tree.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub state: &'a State,
    key: u64,
    /// The turns left to search, this one included.
    pub depth: i32,
    /// The turns since the root.
    ply: i32,
}

impl Node<'_> {
    pub fn new(state: &State, depth: i32, ply: i32) -> Node<'_> {
        Node { state, key: key(state), depth, ply }
    }
}

/// One turn's search. Its methods give none once the budget is spent.
pub(super) struct Duel<'a> {
    pub evaluator: &'a Evaluator,
    pub memory: &'a mut Memory,
    pub meter: &'a mut Meter,
    pub me: usize,
    pub rival: usize,
}

impl Duel<'_> {
    /// Deepens until the budget is spent or the result is certain. Gives the best action and its score.
    pub fn deepen(&mut self, state: &State) -> (Action, Score) {
        let (mut actions, mut best) = (self.ordered(Node::new(state, 1, 0), self.me), -WIN);
        'deepening: for depth in 1..=MAX_DEPTH {
            let root = Node::new(state, depth, 0);
            for index in 0..actions.len() {
                let floor = if index == 0 { ANY_SCORE.0 } else { best };
                let Some(score) = self.probe(root, None, actions[index], index > 0, (floor, ANY_SCORE.1)) else {
                    break 'deepening;
                };
                if score > floor {
                    best = score;
                    actions[..=index].rotate_right(1);
                }
            }
            if best.abs() > CERTAIN {
                break;
            }
        }
        (actions[0], best)
    }

    /// The best score and action of the side to choose: ours, or the rival's once `ours` is known.
    pub fn choose(&mut self, node: Node, ours: Option<Action>, (alpha, beta): Window) -> Option<(Score, Action)> {
        let key = ours.map_or(node.key, |action| key_after(node.key, action));
        let known = self.memory.table.get(key);
        match known.filter(|entry| entry.depth >= node.depth) {
            Some(entry) if entry.low >= beta || entry.low == entry.high => return Some((entry.low, entry.best)),
            Some(entry) if entry.high <= alpha => return Some((entry.high, entry.best)),
            _ => {}
        }
        let id = if ours.is_some() { self.rival } else { self.me };
        let actions = self.ordered(node, id);
        let first = known.map_or(actions[0], |entry| entry.best);
        let (mut score, mut best) = (self.probe(node, ours, first, false, (alpha, beta))?, first);
        for &action in actions.iter().filter(|&&action| action != first) {
            if score >= beta {
                break;
            }
            let value = self.probe(node, ours, action, true, (alpha.max(score), beta))?;
            if value > score {
                (score, best) = (value, action);
            }
        }
        if score > alpha {
            let count = &mut self.memory.history[node.state.drones[id].cell.index()][id][best.index()];
            *count = count.saturating_add(node.depth.pow(2) as u32);
        }
        let (low, high) = (if score > alpha { score } else { -WIN }, if score < beta { score } else { WIN });
        self.memory.table.put(Entry { key, low, high, depth: node.depth, best });
        Some((score, best))
    }

    /// The score of an action for the side that takes it. A late one must first show promise in
    /// cheaper searches: one a turn shallower, and one that only asks whether it is better.
    fn probe(
        &mut self,
        node: Node,
        ours: Option<Action>,
        action: Action,
        is_late: bool,
        window: Window,
    ) -> Option<Score> {
        let (alpha, beta) = window;
        if is_late && node.depth > 1 {
            let shallow = Node { depth: node.depth - 1, ..node };
            for trial in [(node.ply > 0).then_some(shallow), (beta > alpha + 1).then_some(node)].into_iter().flatten() {
                let score = self.follow(trial, ours, action, (alpha, alpha + 1))?;
                if score <= alpha {
                    return Some(score);
                }
            }
        }
        self.follow(node, ours, action, window)
    }

    fn follow(&mut self, node: Node, ours: Option<Action>, action: Action, (alpha, beta): Window) -> Option<Score> {
        Some(-match ours {
            Some(ours) => self.resolve(node, [ours, action], (-beta, -alpha))?,
            None => self.choose(node, Some(action), (-beta, -alpha))?.0,
        })
    }

    /// Our score once the turn is played with our action and the rival's.
    pub fn resolve(&mut self, node: Node, actions: [Action; 2], window: Window) -> Option<Score> {
        self.meter.spend(1);
        // The first round of deepening always ends, so that there is an answer.
        if self.meter.work().is_multiple_of(CLOCK_INTERVAL) && node.depth + node.ply > 1 && self.meter.used() >= 1.0 {
            return None;
        }
        let (next, win) = (self.after(node.state, actions), WIN - self.memory.turn - node.ply);
        Some(match (next.drones[self.me].alive, next.drones[self.rival].alive) {
            (false, false) => 0,
            (false, true) => -win,
            (true, false) => win,
            _ if node.depth == 1 => self.evaluator.evaluate(&next, self.me),
            _ => self.choose(Node::new(&next, node.depth - 1, node.ply + 1), None, window)?.0,
        })
    }

    pub fn after(&self, state: &State, [ours, theirs]: [Action; 2]) -> State {
        let (mut next, mut actions) = (*state, [None; MAX_PLAYERS]);
        (actions[self.me], actions[self.rival]) = (Some(ours), Some(theirs));
        next.step(actions);
        next
    }

    /// A drone's options, most promising first.
    pub fn ordered(&self, Node { state, ply, .. }: Node, id: usize) -> Options {
        let (mut actions, history) =
            (options(state, id, ply == 0), &self.memory.history[state.drones[id].cell.index()][id]);
        actions.sort_unstable_by_key(|action| (Reverse(history[action.index()]), action.index()));
        actions
    }
}
