//! Tables that make a step along a shortest path one look-up.

use crate::pacman::rules::{Cell, Maze, ARENA_CELLS};
use std::sync::Arc;

/// A small number for each cell. Loops over these vectorise.
pub(super) type Row = [i16; ARENA_CELLS];

pub(super) struct Roads {
    pub maze: Arc<Maze>,
    /// The first step, by goal and then by start.
    hops: Vec<[Cell; ARENA_CELLS]>,
    /// `i16::MAX` over the distance; 0 for the cell itself and where no path leads.
    closeness: Vec<Row>,
    /// For each cell in a dead end, the next one on the way out.
    exits: [Option<Cell>; ARENA_CELLS],
}

impl Roads {
    pub fn new(maze: &Arc<Maze>) -> Roads {
        let count = maze.cell_count();
        let mut hops = vec![[Cell::default(); ARENA_CELLS]; count];
        let mut closeness = vec![[0; ARENA_CELLS]; count];
        let mut exits = [None; ARENA_CELLS];
        for goal in maze.cells() {
            for (start, &distance) in maze.cells().zip(maze.distances_from(goal)) {
                hops[goal.index()][start.index()] = maze.toward(start, goal);
                if (1..count).contains(&distance.into()) {
                    closeness[goal.index()][start.index()] = i16::MAX / distance as i16;
                }
            }
            // Fill in dead ends from their tips.
            let mut cell = goal;
            while exits[cell.index()].is_none() {
                let mut ways = maze.neighbours(cell).iter().filter(|next| exits[next.index()].is_none());
                let (Some(&exit), None) = (ways.next(), ways.next()) else { break };
                exits[cell.index()] = Some(exit);
                cell = exit;
            }
        }
        Roads { maze: Arc::clone(maze), hops, closeness, exits }
    }

    /// The first step of a shortest path, or `from` itself where there is no step to take.
    pub fn toward(&self, from: Cell, to: Cell) -> Cell {
        self.hops[to.index()][from.index()]
    }

    /// The next cell on the way out, if this one lies in a dead end.
    pub fn exit(&self, cell: Cell) -> Option<Cell> {
        self.exits[cell.index()]
    }

    /// The unclaimed cell with the most worth over distance.
    pub fn lure(&self, from: Cell, worth: &Row, claimed: &Row) -> Option<Cell> {
        let count = self.maze.cell_count().next_multiple_of(16).min(ARENA_CELLS);
        let closeness = &self.closeness[from.index()];
        let (mut pulls, mut strongest, mut found) = ([0; ARENA_CELLS], 0, 0);
        for cell in 0..count {
            let pull = ((i32::from(worth[cell]) * i32::from(closeness[cell])) >> 16) as i16;
            pulls[cell] = if claimed[cell] == 0 { pull } else { 0 };
            strongest = pulls[cell].max(strongest);
        }
        for (&pull, cell) in pulls[..count].iter().zip(0i16..) {
            found = found.max(if pull == strongest { cell } else { 0 });
        }
        (strongest > 0).then_some(Cell::new(found as usize))
    }
}
