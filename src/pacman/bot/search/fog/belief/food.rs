//! The odds of each pellet.

use super::track::TRAIL_TRUST;
use super::Belief;
use crate::pacman::bot::search::fog::terrain::Terrain;
use crate::pacman::rules::CellSet;
use std::array::from_fn;

/// The most that each round scales the odds by, on the way to the known total.
const SCALE_LIMITS: [f32; 7] = [8.0, 30.0, 15.0, 8.0, 4.0, 3.0, 2.0];
/// The error in that total, in pellets, at which the rounds stop.
const SCALE_TOLERANCE: f32 = 0.05;
/// The chance in a turn that a hidden pellet is eaten outside the particles.
const LEAK: f32 = 0.0005;
/// How often the food is blurred to give that of a cell's neighbourhood.
const BLURS: usize = 4;

impl Belief {
    /// Applies what is in sight to the prior. `gone` has any other cells that are known to be
    /// empty.
    pub(super) fn update_prior(&mut self, gone: CellSet) {
        self.pellet_prior.iter_mut().for_each(|prior| *prior *= 1.0 - LEAK);
        (gone | self.view.visible).iter().for_each(|cell| self.pellet_prior[cell] = 0.0);
        self.view.pellets.iter().for_each(|cell| self.pellet_prior[cell] = 1.0);
    }

    pub(super) fn estimate_food(&mut self, terrain: &Terrain) {
        self.pellet_posterior = self.pellet_prior;
        for track in self.enemies.iter().map(|enemy| &enemy.track).chain(&self.closed) {
            track.take_eaten_from(&mut self.pellet_posterior);
        }
        let listed = self.view.pellets.len() + self.view.super_bonus();
        let eaten = self.view.scores.iter().sum();
        self.points_left = self.total_points.saturating_sub(eaten).max(listed) as f32;
        let pellets_left = self.points_left - self.view.super_bonus() as f32;
        scale_to_total(&mut self.pellet_posterior[..terrain.span], pellets_left);
        for enemy in &mut self.enemies {
            enemy.leave_one_out = from_fn(|cell| {
                let spared = 1.0 - TRAIL_TRUST * enemy.track.visit_chance[cell];
                (self.pellet_posterior[cell] / spared).min(1.0)
            });
            self.view.supers.iter().for_each(|cell| enemy.leave_one_out[cell] = 0.0);
        }
        let food = self.pellet_posterior;
        self.food_nearby = (0..BLURS).fold(food, |food, _| terrain.blur(&food));
        self.food_in_region = terrain.relative_nearness(&food.map(|food| (64.0 * food) as i16));
        self.survey(terrain);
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
