//! The worth of a team's routes against the forecast.

use super::route::{Route, Timing};
use crate::pacman::bot::search::fog::fight::Kills;
use crate::pacman::bot::search::fog::forecast::{
    Forecast, Meeting, LEFTOVER_UNIT, MEETING_TURNS, TICKS,
};
use crate::pacman::bot::search::fog::kernels::claim;
use crate::pacman::bot::search::fog::scene::Scene;
use crate::pacman::bot::search::fog::stride::Stride;
use crate::pacman::bot::search::fog::terrain::{Field, FULL_CLOSENESS};
use crate::pacman::rules::{Cell, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;

/// The cost of two of our pacs blocking each other in this turn, which nothing else outweighs.
const COLLISION: f32 = 1000.0;
/// Two pacs that enter a cell within this many ticks are in each other's way.
const CROWDED_TICKS: u8 = 2;

/// The worth of a unit of leftover food at a unit of closeness.
pub(crate) const TERRITORY_UNIT: f32 = 1.0 / (LEFTOVER_UNIT * FULL_CLOSENESS);

/// A score, term by term, in pellets.
#[derive(Clone, Copy, Default)]
pub(crate) struct Terms {
    pub pellets: f32,
    pub fights: f32,
    pub meetings: f32,
    pub crowding: f32,
    pub territory: f32,
}

impl Terms {
    pub fn total(&self) -> f32 {
        self.pellets + self.fights + self.meetings + self.crowding + self.territory
    }
}

/// The routes laid down so far, against which another is judged.
#[derive(Clone)]
pub(crate) struct Board<'a> {
    pub scene: &'a Scene,
    pub forecast: &'a Forecast,
    /// The tick at which the first of our pacs enters each cell.
    pub arrival: Field<u8>,
    /// The food that is left at the end, and its closeness to the nearest end of a route.
    pub leftover: Field<i16>,
    pub closeness: Field<i16>,
    strides: ArrayVec<Stride, TEAM>,
    kills: Kills,
    /// All terms but the food that is left.
    terms: Terms,
}

impl<'a> Board<'a> {
    pub fn new(scene: &'a Scene, forecast: &'a Forecast) -> Board<'a> {
        Board {
            scene,
            forecast,
            arrival: [TICKS as u8; ARENA_CELLS],
            leftover: forecast.pellets.leftover,
            closeness: [0; ARENA_CELLS],
            strides: ArrayVec::new(),
            kills: Kills::default(),
            terms: Terms::default(),
        }
    }

    /// Plays a route out on the board.
    pub fn lay(&mut self, route: &Route) {
        self.terms.fights += route.fight - self.shared_kills(&route.kills);
        self.kills = self.kills.with(&route.kills);
        self.terms.crowding -= self.collision(&route.stride);
        let (kind, cells) =
            (route.stride.pac.kind.index(), &route.cells[..self.scene.parameters.route_cells]);
        for (last_cells, timing, is_new) in route.steps(cells.len()) {
            let [pellet, meeting, crowding] = self.step(kind, last_cells, timing, is_new);
            self.terms.pellets += pellet;
            self.terms.meetings += meeting;
            self.terms.crowding -= crowding;
        }
        for (cell, timing) in cells.iter().zip(&route.timings) {
            self.arrival[cell.index()] = self.arrival[cell.index()].min(timing.tick);
            self.leftover[cell.index()] = 0;
        }
        let last = cells[cells.len() - 1];
        self.terms.territory += self.ending(last);
        let end = &self.scene.terrain.closeness(last)[..self.scene.terrain.span];
        for (nearest, &closeness) in self.closeness.iter_mut().zip(end) {
            *nearest = closeness.max(*nearest);
        }
        self.strides.push(route.stride);
    }

    pub fn terms(&self) -> Terms {
        Terms { territory: self.terms.territory + self.territory(&self.closeness), ..self.terms }
    }

    pub(super) fn is_visited(&self, cell: Cell) -> bool {
        self.arrival[cell.index()] < TICKS as u8
    }

    /// What entering the last of three cells adds to the routes laid so far: its pellet, its
    /// meetings, and the cost of crowding. `is_new` is false if the same pac was there before. The
    /// chance of a kill then counts no more, or pacs would loiter.
    #[inline(always)]
    pub(super) fn step(
        &self,
        kind: usize,
        last_cells @ [.., cell]: [Cell; 3],
        timing: Timing,
        is_new: bool,
    ) -> [f32; 3] {
        let (Forecast { pellets, meetings, .. }, once) = (self.forecast, f32::from(is_new));
        let (earliest, turn) =
            (self.arrival[cell.index()], usize::from(timing.tick / 2).min(MEETING_TURNS));
        let gain = |tick: u8| pellets.gain[usize::from(tick)][cell.index()];
        let approach = self.scene.terrain.approach(last_cells, timing.tick.into());
        let Meeting { threat, chance } = meetings.table[turn][approach][kind][cell.index()];
        let factors = meetings.pace_factors[usize::from(timing.pace)];
        [
            once * (gain(timing.tick.min(earliest)) - gain(earliest)),
            factors.threat * threat + once * factors.chance * chance,
            self.crowding(earliest, timing.tick),
        ]
    }

    /// The cost of entering a cell at `tick`, if a teammate first enters it at `other`.
    pub fn crowding(&self, other: u8, tick: u8) -> f32 {
        let is_crowded =
            other.abs_diff(tick) <= CROWDED_TICKS && usize::from(tick) < 2 * MEETING_TURNS;
        f32::from(is_crowded) * self.forecast.crowding
    }

    pub(super) fn ending(&self, cell: Cell) -> f32 {
        self.forecast.pellets.ending[cell.index()]
    }

    /// The worth of those of a stride's kills that the routes laid so far already count.
    pub fn shared_kills(&self, kills: &Kills) -> f32 {
        self.kills.with(kills).excess() - self.kills.excess()
    }

    pub(super) fn collision(&self, stride: &Stride) -> f32 {
        let blocks = |other: &&Stride| Stride::clash([stride, other], false) != [*stride, **other];
        COLLISION * self.strides.iter().filter(blocks).count() as f32
    }

    /// The worth of the food left, if one more route ends on a cell with this closeness.
    pub(super) fn territory(&self, closeness: &Field<i16>) -> f32 {
        claim(&self.leftover[..self.scene.terrain.span], closeness, &self.closeness) as f32
            * TERRITORY_UNIT
    }
}
