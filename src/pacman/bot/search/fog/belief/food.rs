//! The odds of each pellet, and the food as each enemy probably sees it.

use super::super::habits::OUR_LANE;
use super::super::terrain::{Field, Terrain, FULL_CLOSENESS};
use super::track::systematic_sample;
use super::Belief;
use crate::pacman::rules::{CellSet, ARENA_CELLS, SUPER_VALUE, TEAM};
use std::array::from_fn;

/// The most that each round scales the odds by, on the way to the known total.
const SCALE_LIMITS: [f32; 7] = [8.0, 30.0, 15.0, 8.0, 4.0, 3.0, 2.0];
/// The error in that total, in pellets, at which the rounds stop.
const SCALE_TOLERANCE: f32 = 0.05;
/// How many particles stand for an enemy's whereabouts.
const WHEREABOUTS: usize = 8;

impl Belief {
    /// Applies what is in sight to the prior. `gone` has any other cells that are known to be
    /// empty.
    pub(super) fn update_prior(&mut self, gone: CellSet) {
        self.pellet_prior.iter_mut().for_each(|prior| *prior *= 1.0 - self.parameters.leak);
        (gone | self.view.visible).iter().for_each(|cell| self.pellet_prior[cell] = 0.0);
        self.view.pellets.iter().for_each(|cell| self.pellet_prior[cell] = 1.0);
    }

    pub(super) fn estimate_food(&mut self, terrain: &Terrain) {
        let (trust, supers) = (self.parameters.trail_trust, self.view.supers);
        self.pellet_posterior = self.pellet_prior;
        for track in self.enemies.iter().map(|enemy| &enemy.track).chain(&self.closed) {
            track.take_eaten_from(&mut self.pellet_posterior, trust);
        }
        let listed = self.view.pellets.len() + self.view.super_bonus();
        let eaten = self.view.scores.iter().sum();
        self.points_left = self.total_points.saturating_sub(eaten).max(listed) as f32;
        let pellets_left = self.points_left - self.view.super_bonus() as f32;
        scale_to_total(&mut self.pellet_posterior[..terrain.span], pellets_left);
        for enemy in &mut self.enemies {
            enemy.leave_one_out = from_fn(|cell| {
                let spared = 1.0 - trust * enemy.track.visit_chance[cell];
                (self.pellet_posterior[cell] / spared).min(1.0)
            });
            supers.iter().for_each(|cell| enemy.leave_one_out[cell] = 0.0);
        }
        self.survey(terrain);
    }

    /// Tells the habits which food draws whom.
    fn survey(&mut self, terrain: &Terrain) {
        let parameters = &self.parameters;
        let nearness: [Field<f32>; TEAM] = from_fn(|id| self.nearness(terrain, id));
        let mut food = [[0.0; 8]; ARENA_CELLS];
        let ours = terrain.closeness_to_nearest(self.view.living().map(|pac| pac.cell));
        for (cell, lanes) in food[..terrain.maze.cell_count()].iter_mut().enumerate() {
            let (mut nearest, mut second) = (0.0f32, 0.0f32);
            for near in nearness.iter().map(|field| field[cell]) {
                (nearest, second) = (nearest.max(near), second.max(nearest.min(near)));
            }
            self.enemy_closeness[cell] = nearest;
            let is_super = self.view.supers.contains(cell);
            let imagined = parameters.ghost_food * f32::from(self.eaten_unseen.contains(cell));
            let left_to_us = parameters.rivalry * (f32::from(ours[cell]) / FULL_CLOSENESS).powi(2);
            for (id, enemy) in self.enemies.iter().enumerate() {
                let is_nearest = nearness[id][cell] >= nearest;
                let left_to_others =
                    parameters.teamwork * if is_nearest { second } else { nearest };
                let pellet = enemy.leave_one_out[cell] + imagined;
                lanes[id] = match (is_super, is_nearest) {
                    (true, true) => parameters.own_super_lure,
                    (true, false) => parameters.other_super_lure,
                    _ => pellet * (1.0 - left_to_others) * (1.0 - left_to_us),
                };
            }
            lanes[OUR_LANE] =
                if is_super { SUPER_VALUE.into() } else { self.pellet_posterior[cell] };
        }
        self.habits.survey(terrain, &food);
    }

    /// An enemy's mean closeness to each cell, from 0 to 1.
    fn nearness(&self, terrain: &Terrain, id: usize) -> Field<f32> {
        let particles = self.particles(id);
        let pacs =
            systematic_sample(particles, WHEREABOUTS, 0.5).map(|index| particles[index].walker.pac);
        let mut sum = [0i16; ARENA_CELLS];
        for cell in pacs.filter(|pac| pac.alive).map(|pac| pac.cell) {
            for (sum, closeness) in sum.iter_mut().zip(terrain.closeness(cell)) {
                *sum += closeness;
            }
        }
        sum.map(|sum| f32::from(sum) * (1.0 / (FULL_CLOSENESS * WHEREABOUTS as f32)))
    }
}

/// Scales all odds alike until the probabilities sum to `total`. Certainties stay as they are.
fn scale_to_total(chances: &mut [f32], total: f32) {
    for limit in SCALE_LIMITS {
        let (mut sum, mut slope) = (0.0, 0.0);
        for p in &*chances {
            sum += p;
            slope += p * (1.0 - p);
        }
        if (total - sum).abs() < SCALE_TOLERANCE {
            break;
        }
        let factor = ((total - sum) / (slope + f32::EPSILON)).exp().clamp(1.0 / limit, limit);
        chances.iter_mut().for_each(|p| *p = factor * *p / (factor * *p + (1.0 - *p)));
    }
}
