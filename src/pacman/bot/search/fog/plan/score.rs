//! The worth of a team's routes against the forecast.

use super::super::forecast::{Forecast, LEFTOVER_UNIT, MEETING_TURNS, TICKS};
use super::super::kernels::claim;
use super::super::stride::Stride;
use super::super::terrain::{Field, Terrain, FULL_CLOSENESS};
use super::parameters::PlanParameters;
use super::route::Route;
use crate::pacman::rules::{Cell, CellSet, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;

/// The cost of two of our pacs blocking each other in this turn, which nothing else outweighs.
const COLLISION: f32 = 1000.0;
/// Two pacs that enter a cell within this many ticks are in each other's way.
const CROWDED_TICKS: u8 = 2;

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
pub(crate) struct Board<'a> {
    pub(super) terrain: &'a Terrain,
    forecast: &'a Forecast,
    parameters: &'a PlanParameters,
    /// The number of cells in a route.
    pub(super) length: usize,
    /// When the first of our pacs enters each cell.
    arrival: Field<u8>,
    /// The food that is left at the end, and its closeness to the nearest end of a route.
    pub(super) leftover: Field<i16>,
    closeness: Field<i16>,
    strides: ArrayVec<Stride, TEAM>,
    /// All terms but the territory.
    terms: Terms,
}

impl<'a> Board<'a> {
    pub fn new(terrain: &'a Terrain, forecast: &'a Forecast, parameters: &'a PlanParameters) -> Board<'a> {
        Board {
            terrain,
            forecast,
            parameters,
            length: parameters.route_cells as usize,
            arrival: [TICKS as u8; ARENA_CELLS],
            leftover: forecast.leftover,
            closeness: [0; ARENA_CELLS],
            strides: ArrayVec::new(),
            terms: Terms::default(),
        }
    }

    /// Plays a route out on the board.
    pub fn lay(&mut self, route: &Route) {
        self.terms.fights += route.fight;
        self.terms.crowding -= self.collision(&route.stride);
        let (kind, earlier) = (route.stride.pac.kind.index(), self.arrival);
        let (mut from, mut entered) = (route.stride.pac.cell, CellSet::EMPTY);
        for (&cell, &tick) in route.cells[..self.length].iter().zip(&route.ticks) {
            self.terms.pellets += self.pellet(cell, tick);
            self.terms.meetings += self.meeting(kind, [from, cell], tick, !entered.contains(cell));
            entered.insert(cell);
            from = cell;
            self.terms.crowding -= self.crowding(earlier[cell.index()], tick);
            self.arrival[cell.index()] = self.arrival[cell.index()].min(tick);
            self.leftover[cell.index()] = 0;
        }
        let end = self.terrain.closeness(route.cells[self.length - 1]);
        self.closeness.iter_mut().zip(&end[..self.terrain.span]).for_each(|(best, &own)| *best = own.max(*best));
        self.strides.push(route.stride);
    }

    pub fn terms(&self) -> Terms {
        Terms { territory: self.territory(&self.closeness), ..self.terms }
    }

    pub(super) fn is_visited(&self, cell: Cell) -> bool {
        self.arrival[cell.index()] < TICKS as u8
    }

    /// What entering a cell at a tick adds to the routes laid so far. `is_new` is false if the same pac was there before.
    #[inline(always)]
    pub(super) fn step(&self, kind: usize, [from, cell]: [Cell; 2], tick: u8, is_new: bool) -> (f32, f32) {
        let pellet = f32::from(is_new) * self.pellet(cell, tick);
        (pellet, self.meeting(kind, [from, cell], tick, is_new) - self.crowding(self.arrival[cell.index()], tick))
    }

    fn pellet(&self, cell: Cell, tick: u8) -> f32 {
        let gain = |tick: u8| self.forecast.gain[usize::from(tick)][cell.index()];
        let earliest = self.arrival[cell.index()];
        gain(tick.min(earliest)) - gain(earliest)
    }

    /// A cell's chance of a kill counts once, or pacs would loiter there.
    fn meeting(&self, kind: usize, [from, cell]: [Cell; 2], tick: u8, is_new: bool) -> f32 {
        let by_axis = &self.forecast.meeting[usize::from(tick / 2).min(MEETING_TURNS)];
        let worth = by_axis[self.terrain.axis(from, cell)][kind][cell.index()];
        worth.min(if is_new { worth } else { 0.0 })
    }

    fn crowding(&self, other: u8, tick: u8) -> f32 {
        let is_crowded = other.abs_diff(tick) <= CROWDED_TICKS && usize::from(tick) < 2 * MEETING_TURNS;
        f32::from(is_crowded) * self.parameters.crowding
    }

    pub(super) fn collision(&self, stride: &Stride) -> f32 {
        let blocks =
            |other: &&Stride| !stride.is_clear_of(other) && Stride::clash([stride, other], false) != [*stride, **other];
        COLLISION * self.strides.iter().filter(blocks).count() as f32
    }

    /// The worth of the food left, if one more route ends on a cell with this closeness.
    pub(super) fn territory(&self, closeness: &Field<i16>) -> f32 {
        let sum = claim(&self.leftover[..self.terrain.span], closeness, &self.closeness);
        sum as f32 * self.parameters.territory * (1.0 / (LEFTOVER_UNIT * FULL_CLOSENESS))
    }
}
