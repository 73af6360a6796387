//! What it is worth to be first on each cell at each moment, and what is left afterward.

use super::worlds::{Worlds, TICKS};
use crate::pacman::bot::search::fog::judgement::{
    delay_features, CellFeatures, DENIAL, DENIAL_DELAY, EATING, EATING_DELAY, ENDING, LEFTOVER,
    PASSING,
};
use crate::pacman::bot::search::fog::kernels::add_scaled;
use crate::pacman::bot::search::fog::scene::Scene;
use crate::pacman::bot::search::fog::terrain::{Field, Terrain};
use crate::pacman::rules::{ARENA_CELLS, SUPER_VALUE};
use std::array::from_fn;

/// The worth of one pellet in `PelletPrices::leftover`.
pub(crate) const LEFTOVER_UNIT: f32 = 256.0;
/// How far the forecast is believed. Just under 1, so that no pellet is worth nothing.
const TRUST: f32 = 0.997;

pub(crate) struct PelletPrices {
    /// By tick: the worth of being the first of our pacs on a cell. The last row, for never, is 0.
    pub gain: Vec<Field<f32>>,
    /// The part of that which comes from keeping the pellet from the rival.
    pub denial: Vec<Field<f32>>,
    /// The part that needs no pellet, before the discount.
    pub passing: Field<f32>,
    /// The food that the enemies leave.
    pub leftover: Field<i16>,
    /// The worth of ending a route on each cell, beside the food that is left near it.
    pub ending: Field<f32>,
    pub features: CellFeatures,
}

impl PelletPrices {
    pub fn new(terrain: &Terrain) -> PelletPrices {
        PelletPrices {
            gain: vec![[0.0; ARENA_CELLS]; TICKS + 1],
            denial: vec![[0.0; ARENA_CELLS]; TICKS],
            passing: [0.0; ARENA_CELLS],
            leftover: [0; ARENA_CELLS],
            ending: [0.0; ARENA_CELLS],
            features: CellFeatures::new(terrain),
        }
    }

    pub fn refresh(&mut self, scene: &Scene, worlds: &Worlds) {
        let Scene { terrain, belief, judgement, parameters, .. } = scene;
        let (mut worths, cells) = (belief.pellet_posterior, terrain.span.min(ARENA_CELLS));
        belief.view.supers.iter().for_each(|cell| worths[cell] = SUPER_VALUE.into());
        let mut visits = [0.0; ARENA_CELLS];
        worlds.taken.iter().for_each(|taken| add_scaled(&mut visits[..cells], 1.0, taken));
        // The chance of losing a pellet that one world's visit stands for. Only the worlds in which
        // the pellet still exists say when it goes.
        let per_visit: Field<f32> = from_fn(|cell| {
            let worlds_with_pellet = belief.unvisited(cell) * worlds.count;
            TRUST / worlds_with_pellet.max(visits[cell]).max(1.0)
        });
        let threatened = from_fn(|cell| per_visit[cell] * visits[cell]);
        self.features.refresh(terrain, belief, &threatened);
        let eating = judgement.cell_factors(EATING, &self.features);
        let denial = judgement.cell_factors(DENIAL, &self.features);
        let leftover = judgement.cell_factors(LEFTOVER, &self.features);
        self.passing = judgement.cell_sums(PASSING, &self.features);
        self.ending = judgement.cell_sums(ENDING, &self.features);

        // From the last tick back to the first: what is still there, and what the rival will yet
        // get.
        let mut remaining: Field<f32> = from_fn(|cell| worths[cell] * (1.0 - threatened[cell]));
        let mut denied = [0.0; ARENA_CELLS];
        self.leftover =
            from_fn(|cell| (LEFTOVER_UNIT * leftover[cell] * remaining[cell] + 0.5) as i16);
        for tick in (0..TICKS).rev() {
            let turns = 0.5 * tick as f32;
            let (discount, delay) = (parameters.discount.powf(turns), delay_features(turns));
            let eating_weight = discount * judgement.factor(EATING_DELAY, &delay);
            let denial_weight = judgement.factor(DENIAL_DELAY, &delay);
            let (gains, denials, taken) =
                (&mut self.gain[tick], &mut self.denial[tick], &worlds.taken[tick]);
            for cell in 0..cells {
                // Arriving in the same tick as an enemy wins half.
                let half = 0.5 * worths[cell] * per_visit[cell] * taken[cell];
                let eaten = eating_weight * eating[cell] * (remaining[cell] + half);
                denials[cell] = denial_weight * denial[cell] * (denied[cell] + discount * half);
                gains[cell] = eaten + denials[cell] + discount * self.passing[cell];
                remaining[cell] += 2.0 * half;
                denied[cell] += 2.0 * discount * half;
            }
        }
    }
}
