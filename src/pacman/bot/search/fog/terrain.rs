//! Tables of the maze, laid out for the search.

use super::kernels::claim;
use crate::pacman::rules::{Cell, CellSet, Maze, Pac, Pocket, ARENA_CELLS};
use arrayvec::ArrayVec;
use std::array::from_fn;
use std::sync::Arc;

/// A value for each cell.
pub(crate) type Field<T> = [T; ARENA_CELLS];

/// The closeness of a cell to itself.
pub(crate) const FULL_CLOSENESS: f32 = 1024.0;

/// The approach of a pac that turns between its two steps, so that it could not see where it ends.
pub(crate) const ROUND_A_CORNER: usize = 2;
pub(crate) const APPROACHES: usize = 3;

/// A step out of a cell. `edge` numbers all such steps of the maze.
#[derive(Clone, Copy)]
pub(crate) struct Exit {
    pub to: Cell,
    pub edge: u16,
}

pub(crate) struct Terrain {
    pub maze: Arc<Maze>,
    /// The number of cells, rounded up so that vector loops have no remainder.
    pub span: usize,
    pub edges: usize,
    /// Each cell of a dead end, with its mouth.
    pub dead_ends: Vec<(Cell, Cell)>,
    /// How much nearer each cell is to all others than the mean cell is, as a part of that mean.
    pub centrality: Field<f32>,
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
        let pockets = maze.dead_ends();
        let mouths = maze.cells().map(|cell| (cell, pockets[cell.index()].mouth));
        let mut terrain = Terrain {
            centrality: [0.0; ARENA_CELLS],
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
        };
        terrain.centrality = terrain.relative_nearness(&[1; ARENA_CELLS]);
        terrain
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

    /// Each cell's closeness to the nearest of `pacs`, and to the second nearest.
    pub fn closeness_to_nearest<'a>(&self, pacs: impl Iterator<Item = &'a Pac>) -> [Field<i16>; 2] {
        let [mut nearest, mut second] = [[0; ARENA_CELLS]; 2];
        for pac in pacs {
            for (cell, &closeness) in self.closeness(pac.cell).iter().enumerate() {
                second[cell] = closeness.min(nearest[cell]).max(second[cell]);
                nearest[cell] = closeness.max(nearest[cell]);
            }
        }
        [nearest, second]
    }

    /// The cells seen from a cell, itself included.
    pub fn sight(&self, cell: Cell) -> &CellSet {
        &self.sight[cell.index()]
    }

    /// 0 for a step along a row, 1 for one along a column.
    pub fn axis(&self, from: Cell, to: Cell) -> usize {
        usize::from(self.rows[from.index()] != self.rows[to.index()])
    }

    /// How a pac enters the last of three cells: along an axis, or `ROUND_A_CORNER`. An odd tick is
    /// a turn's second step.
    pub fn approach(&self, [before, from, to]: [Cell; 3], tick: usize) -> usize {
        let axis = self.axis(from, to);
        if tick % 2 == 1 && self.axis(before, from) != axis {
            ROUND_A_CORNER
        } else {
            axis
        }
    }

    pub fn pocket(&self, cell: Cell) -> Pocket {
        self.pockets[cell.index()]
    }

    /// The mean of each cell's neighbours.
    pub fn blur(&self, field: &Field<f32>) -> Field<f32> {
        let mut blurred = [0.0; ARENA_CELLS];
        for (cell, mean) in self.maze.cells().zip(&mut blurred) {
            let exits = self.exits(cell);
            let sum: f32 = exits.iter().map(|exit| field[exit.to.index()]).sum();
            *mean = sum / exits.len().max(1) as f32;
        }
        blurred
    }

    /// How much nearer each cell is to `amounts` than the mean cell is, as a part of that mean.
    pub fn relative_nearness(&self, amounts: &Field<i16>) -> Field<f32> {
        let mut sums = [0.0; ARENA_CELLS];
        for (cell, sum) in self.maze.cells().zip(&mut sums) {
            let closeness = self.closeness(cell);
            *sum = claim(&amounts[..self.span], closeness, closeness) as f32;
        }
        let mean = sums.iter().sum::<f32>() / self.maze.cell_count() as f32;
        sums.map(|sum| (sum - mean) / mean.max(1.0))
    }
}
