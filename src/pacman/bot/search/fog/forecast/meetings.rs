//! What it is worth to enter each cell in each turn, given the enemies that may come round the
//! corner.

use super::worlds::{ByKind, Worlds, MEETING_TURNS};
use crate::pacman::bot::search::fog::judgement::{
    delay_features, CellFeatures, CHANCE_CELL, CHANCE_DELAY, CHANCE_PACE, CROSSING, MEETING, PACES,
    THREAT_CELL, THREAT_DELAY, THREAT_PACE,
};
use crate::pacman::bot::search::fog::scene::Scene;
use crate::pacman::bot::search::fog::terrain::{Field, APPROACHES};
use crate::pacman::rules::{Kind, ARENA_CELLS};
use std::array::from_fn;

/// The bad and the good side of a meeting, in pellets; or a factor on each.
#[derive(Clone, Copy, Default)]
pub(crate) struct Meeting {
    pub threat: f32,
    pub chance: f32,
}

pub(crate) struct MeetingPrices {
    /// By turn, our approach and our type. The first and the last turn have only 0.
    pub table: Vec<[[Field<Meeting>; 3]; APPROACHES]>,
    /// By the pace of our pac.
    pub pace_factors: [Meeting; PACES],
    /// The table has them already.
    pub cell_factors: Field<Meeting>,
    /// By turn: the price of one enemy in one world, in each case of the head `MEETING`.
    pub prices: [[f32; 5]; MEETING_TURNS],
    /// How much an enemy counts in each case of the head `CROSSING`.
    pub crossings: [f32; 6],
}

impl MeetingPrices {
    pub fn new() -> MeetingPrices {
        MeetingPrices {
            table: vec![[[[Meeting::default(); ARENA_CELLS]; 3]; APPROACHES]; MEETING_TURNS + 1],
            pace_factors: Default::default(),
            cell_factors: [Meeting::default(); ARENA_CELLS],
            prices: Default::default(),
            crossings: Default::default(),
        }
    }

    /// Turn 0 is left to the fights, which know better.
    pub fn refresh(&mut self, scene: &Scene, worlds: &Worlds, features: &CellFeatures) {
        self.set_prices(scene, worlds.count);
        for (factors, features) in self.cell_factors.iter_mut().zip(&features.fixed) {
            factors.threat = scene.judgement.factor(THREAT_CELL, features);
            factors.chance = scene.judgement.factor(CHANCE_CELL, features);
        }
        // The `min` changes nothing, but spares the loops their bounds checks.
        let cells = scene.terrain.span.min(ARENA_CELLS);
        let mut crossings = [[[0.0; ARENA_CELLS]; 3]; APPROACHES];
        for turn in 1..MEETING_TURNS {
            let [hunter_path, cornered, twin_path, prey_path, cornering] = self.prices[turn];
            for kind in 0..3 {
                self.count_crossings(worlds, [cells, turn, kind], &mut crossings);
            }
            for (fields, crossing) in self.table[turn].iter_mut().zip(&crossings) {
                for [twin, hunter, prey] in Kind::FIGHTERS.map(Kind::relations) {
                    let (field, helpless) = (&mut fields[twin], &worlds.helpless[turn][prey]);
                    for cell in 0..cells {
                        let threat =
                            hunter_path * crossing[hunter][cell] + twin_path * crossing[twin][cell];
                        let chance = prey_path * crossing[prey][cell] + cornering * helpless[cell];
                        let here = self.cell_factors[cell];
                        field[cell] =
                            Meeting { threat: here.threat * threat, chance: here.chance * chance };
                    }
                    for &(cell, mouth) in &scene.terrain.dead_ends {
                        let price = cornered * self.cell_factors[cell.index()].threat;
                        field[cell.index()].threat += price * crossing[hunter][mouth.index()];
                    }
                }
            }
        }
    }

    fn set_prices(&mut self, Scene { judgement, stakes, .. }: &Scene, worlds: f32) {
        let (threats, chances) = (judgement.factors(THREAT_PACE), judgement.factors(CHANCE_PACE));
        self.pace_factors =
            from_fn(|pace| Meeting { threat: threats[pace], chance: chances[pace] });
        self.crossings = judgement.factors(CROSSING);
        let [hunter, cornered, twin, prey, cornering] = judgement.factors(MEETING);
        self.prices = from_fn(|turn| {
            let delay = delay_features(turn as f32 - 1.0);
            let threat = -judgement.factor(THREAT_DELAY, &delay);
            let [death, kill] =
                [threat * stakes.death, judgement.factor(CHANCE_DELAY, &delay) * stakes.kill];
            [hunter * death, cornered * death, twin * threat, prey * kill, cornering * kill]
                .map(|price| price / worlds)
        });
    }

    /// How often a pac that enters each cell runs into an enemy of a type, by its approach. Two that
    /// come along one line see each other in time.
    fn count_crossings(
        &self,
        worlds: &Worlds,
        [cells, turn, kind]: [usize; 3],
        [by_row, by_column, round_a_corner]: &mut [ByKind; APPROACHES],
    ) {
        let (present, weights) = (&worlds.present[turn - 1..turn + 2], self.crossings);
        for cell in 0..cells.min(ARENA_CELLS) {
            let [mut blind, mut along_row, mut along_column] = [0.0; 3];
            for timing in 0..3 {
                let [row, column, corner] = &present[timing];
                let (across, along) = (weights[2 * timing], weights[2 * timing + 1]);
                blind += across * (row[kind][cell] + column[kind][cell] + corner[kind][cell]);
                along_row += (along - across) * row[kind][cell];
                along_column += (along - across) * column[kind][cell];
            }
            by_row[kind][cell] = blind + along_row;
            by_column[kind][cell] = blind + along_column;
            round_a_corner[kind][cell] = blind;
        }
    }
}
