//! The worth of a team's routes against the forecast.

use super::parameters::PlanParameters;
use super::route::{Route, Timing};
use crate::pacman::bot::search::fog::fight::Kills;
use crate::pacman::bot::search::fog::forecast::{
    Forecast, Meeting, LEFTOVER_UNIT, MEETING_TURNS, TICKS,
};
use crate::pacman::bot::search::fog::judgement::{Judgement, CROWDING};
use crate::pacman::bot::search::fog::kernels::claim;
use crate::pacman::bot::search::fog::stride::Stride;
use crate::pacman::bot::search::fog::terrain::{Field, Terrain, FULL_CLOSENESS};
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
#[derive(Clone)]
pub(crate) struct Board<'a> {
    pub terrain: &'a Terrain,
    pub forecast: &'a Forecast,
    parameters: &'a PlanParameters,
    crowding_cost: f32,
    /// The number of cells in a route.
    pub length: usize,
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
    pub fn new(
        terrain: &'a Terrain,
        forecast: &'a Forecast,
        parameters: &'a PlanParameters,
        judgement: &Judgement,
    ) -> Board<'a> {
        Board {
            terrain,
            forecast,
            parameters,
            crowding_cost: parameters.crowding * judgement.factor(CROWDING, &[1.0]),
            length: parameters.route_cells,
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
        let (kind, earlier) = (route.stride.pac.kind.index(), self.arrival);
        let (mut last_cells, mut entered) = ([route.stride.pac.cell; 3], CellSet::EMPTY);
        for (&cell, &timing) in route.cells[..self.length].iter().zip(&route.timings) {
            last_cells = [last_cells[1], last_cells[2], cell];
            self.terms.pellets += self.pellet(cell, timing.tick);
            self.terms.meetings += self.meeting(kind, last_cells, timing, !entered.contains(cell));
            self.terms.crowding -= self.crowding(earlier[cell.index()], timing.tick);
            self.arrival[cell.index()] = self.arrival[cell.index()].min(timing.tick);
            self.leftover[cell.index()] = 0;
            entered.insert(cell);
        }
        self.terms.territory += self.ending(last_cells[2]);
        let end = &self.terrain.closeness(last_cells[2])[..self.terrain.span];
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

    /// What entering the last of three cells adds to the routes laid so far: its pellet, and all
    /// else. `is_new` is false if the same pac was there before.
    #[inline(always)]
    pub(super) fn step(
        &self,
        kind: usize,
        last_cells @ [.., cell]: [Cell; 3],
        timing: Timing,
        is_new: bool,
    ) -> (f32, f32) {
        let pellet = f32::from(is_new) * self.pellet(cell, timing.tick);
        let crowding = self.crowding(self.arrival[cell.index()], timing.tick);
        (pellet, self.meeting(kind, last_cells, timing, is_new) - crowding)
    }

    #[inline(always)]
    fn pellet(&self, cell: Cell, tick: u8) -> f32 {
        let gain = |tick: u8| self.forecast.pellets.gain[usize::from(tick)][cell.index()];
        let earliest = self.arrival[cell.index()];
        gain(tick.min(earliest)) - gain(earliest)
    }

    /// A cell's chance of a kill counts once, or pacs would loiter there.
    #[inline(always)]
    fn meeting(
        &self,
        kind: usize,
        last_cells @ [.., cell]: [Cell; 3],
        timing: Timing,
        is_new: bool,
    ) -> f32 {
        let (meetings, turn) =
            (&self.forecast.meetings, usize::from(timing.tick / 2).min(MEETING_TURNS));
        let approach = self.terrain.approach(last_cells, timing.tick.into());
        let Meeting { threat, chance } = meetings.table[turn][approach][kind][cell.index()];
        let factors = meetings.pace_factors[usize::from(timing.pace)];
        factors.threat * threat + f32::from(is_new) * factors.chance * chance
    }

    /// The cost of entering a cell at `tick`, if a teammate first enters it at `other`.
    pub fn crowding(&self, other: u8, tick: u8) -> f32 {
        let is_crowded =
            other.abs_diff(tick) <= CROWDED_TICKS && usize::from(tick) < 2 * MEETING_TURNS;
        f32::from(is_crowded) * self.crowding_cost
    }

    pub(super) fn ending(&self, cell: Cell) -> f32 {
        self.forecast.pellets.ending[cell.index()]
    }

    /// The worth of those of a stride's kills that the routes laid so far already count.
    pub fn shared_kills(&self, kills: &Kills) -> f32 {
        self.kills.with(kills).excess() - self.kills.excess()
    }

    pub(super) fn collision(&self, stride: &Stride) -> f32 {
        let near = self.strides.iter().filter(|other| !stride.is_apart_from(other));
        let blocking =
            near.filter(|other| Stride::clash([stride, other], false) != [*stride, **other]);
        COLLISION * blocking.count() as f32
    }

    /// The worth of the food left, if one more route ends on a cell with this closeness.
    pub(super) fn territory(&self, closeness: &Field<i16>) -> f32 {
        claim(&self.leftover[..self.terrain.span], closeness, &self.closeness) as f32
            * self.territory_unit()
    }

    /// The worth of a unit of leftover food at a unit of closeness.
    pub fn territory_unit(&self) -> f32 {
        self.parameters.territory * (1.0 / (LEFTOVER_UNIT * FULL_CLOSENESS))
    }
}
