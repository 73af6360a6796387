//! Alpha-beta for two drones: we choose, the rival replies knowing our choice, and the turn
//! resolves.
//!
//! It is a principal variation search with late move reductions. The transposition table, the cache
//! of evaluations, and the history and killer moves last from turn to turn. An action that is
//! proved lost is played only if all are.

use super::blend::{Blend, Window};
use super::evaluation::{Evaluator, Score, CERTAIN, UNITS_PER_LOG_ODDS, WIN};
use super::history::History;
use super::options::{options, Options, MAX_OPTIONS};
use super::parameters::Parameters;
use super::transpositions::{key, key_after, Entry, Evaluations, Transpositions};
use crate::common::Meter;
use crate::tron::rules::{Action, State, MAX_PLAYERS};
use arrayvec::ArrayVec;

pub(super) const MAX_DEPTH: i32 = 64;
/// The positions between two looks at the clock.
const CLOCK_INTERVAL: u64 = 16;
/// Only positions this close to the leaves are blended, or what a deep search finds would fade.
const BLENDED_DEPTH: i32 = 5;
/// How far a search tends to move the evaluation, in log-odds: by this much on an empty board, and
/// by 1 more, along a cubic, once so many cells are filled.
const OPENING_SWING: f32 = 0.03;
const WILD_CELLS: f32 = 300.0;

pub(super) const ANY_SCORE: Window = (-2 * WIN, 2 * WIN);

/// The root's actions, the leader first with its score. The others' scores are upper bounds.
type Ranking = ArrayVec<(Action, Score), MAX_OPTIONS>;

fn is_loss(score: Score) -> bool {
    score < -CERTAIN
}

/// What lasts from turn to turn.
#[derive(Clone)]
pub(super) struct Memory {
    table: Transpositions,
    evaluations: Evaluations,
    history: History,
    /// The turn that is being searched.
    pub turn: i32,
}

impl Memory {
    pub fn new() -> Memory {
        let history = History::new();
        Memory { table: Transpositions::new(), evaluations: Evaluations::new(), history, turn: 0 }
    }

    pub fn next_turn(&mut self) {
        self.turn += 1;
        self.history.fade();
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

    /// How far a search to this depth tends to end from the evaluation.
    fn swing(&self) -> f32 {
        let fullness = self.state.filled() as f32 / WILD_CELLS;
        let log_odds = OPENING_SWING + fullness * fullness * fullness;
        log_odds * (self.depth as f32).sqrt() * UNITS_PER_LOG_ODDS
    }
}

/// One turn's search. Its methods give none once the budget is spent.
pub(super) struct Duel<'a> {
    pub evaluator: &'a Evaluator,
    pub parameters: &'a Parameters,
    pub memory: &'a mut Memory,
    pub meter: &'a mut Meter,
    pub me: usize,
    pub rival: usize,
    /// Our score if both drones go out in one turn.
    pub draw: Score,
}

impl Duel<'_> {
    /// Iterative deepening, until the budget is spent or the result is certain.
    pub fn deepen(&mut self, state: &State) -> (Action, Score) {
        let actions = self.ordered(Node::new(state, 1, 0), self.me);
        let mut ranking = Ranking::from_iter(actions.into_iter().map(|action| (action, 0)));
        for depth in 1..=MAX_DEPTH {
            let is_spent = self.rank(Node::new(state, depth, 0), &mut ranking).is_none();
            if is_spent || ranking[0].1.abs() > CERTAIN {
                break;
            }
        }
        // The budget may have ended between the proof that the leader loses and its successor.
        let playable = ranking.iter().find(|&&(_, score)| !is_loss(score));
        *playable.unwrap_or(&ranking[0])
    }

    /// One iteration at the root. Each action that beats the leader takes its place at once.
    fn rank(&mut self, root: Node, ranking: &mut Ranking) -> Option<()> {
        ranking[0].1 = self.score(root, None, ranking[0].0, ANY_SCORE)?;
        for index in 1..ranking.len() {
            let (action, earlier_score) = ranking[index];
            if is_loss(earlier_score) {
                continue;
            }
            let best = ranking[0].1;
            let score = self.principal_variation_search(root, None, action, (best, ANY_SCORE.1))?;
            ranking[index].1 = score;
            if score > best {
                ranking[..=index].rotate_right(1);
            }
        }
        Some(())
    }

    /// The best score and action of the side to choose: ours, or the rival's once `ours` is known.
    pub fn choose(
        &mut self,
        node: Node,
        ours: Option<Action>,
        window: Window,
    ) -> Option<(Score, Action)> {
        let (alpha, beta) = window;
        let key = ours.map_or(node.key, |action| key_after(node.key, action));
        let known = self.memory.table.get(key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= node.depth) {
            if let Some(score) = entry.cutoff(alpha, beta) {
                return Some((score, entry.best));
            }
        }
        let id = if ours.is_some() { self.rival } else { self.me };
        let actions = self.ordered(node, id);
        let first = known.map_or(actions[0], |entry| entry.best);
        let (mut score, mut best) = (self.score(node, ours, first, window)?, first);
        for &action in actions.iter().filter(|&&action| action != first) {
            // A proof is not put at risk for a quicker win, since the budget may end first.
            if score >= beta || (score > CERTAIN && ours.is_some() && node.ply == 0) {
                break;
            }
            let window = (alpha.max(score), beta);
            let value = self.principal_variation_search(node, ours, action, window)?;
            if value > score {
                (score, best) = (value, action);
            }
        }
        if score > alpha {
            self.memory.history.reward(id, &node.state.drones[id], best, node.depth);
        }
        let lower = if score > alpha { score } else { -WIN };
        let upper = if score < beta && score <= CERTAIN { score } else { WIN };
        self.memory.table.put(key, Entry { lower, upper, depth: node.depth as u8, best });
        Some((score, best))
    }

    /// The score of an action that is not the first. It must beat alpha in two null-window
    /// searches before it gets a full one, and the first of them is a late move reduction.
    fn principal_variation_search(
        &mut self,
        node: Node,
        ours: Option<Action>,
        action: Action,
        window: Window,
    ) -> Option<Score> {
        let (alpha, beta) = window;
        let reduced = Node { depth: node.depth - 1, ..node };
        for (trial, is_due) in [(reduced, node.ply > 0), (node, beta > alpha + 1)] {
            if is_due && node.depth > 1 {
                let score = self.score(trial, ours, action, (alpha, alpha + 1))?;
                if score <= alpha {
                    return Some(score);
                }
            }
        }
        self.score(node, ours, action, window)
    }

    /// The score of an action for the side that takes it.
    fn score(
        &mut self,
        node: Node,
        ours: Option<Action>,
        action: Action,
        window: Window,
    ) -> Option<Score> {
        let flipped = (-window.1, -window.0);
        let other_sides = match ours {
            Some(ours) => self.resolve(node, [ours, action], flipped)?,
            None => self.choose(node, Some(action), flipped)?.0,
        };
        Some(-other_sides)
    }

    /// Our score once the turn is played with our action and the rival's.
    pub fn resolve(&mut self, node: Node, actions: [Action; 2], window: Window) -> Option<Score> {
        self.meter.spend(1);
        // The first iteration is short and always ends, so that there is an answer.
        let is_first_iteration = node.depth + node.ply == 1;
        if !is_first_iteration && self.must_stop() {
            return None;
        }
        let next = self.after(node.state, actions);
        let win = WIN - self.memory.turn - node.ply;
        Some(match (next.drones[self.me].alive, next.drones[self.rival].alive) {
            (false, false) => self.draw,
            (false, true) => -win,
            (true, false) => win,
            _ => {
                let extension = i32::from(!is_first_iteration && self.has_shut_in_drone(&next));
                self.visit(Node::new(&next, node.depth - 1 + extension, node.ply + 1), window)?
            }
        })
    }

    /// Looks at the budget only every `CLOCK_INTERVAL` positions.
    fn must_stop(&self) -> bool {
        self.meter.work().is_multiple_of(CLOCK_INTERVAL) && self.meter.used() >= 1.0
    }

    /// A drone with no exit must shoot or go out, and the evaluation cannot tell how that ends.
    fn has_shut_in_drone(&self, state: &State) -> bool {
        [self.me, self.rival].iter().any(|&id| state.free.exits(state.drones[id].cell) == 0)
    }

    /// Our score where both drones are still in. As in Buro's ProbCut, a position is not searched
    /// if its evaluation lies far outside the window.
    fn visit(&mut self, node: Node, (alpha, beta): Window) -> Option<Score> {
        let evaluate = || self.evaluator.evaluate(node.state, self.me);
        let estimate = self.memory.evaluations.get_or_insert(node.key, evaluate);
        if node.depth == 0 {
            return Some(estimate);
        }
        let margin = (self.parameters.margin * node.swing()) as Score;
        if estimate - margin >= beta {
            Some(estimate - margin)
        } else if estimate + margin <= alpha {
            Some(estimate + margin)
        } else {
            let share = if node.depth <= BLENDED_DEPTH { self.parameters.blend } else { 0.0 };
            let blend = Blend { estimate, share };
            blend.search((alpha, beta), |window| Some(self.choose(node, None, window)?.0))
        }
    }

    pub fn after(&self, state: &State, [ours, theirs]: [Action; 2]) -> State {
        let mut actions = [None; MAX_PLAYERS];
        actions[self.me] = Some(ours);
        actions[self.rival] = Some(theirs);
        let mut next = *state;
        next.step(actions);
        next
    }

    /// A drone's options, most promising first.
    pub fn ordered(&self, Node { state, ply, .. }: Node, id: usize) -> Options {
        let mut actions = options(state, id, ply == 0);
        self.memory.history.sort(id, &state.drones[id], &mut actions);
        actions
    }
}
