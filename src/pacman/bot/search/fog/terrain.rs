//! Tables of the maze, laid out for the search.

use crate::pacman::rules::{Cell, CellSet, Maze, ARENA_CELLS};
use arrayvec::ArrayVec;
use std::array::from_fn;
use std::sync::Arc;

/// A value for each cell.
pub(crate) type Field<T> = [T; ARENA_CELLS];

/// The closeness of a cell to itself.
pub(crate) const FULL_CLOSENESS: f32 = 1024.0;

/// A step out of a cell. `edge` numbers all such steps of the maze.
#[derive(Clone, Copy)]
pub(crate) struct Exit {
    pub to: Cell,
    pub edge: u16,
}

/// A cell's place in a dead end. Outside one, the depth is 0 and the mouth is the cell itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pocket {
    pub depth: u8,
    pub mouth: Cell,
}

pub(crate) struct Terrain {
    pub maze: Arc<Maze>,
    /// The number of cells, rounded up so that vector loops have no remainder.
    pub span: usize,
    pub edges: usize,
    /// Each cell of a dead end, with its mouth.
    pub dead_ends: Vec<(Cell, Cell)>,
    exits: Vec<ArrayVec<Exit, 4>>,
    /// Distances, up to 255, which is also the value past the last cell.
    distances: Vec<Field<u8>>,
    closeness: Vec<Field<i16>>,
    sight: Vec<CellSet>,
    pockets: Vec<Pocket>,
    rows: Vec<u8>,
}

impl Terrain {
    /// Closeness shrinks by `fade` with each step.
    pub fn new(maze: &Arc<Maze>, fade: f32) -> Terrain {
        let mut edges = 0;
        let exits = Vec::from_iter(maze.cells().map(|cell| {
            let mut exits = ArrayVec::<Exit, 4>::new();
            for &to in maze.neighbours(cell) {
                // In a maze one or two cells wide, left and right lead to the same cell.
                if to != cell && exits.iter().all(|exit| exit.to != to) {
                    exits.push(Exit { to, edge: edges });
                    edges += 1;
                }
            }
            exits
        }));
        let distances = Vec::from_iter(maze.cells().map(|cell| {
            let mut row = [u8::MAX; ARENA_CELLS];
            for (capped, &distance) in row.iter_mut().zip(maze.distances_from(cell)) {
                *capped = distance.min(255) as u8;
            }
            row
        }));
        let mut level = FULL_CLOSENESS / fade;
        let by_distance: [i16; 256] = from_fn(|_| {
            level *= fade;
            level as i16
        });
        let pockets = find_pockets(&exits);
        let mouths = maze.cells().map(|cell| (cell, pockets[cell.index()].mouth));
        Terrain {
            dead_ends: mouths.filter(|(cell, mouth)| cell != mouth).collect(),
            maze: Arc::clone(maze),
            span: maze.cell_count().next_multiple_of(32),
            edges: edges.into(),
            closeness: distances
                .iter()
                .map(|row| row.map(|distance| by_distance[usize::from(distance)]))
                .collect(),
            sight: maze.cells().map(|cell| maze.sight(cell).chain([cell]).collect()).collect(),
            pockets,
            rows: maze.cells().map(|cell| maze.point(cell).y).collect(),
            exits,
            distances,
        }
    }

    pub fn exits(&self, cell: Cell) -> &[Exit] {
        &self.exits[cell.index()]
    }

    pub fn distance(&self, a: Cell, b: Cell) -> u8 {
        self.distances[a.index()][b.index()]
    }

    pub fn distances(&self, cell: Cell) -> &Field<u8> {
        &self.distances[cell.index()]
    }

    pub fn closeness(&self, cell: Cell) -> &Field<i16> {
        &self.closeness[cell.index()]
    }

    /// Each cell's closeness to the nearest of `cells`.
    pub fn closeness_to_nearest(&self, cells: impl Iterator<Item = Cell>) -> Field<i16> {
        let mut nearest = [0; ARENA_CELLS];
        for cell in cells {
            for (nearest, &closeness) in nearest.iter_mut().zip(self.closeness(cell)) {
                *nearest = closeness.max(*nearest);
            }
        }
        nearest
    }

    /// The cells seen from a cell, itself included.
    pub fn sight(&self, cell: Cell) -> &CellSet {
        &self.sight[cell.index()]
    }

    /// 0 for a step along a row, 1 for one along a column.
    pub fn axis(&self, from: Cell, to: Cell) -> usize {
        usize::from(self.rows[from.index()] != self.rows[to.index()])
    }

    pub fn pocket(&self, cell: Cell) -> Pocket {
        self.pockets[cell.index()]
    }
}

/// Peels off cells with one way out until only the loops remain.
fn find_pockets(exits: &[ArrayVec<Exit, 4>]) -> Vec<Pocket> {
    let mut peeled = CellSet::EMPTY;
    let mut order = Vec::new();
    for start in 0..exits.len() {
        let mut cell = start;
        while !peeled.contains(cell) {
            let mut open = exits[cell].iter().filter(|exit| !peeled.contains(exit.to));
            let (Some(way_out), None) = (open.next(), open.next()) else { break };
            order.push((cell, way_out.to.index()));
            peeled.insert(cell);
            cell = way_out.to.index();
        }
    }
    let outside = |cell| Pocket { depth: 0, mouth: Cell::new(cell) };
    let mut pockets = Vec::from_iter((0..exits.len()).map(outside));
    for &(cell, outer) in order.iter().rev() {
        let Pocket { depth, mouth } = pockets[outer];
        pockets[cell] = Pocket { depth: depth.saturating_add(1), mouth };
    }
    pockets
}
