//! The features of each cell. Their constants only bring each to a mean of about 0 and a spread of
//! about 1.

use super::super::belief::Belief;
use super::super::kernels::claim;
use super::super::terrain::{Field, Terrain, FULL_CLOSENESS};
use super::heads::CELL_FEATURES;
use crate::pacman::rules::{Cell, ARENA_CELLS};
use std::array::from_fn;

/// The features that the maze alone decides.
const FIXED: usize = 8;
/// How often the food is blurred to give that of a cell's neighbourhood.
const BLURS: usize = 4;

pub(crate) struct CellFeatures {
    pub cells: usize,
    /// By feature, so that a head's sums are vector loops.
    pub fields: Vec<Field<f32>>,
    fixed: Vec<[f32; FIXED]>,
}

impl CellFeatures {
    pub fn new(terrain: &Terrain) -> CellFeatures {
        let centrality = relative_nearness(terrain, &[1; ARENA_CELLS]);
        let fixed = terrain.maze.cells().map(|cell| {
            let (depth, exits) = (terrain.pocket(cell).depth, terrain.exits(cell));
            let axis = |to: Cell| terrain.axis(cell, to);
            let is_corner = matches!(exits, [a, b] if axis(a.to) != axis(b.to));
            [
                1.0,
                2.0 * f32::from(depth > 0) - 0.3,
                f32::from(depth.min(6)) / 2.0 - 0.2,
                2.0 * f32::from(exits.len() == 1),
                2.0 * f32::from(exits.len() > 2) - 0.4,
                2.0 * f32::from(is_corner) - 0.3,
                8.0 * centrality[cell.index()],
                terrain.sight(cell).len().min(16) as f32 / 3.0 - 2.0,
            ]
        });
        let fields = vec![[0.0; ARENA_CELLS]; CELL_FEATURES];
        CellFeatures { cells: terrain.maze.cell_count(), fields, fixed: fixed.collect() }
    }

    /// `threatened` has the chance that an enemy takes each pellet within the forecast.
    pub fn refresh(&mut self, terrain: &Terrain, belief: &Belief, threatened: &Field<f32>) {
        let food = &belief.pellet_posterior;
        let mean_food = food.iter().sum::<f32>() / self.cells as f32;
        let next_door = blur(terrain, food);
        let nearby = (1..BLURS).fold(next_door, |food, _| blur(terrain, &food));
        let region = relative_nearness(terrain, &food.map(|food| (64.0 * food) as i16));
        let ours = terrain.closeness_to_nearest(belief.view.living().map(|pac| pac.cell));
        for (cell, fixed) in self.fixed.iter().enumerate() {
            let ours = f32::from(ours[cell]) / FULL_CLOSENESS;
            let theirs = belief.enemy_closeness[cell];
            let changing = [
                3.0 * (next_door[cell] - mean_food),
                4.0 * (nearby[cell] - mean_food),
                4.0 * region[cell].clamp(-0.7, 0.7),
                5.0 * ours - 3.0,
                6.0 * theirs - 3.0,
                (1.5 - 8.0 * (ours - theirs).abs()).max(-1.5),
                10.0 * food[cell] * (1.0 - food[cell]) - 0.8,
                3.0 * threatened[cell] - 1.0,
            ];
            // A super pellet would outweigh ten other cells in the fit, so it has a feature to
            // itself.
            let is_super = f32::from(belief.view.supers.contains(cell));
            for (field, feature) in self.fields.iter_mut().zip(fixed.iter().chain(&changing)) {
                field[cell] = (1.0 - is_super) * feature;
            }
            self.fields[CELL_FEATURES - 1][cell] = is_super;
        }
    }

    pub fn of(&self, cell: usize) -> [f32; CELL_FEATURES] {
        from_fn(|feature| self.fields[feature][cell])
    }
}

/// The mean of each cell's neighbours.
fn blur(terrain: &Terrain, field: &Field<f32>) -> Field<f32> {
    let mut blurred = [0.0; ARENA_CELLS];
    for (cell, mean) in terrain.maze.cells().zip(&mut blurred) {
        let exits = terrain.exits(cell);
        let sum: f32 = exits.iter().map(|exit| field[exit.to.index()]).sum();
        *mean = sum / exits.len().max(1) as f32;
    }
    blurred
}

/// How much nearer each cell is to `amounts` than the mean cell is, as a part of that mean.
fn relative_nearness(terrain: &Terrain, amounts: &Field<i16>) -> Field<f32> {
    let mut sums = [0.0; ARENA_CELLS];
    for (cell, sum) in terrain.maze.cells().zip(&mut sums) {
        let closeness = terrain.closeness(cell);
        *sum = claim(&amounts[..terrain.span], closeness, closeness) as f32;
    }
    let mean = sums.iter().sum::<f32>() / terrain.maze.cell_count() as f32;
    sums.map(|sum| (sum - mean) / mean.max(1.0))
}
