//! Tables that make a step along a shortest path one look-up.

use super::walk::Row;
use crate::pacman::rules::{Cell, Maze, ARENA_CELLS};
use std::sync::Arc;

pub(super) struct Paths {
    pub maze: Arc<Maze>,
    /// The first step, by goal and then by start.
    next_hops: Vec<[Cell; ARENA_CELLS]>,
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
        let mut next_hops = vec![[Cell::default(); ARENA_CELLS]; count];
        let mut closeness = vec![[0; ARENA_CELLS]; count];
        for goal in maze.cells() {
            for (start, &distance) in maze.cells().zip(maze.distances_from(goal)) {
                next_hops[goal.index()][start.index()] = maze.toward(start, goal);
                if (1..count).contains(&distance.into()) {
                    closeness[goal.index()][start.index()] = i16::MAX / distance as i16;
                }
            }
        }
        Paths { maze: Arc::clone(maze), next_hops, closeness, exits: dead_end_exits(maze) }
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
