//! Turns the counts of the sampled worlds into what each cell is worth.

use super::super::belief::Belief;
use super::super::fight::Stakes;
use super::super::terrain::{Field, Terrain};
use super::{ByKind, Forecast, ForecastParameters, LEFTOVER_UNIT, MEETING_TURNS, TICKS};
use crate::pacman::rules::{Kind, ARENA_CELLS};
use std::array::from_fn;

impl Forecast {
    /// The expected worth of the ordinary pellet on each cell, if it were eaten now.
    fn worths(&self, terrain: &Terrain, belief: &Belief) -> Field<f32> {
        let ForecastParameters { dead_end_cut, junction_bonus, .. } = self.parameters;
        let mut worths = belief.pellet_posterior;
        for (cell, worth) in terrain.maze.cells().zip(&mut worths) {
            *worth *= (1.0 - dead_end_cut * f32::from(terrain.pocket(cell).depth > 0))
                * (1.0 + junction_bonus * f32::from(terrain.exits(cell).len() > 2));
        }
        worths
    }

    pub(super) fn price_pellets(&mut self, terrain: &Terrain, belief: &Belief, per_world: f32) {
        let ForecastParameters { discount, super_worth, spite, forecast_trust, .. } = self.parameters;
        let mut worth = self.worths(terrain, belief);
        belief.view.supers.iter().for_each(|cell| worth[cell] = super_worth);
        // Only the worlds in which the pellet still exists say when it goes.
        let mut visits = [0.0; ARENA_CELLS];
        for taken in &self.taken {
            visits.iter_mut().zip(&taken[..terrain.span]).for_each(|(visits, taken)| *visits += taken);
        }
        let mut remaining = worth;
        let mut bite = [0.0; ARENA_CELLS];
        for cell in 0..terrain.maze.cell_count() {
            bite[cell] = forecast_trust * worth[cell] / (belief.unvisited(cell) / per_world).max(visits[cell]).max(1.0);
            remaining[cell] -= bite[cell] * visits[cell];
        }
        self.leftover = remaining.map(|food| (food * LEFTOVER_UNIT).ceil() as i16);
        let mut denied = [0.0; ARENA_CELLS];
        for (tick, (gain, taken)) in self.gain.iter_mut().zip(&self.taken).enumerate().take(TICKS).rev() {
            let weight = discount.powf(0.5 * tick as f32);
            for cell in 0..terrain.span.min(ARENA_CELLS) {
                // Arriving in the same tick as an enemy wins half.
                let half = 0.5 * bite[cell] * taken[cell];
                gain[cell] = weight * (remaining[cell] + half) + spite * (denied[cell] + weight * half);
                remaining[cell] += 2.0 * half;
                denied[cell] += 2.0 * weight * half;
            }
        }
    }

    /// Turn 0 is left to the fights, which know better.
    pub(super) fn price_meetings(&mut self, terrain: &Terrain, stakes: Stakes, per_world: f32) {
        let ForecastParameters { prey_path, hunter_path, twin_path, cornered, cornering, .. } = self.parameters;
        for turn in 1..MEETING_TURNS {
            let weight = per_world * self.parameters.meeting_fade.powi(turn as i32 - 1);
            for axis in 0..2 {
                let crossing: ByKind = from_fn(|kind| self.crossing(terrain, turn, axis, kind));
                for kind in Kind::FIGHTERS {
                    let [twin, hunter, prey] =
                        [kind, kind.counter(), kind.counter().counter()].map(|kind| kind as usize);
                    let (field, helpless) = (&mut self.meeting[turn][axis][twin], &self.helpless[turn][prey]);
                    for cell in 0..terrain.span.min(ARENA_CELLS) {
                        let kills = prey_path * crossing[prey][cell] + cornering * helpless[cell];
                        let losses =
                            stakes.death * hunter_path * crossing[hunter][cell] + twin_path * crossing[twin][cell];
                        field[cell] = weight * (stakes.kill * kills - losses);
                    }
                    for &(cell, mouth) in &terrain.dead_ends {
                        field[cell.index()] -= weight * stakes.death * cornered * crossing[hunter][mouth.index()];
                    }
                }
            }
        }
    }

    /// How often a pac that enters each cell along `axis` runs into an enemy of a type.
    fn crossing(&self, terrain: &Terrain, turn: usize, axis: usize, kind: usize) -> Field<f32> {
        let ForecastParameters { open_meeting, near_miss, .. } = self.parameters;
        let mut crossing = [0.0; ARENA_CELLS];
        for (present, timing) in self.present[turn - 1..].iter().zip([near_miss, 1.0, near_miss]) {
            let counts = present[1 - axis][kind][..terrain.span].iter().zip(&present[axis][kind]);
            for (sum, (across, along)) in crossing.iter_mut().zip(counts) {
                *sum += timing * (across + open_meeting * along);
            }
        }
        crossing
    }
}
