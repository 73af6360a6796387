//! The odds of each pellet, and the food as each enemy probably sees it.

use super::super::habits::OUR_LANE;
use super::super::terrain::{Field, Terrain, FULL_CLOSENESS};
use super::{spread, Belief};
use crate::pacman::rules::{CellSet, ARENA_CELLS, SUPER_VALUE, TEAM};
use std::array::from_fn;

/// The most that each round scales the odds by, on the way to the known total.
const TILT_LIMITS: [f32; 7] = [8.0, 30.0, 15.0, 8.0, 4.0, 3.0, 2.0];
/// The error in that total, in pellets, at which the rounds stop.
const TILT_TOLERANCE: f32 = 0.05;
/// How many hypotheses stand for an enemy's whereabouts.
const WHEREABOUTS: usize = 8;

impl Belief {
    /// Applies what is in sight to the stock. `gone` has any other cells that are known to be empty.
    pub(super) fn restock(&mut self, gone: CellSet) {
        self.stock.iter_mut().for_each(|stock| *stock *= 1.0 - self.parameters.leak);
        (gone | self.view.visible).iter().for_each(|cell| self.stock[cell] = 0.0);
        self.view.pellets.iter().for_each(|cell| self.stock[cell] = 1.0);
    }

    pub(super) fn estimate_food(&mut self, terrain: &Terrain) {
        let (trust, supers) = (self.parameters.trail_trust, self.view.supers);
        self.odds = self.stock;
        for track in self.enemies.iter().map(|enemy| &enemy.track).chain(&self.closed) {
            self.odds.iter_mut().zip(&track.passage).for_each(|(odds, passage)| *odds *= 1.0 - trust * passage);
        }
        let listed = self.view.pellets.len() + u32::from(SUPER_VALUE - 1) * supers.len();
        self.points_left = self.total_points.saturating_sub(self.view.scores.iter().sum()).max(listed) as f32;
        tilt(&mut self.odds[..terrain.span], self.points_left - f32::from(SUPER_VALUE - 1) * supers.len() as f32);
        for enemy in &mut self.enemies {
            enemy.supply = from_fn(|cell| (self.odds[cell] / (1.0 - trust * enemy.track.passage[cell])).min(1.0));
            supers.iter().for_each(|cell| enemy.supply[cell] = 0.0);
        }
        self.survey(terrain);
    }

    /// Tells the habits which food draws whom.
    fn survey(&mut self, terrain: &Terrain) {
        let parameters = &self.parameters;
        let nearness: [Field<f32>; TEAM] = from_fn(|id| self.nearness(terrain, id));
        let mut food = [[0.0; 8]; ARENA_CELLS];
        let mut ours = [0; ARENA_CELLS];
        for pac in self.view.ours.iter().filter(|pac| pac.alive) {
            ours.iter_mut().zip(terrain.closeness(pac.cell)).for_each(|(nearest, &own)| *nearest = own.max(*nearest));
        }
        for (cell, lanes) in food[..terrain.maze.cell_count()].iter_mut().enumerate() {
            let (mut nearest, mut second) = (0.0f32, 0.0f32);
            for near in nearness.iter().map(|field| field[cell]) {
                (nearest, second) = (nearest.max(near), second.max(nearest.min(near)));
            }
            let (is_super, ghost) = (self.view.supers.contains(cell), f32::from(self.ghosts.contains(cell)));
            let left_to_us = parameters.rivalry * (f32::from(ours[cell]) / FULL_CLOSENESS).powi(2);
            for (id, enemy) in self.enemies.iter().enumerate() {
                let is_nearest = nearness[id][cell] >= nearest;
                let left_to_others = parameters.teamwork * if is_nearest { second } else { nearest };
                lanes[id] = match (is_super, is_nearest) {
                    (true, true) => parameters.own_super_lure,
                    (true, false) => parameters.other_super_lure,
                    _ => {
                        (enemy.supply[cell] + parameters.ghost_food * ghost)
                            * (1.0 - left_to_others)
                            * (1.0 - left_to_us)
                    }
                };
            }
            lanes[OUR_LANE] = if is_super { SUPER_VALUE.into() } else { self.odds[cell] };
        }
        self.habits.survey(terrain, &food);
    }

    /// An enemy's mean closeness to each cell, from 0 to 1.
    fn nearness(&self, terrain: &Terrain, id: usize) -> Field<f32> {
        let hypotheses = self.hypotheses(id);
        let pacs = spread(hypotheses, WHEREABOUTS, 0.5).map(|index| hypotheses[index].walker.pac);
        let mut sum = [0i16; ARENA_CELLS];
        for cell in pacs.filter(|pac| pac.alive).map(|pac| pac.cell) {
            sum.iter_mut().zip(terrain.closeness(cell)).for_each(|(sum, closeness)| *sum += closeness);
        }
        sum.map(|sum| f32::from(sum) * (1.0 / (FULL_CLOSENESS * WHEREABOUTS as f32)))
    }
}

/// Scales all odds alike until the probabilities sum to `total`. Certainties stay as they are.
fn tilt(chances: &mut [f32], total: f32) {
    for limit in TILT_LIMITS {
        let (sum, slope) = chances.iter().fold((0.0, 0.0), |(sum, slope), p| (sum + p, slope + p * (1.0 - p)));
        if (total - sum).abs() < TILT_TOLERANCE {
            break;
        }
        let factor = ((total - sum) / (slope + f32::EPSILON)).exp().clamp(1.0 / limit, limit);
        chances.iter_mut().for_each(|p| *p = factor * *p / (factor * *p + (1.0 - *p)));
    }
}
