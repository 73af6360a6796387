//! Tables that make a step along a shortest path one look-up. Paths go round pacs that stand still.

use super::walk::Row;
use crate::common::Meter;
use crate::pacman::rules::{Cell, CellSet, Maze, ARENA_CELLS};
use arrayvec::ArrayVec;
use std::sync::Arc;

const UNREACHABLE: i16 = 4095;
/// The part of a turn's budget that new tables may take. A slow machine does the rest next turn.
const REFRESH_SHARE: f32 = 0.3;

pub(super) struct Paths {
    pub maze: Arc<Maze>,
    /// The cells where a path may start or end, but that none crosses.
    pub obstacles: CellSet,
    /// The cells whose rows in the tables below were made for the present obstacles.
    fresh_rows: usize,
    /// The first step, by goal and then by start.
    next_hops: Vec<[Cell; ARENA_CELLS]>,
    distances: Vec<Row>,
    /// `i16::MAX` over the distance; 0 for the cell itself and where no path leads.
    closeness: Vec<Row>,
    /// For each cell in a dead end, the next one on the way out.
    exits: [Option<Cell>; ARENA_CELLS],
}

/// Fills in the dead ends from their tips.
fn dead_end_exits(maze: &Maze) -> [Option<Cell>; ARENA_CELLS] {
    let mut exits = [None; ARENA_CELLS];
    for mut cell in maze.cells() {
        while exits[cell.index()].is_none() {
            let neighbours = maze.neighbours(cell).iter();
            let mut open = neighbours.filter(|next| exits[next.index()].is_none());
            let (Some(&exit), None) = (open.next(), open.next()) else { break };
            exits[cell.index()] = Some(exit);
            cell = exit;
        }
    }
    exits
}

impl Paths {
    pub fn new(maze: &Arc<Maze>) -> Paths {
        let count = maze.cell_count();
        let mut paths = Paths {
            maze: Arc::clone(maze),
            obstacles: CellSet::EMPTY,
            fresh_rows: count,
            next_hops: vec![[Cell::default(); ARENA_CELLS]; count],
            distances: vec![[0; ARENA_CELLS]; count],
            closeness: vec![[0; ARENA_CELLS]; count],
            exits: dead_end_exits(maze),
        };
        maze.cells().for_each(|goal| paths.search_from(goal));
        paths
    }

    /// Tells whether any path may have changed.
    pub fn avoid(&mut self, obstacles: CellSet, meter: &Meter) -> bool {
        if obstacles != self.obstacles {
            self.obstacles = obstacles;
            self.fresh_rows = 0;
        }
        let was_stale = self.fresh_rows < self.maze.cell_count();
        while self.fresh_rows < self.maze.cell_count() && meter.used() < REFRESH_SHARE {
            self.search_from(Cell::new(self.fresh_rows));
            self.fresh_rows += 1;
        }
        was_stale
    }

    /// Fills one row of each table, by a breadth-first search.
    fn search_from(&mut self, goal: Cell) {
        let next_hops = &mut self.next_hops[goal.index()];
        let distances = &mut self.distances[goal.index()];
        let closeness = &mut self.closeness[goal.index()];
        *next_hops = std::array::from_fn(Cell::new);
        *distances = [UNREACHABLE; ARENA_CELLS];
        *closeness = [0; ARENA_CELLS];
        distances[goal.index()] = 0;
        let mut queue = ArrayVec::<_, ARENA_CELLS>::from_iter([goal]);
        let mut head = 0;
        while let Some(&cell) = queue.get(head) {
            head += 1;
            let distance = distances[cell.index()] + 1;
            for &next in self.maze.neighbours(cell) {
                if distances[next.index()] == UNREACHABLE {
                    next_hops[next.index()] = cell;
                    distances[next.index()] = distance;
                    closeness[next.index()] = i16::MAX / distance;
                    if !self.obstacles.contains(next) {
                        queue.push(next);
                    }
                }
            }
        }
    }

    pub fn distance(&self, from: Cell, to: Cell) -> usize {
        self.distances[to.index()][from.index()] as usize
    }

    pub fn distances_from(&self, cell: Cell) -> &Row {
        &self.distances[cell.index()]
    }

    /// The first step of a shortest path, or `from` itself where there is no step to take.
    pub fn toward(&self, from: Cell, to: Cell) -> Cell {
        self.next_hops[to.index()][from.index()]
    }

    /// The next cell on the way out, if this one lies in a dead end.
    pub fn exit(&self, cell: Cell) -> Option<Cell> {
        self.exits[cell.index()]
    }

    /// The unclaimed cell with the most worth over distance.
    pub fn best_target(&self, from: Cell, worth: &Row, claimed: &Row) -> Option<Cell> {
        let count = self.maze.cell_count().next_multiple_of(16).min(ARENA_CELLS);
        let closeness = &self.closeness[from.index()];
        let mut ratios = [0; ARENA_CELLS];
        let mut best_ratio = 0;
        for cell in 0..count {
            let ratio = ((i32::from(worth[cell]) * i32::from(closeness[cell])) >> 16) as i16;
            ratios[cell] = if claimed[cell] == 0 { ratio } else { 0 };
            best_ratio = ratios[cell].max(best_ratio);
        }
        let mut target = 0;
        for (&ratio, cell) in ratios[..count].iter().zip(0i16..) {
            target = target.max(if ratio == best_ratio { cell } else { 0 });
        }
        (best_ratio > 0).then_some(Cell::new(target as usize))
    }
}
