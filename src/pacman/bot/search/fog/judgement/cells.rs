//! The features of each cell. Their constants only bring each to a mean of about 0 and a spread of
//! about 1.

use super::heads::{CELL_FEATURES, FIXED};
use crate::pacman::bot::search::fog::belief::Belief;
use crate::pacman::bot::search::fog::terrain::{Field, Terrain, FULL_CLOSENESS};
use crate::pacman::rules::{Cell, ARENA_CELLS};
use std::array::from_fn;

pub(crate) struct CellFeatures {
    pub cells: usize,
    /// By feature, so that a head's sums are vector loops.
    pub fields: Vec<Field<f32>>,
    pub fixed: Vec<[f32; FIXED]>,
}

impl CellFeatures {
    pub fn new(terrain: &Terrain) -> CellFeatures {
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
                8.0 * terrain.centrality[cell.index()],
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
        let (next_door, nearby) = (terrain.blur(food), &belief.food_nearby);
        let [nearest, second] = terrain.closeness_to_nearest(belief.view.living());
        for (cell, fixed) in self.fixed.iter().enumerate() {
            let [ours, teammate] = [nearest[cell], second[cell]]
                .map(|closeness| f32::from(closeness) / FULL_CLOSENESS);
            let theirs = belief.enemy_closeness[cell];
            let lean = 1.5 * (ours - theirs) / (ours + theirs + 0.01);
            let changing = [
                3.0 * (next_door[cell] - mean_food),
                4.0 * (nearby[cell] - mean_food),
                4.0 * belief.food_in_region[cell].clamp(-0.7, 0.7),
                5.0 * ours - 3.0,
                6.0 * theirs - 3.0,
                (1.5 - 8.0 * (ours - theirs).abs()).max(-1.5),
                10.0 * food[cell] * (1.0 - food[cell]) - 0.8,
                3.0 * threatened[cell] - 1.0,
                6.0 * teammate - 2.0,
                2.0 * f32::from(belief.view.visible.contains(cell)) - 0.5,
                12.0 * lean * (nearby[cell] - mean_food),
                3.0 * lean * fixed[1],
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
