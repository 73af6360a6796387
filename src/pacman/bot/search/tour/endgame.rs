//! The end of a duel, by an AND/OR search over single steps with a transposition table.
//!
//! The rival sees our step before it chooses its own, and may go anywhere, wait, or bump. A bump is
//! taken to last to the end of the game, so a proof does not cover a rival that breaks one off
//! late. We try only steps along shortest paths to pellets, and leave open for as long as we can
//! which pellet that is.

use super::board::Board;
use super::walk::SEARCH_DEADLINE;
use crate::common::{bits, Meter, Rng};
use crate::pacman::rules::{Cell, Maze};
use arrayvec::ArrayVec;

/// The most pellets in a position.
pub(super) const PELLETS: usize = 32;
const TABLE_SIZE: usize = 1 << 17;
/// The positions that take as long as a variation of a walk, which is one unit of work.
const NODES_A_UNIT: u32 = 8;

/// Indices into `Endgame::pellets`, one bit each.
type PelletSet = u32;

#[derive(Clone, Copy)]
struct Duel {
    /// Our pac, then the rival's.
    pacs: [Cell; 2],
    lead: i32,
    turns_left: u16,
}

#[derive(Clone, Copy)]
struct Node {
    duel: Duel,
    pellets: PelletSet,
    /// The pellets that each of our steps has neared, since one was last eaten.
    targets: PelletSet,
}

impl Node {
    /// Even, so that an entry of the table has room for the result.
    fn key(&self) -> u64 {
        let Duel { pacs, lead, turns_left } = self.duel;
        let numbers = [pacs[0].index() as u16, pacs[1].index() as u16, lead as u16, turns_left];
        let duel = numbers.iter().fold(0, |word, &number| word << 16 | u64::from(number));
        let sets = u64::from(self.pellets) << 32 | u64::from(self.targets);
        Rng::new(Rng::new(duel).next_u64() ^ sets).next_u64() & !1
    }
}

/// What is kept from turn to turn.
pub(super) struct Endgame {
    /// Each pellet's cell and points. Eaten ones keep their place, so that the table stays valid.
    pellets: ArrayVec<(Cell, i32), PELLETS>,
    /// Keys of positions, plus 1 for a win.
    table: Vec<u64>,
}

impl Endgame {
    pub fn new() -> Endgame {
        Endgame { pellets: ArrayVec::new(), table: vec![0; TABLE_SIZE] }
    }

    /// A step that is proved to win, or failing that to draw. `planned` goes first. The board must
    /// have at most `PELLETS`.
    pub fn solve(
        &mut self,
        board: &Board,
        pacs: [Cell; 2],
        planned: Cell,
        meter: &mut Meter,
    ) -> Option<Cell> {
        let pellets = self.index(board);
        let mut steps = ArrayVec::<_, 5>::from_iter([planned]);
        steps.extend(
            board.maze().neighbours(pacs[0]).iter().copied().filter(|&step| step != planned),
        );
        let mut search =
            Search { endgame: self, maze: board.maze(), meter, deadline: 0.0, nodes: 0 };
        // With a point more, a draw counts as a win.
        for lead in [board.lead, board.lead + 1] {
            let duel = Duel { pacs, lead, turns_left: board.turns_left as u16 };
            let root = Node { duel, pellets, targets: pellets };
            let mut is_settled = true;
            for (tried, &step) in steps.iter().enumerate() {
                let used = search.meter.used();
                // The steps that are still to try share what is left of the budget.
                search.deadline = used + (SEARCH_DEADLINE - used) / (steps.len() - tried) as f32;
                match search.step_wins(&root, step, pellets) {
                    Some(true) => return Some(step),
                    result => is_settled &= result.is_some(),
                }
            }
            if !is_settled {
                break;
            }
        }
        None
    }

    /// The board's pellets as a set.
    fn index(&mut self, board: &Board) -> PelletSet {
        let present = board.pellets.iter().map(|&cell| (cell, board.points(cell)));
        if present.clone().any(|pellet| !self.pellets.contains(&pellet)) {
            self.pellets = present.collect();
            self.table.fill(0);
        }
        let left = (0..self.pellets.len()).filter(|&index| board.points(self.pellets[index].0) > 0);
        left.map(|index| 1 << index).sum()
    }
}

/// Its results are `None` once the deadline has passed.
struct Search<'a> {
    endgame: &'a mut Endgame,
    maze: &'a Maze,
    meter: &'a mut Meter,
    deadline: f32,
    nodes: u32,
}

impl Search<'_> {
    fn distance(&self, from: Cell, pellet: usize) -> u16 {
        self.maze.distance(self.endgame.pellets[pellet].0, from)
    }

    fn wins(&mut self, node: &Node) -> Option<bool> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_A_UNIT) {
            self.meter.spend(1);
            if self.meter.used() >= self.deadline {
                return None;
            }
        }
        let key = node.key();
        let slot = (key >> 1) as usize % TABLE_SIZE;
        if self.endgame.table[slot] & !1 != key {
            self.endgame.table[slot] = key | u64::from(self.expand(node)?);
        }
        Some(self.endgame.table[slot] & 1 == 1)
    }

    fn expand(&mut self, node: &Node) -> Option<bool> {
        let Duel { pacs: [here, _], lead, .. } = node.duel;
        if lead + self.sure_gain(node, 0) > 0 {
            return Some(true);
        }
        if lead - self.sure_gain(node, 1) <= 0 {
            return Some(false);
        }
        for step in self.steps(here, node.targets) {
            let is_neared =
                |&pellet: &usize| self.distance(step, pellet) < self.distance(here, pellet);
            let targets = bits(node.targets).filter(is_neared).map(|pellet| 1 << pellet).sum();
            if targets != 0 && self.step_wins(node, step, targets)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Whether our step wins against every reply.
    fn step_wins(&mut self, node: &Node, step: Cell, targets: PelletSet) -> Option<bool> {
        let Duel { pacs: [ours, theirs], lead, turns_left } = node.duel;
        for reply in self.steps(theirs, node.pellets) {
            let is_bump = reply == step || (reply == ours && step == theirs);
            let duel = Duel { pacs: [step, reply], lead, turns_left: turns_left - 1 };
            let is_won =
                if is_bump { lead > 0 } else { self.wins(&self.eat(duel, node.pellets, targets))? };
            if !is_won {
                return Some(false);
            }
        }
        Some(true)
    }

    /// A pac's own cell and its neighbours, those nearest to one of the pellets first.
    fn steps(&self, from: Cell, pellets: PelletSet) -> ArrayVec<Cell, 5> {
        let mut steps =
            ArrayVec::from_iter(self.maze.neighbours(from).iter().copied().chain([from]));
        steps.sort_by_key(|&step| bits(pellets).map(|pellet| self.distance(step, pellet)).min());
        steps
    }

    fn eat(&self, duel: Duel, pellets: PelletSet, targets: PelletSet) -> Node {
        let mut node = Node { duel, pellets, targets };
        for pellet in bits(pellets) {
            let (cell, points) = self.endgame.pellets[pellet];
            if duel.pacs.contains(&cell) {
                node.duel.lead += if cell == duel.pacs[0] { points } else { -points };
                node.pellets ^= 1 << pellet;
                node.targets = node.pellets;
            }
        }
        node
    }

    /// What a side adds to its lead at the least. It takes, nearest first, each pellet that it
    /// reaches before the other side can, and loses the rest. A pac that is too far away to be
    /// first is also too far away to block.
    fn sure_gain(&self, node: &Node, side: usize) -> i32 {
        let Duel { pacs, turns_left, .. } = node.duel;
        let due = |pellet: usize| self.distance(pacs[1 - side], pellet).min(turns_left + 1);
        let (mut cell, mut turn, mut rest, mut gain) = (pacs[side], 0, node.pellets, 0);
        loop {
            let arrivals = bits(rest).map(|pellet| (turn + self.distance(cell, pellet), pellet));
            let in_time = arrivals.filter(|&(arrival, pellet)| arrival < due(pellet));
            let Some((arrival, pellet)) = in_time.min() else { break };
            let (place, points) = self.endgame.pellets[pellet];
            (cell, turn) = (place, arrival);
            rest ^= 1 << pellet;
            gain += points;
        }
        let lost = bits(rest).filter(|&pellet| due(pellet) <= turns_left);
        gain - lost.map(|pellet| self.endgame.pellets[pellet].1).sum::<i32>()
    }
}
