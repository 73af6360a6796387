//! What stays the same throughout one turn's search.

use super::roads::{Roads, Row};
use super::{Tuning, POINT};
use crate::common::Rng;
use crate::pacman::rules::{Cell, Observation, ARENA_CELLS};
use arrayvec::ArrayVec;

pub(super) struct Board {
    pub roads: Roads,
    pub tuning: Tuning,
    /// The worth of a point denied to the other side.
    pub spite: f32,
    /// Each cell's pellet, in `POINT`s.
    pub food: Row,
    /// Each cell's neighbours with their appeal, which is 0 where there are fewer than four.
    ways: [[(Cell, u16); 4]; ARENA_CELLS],
    pub pellets: ArrayVec<Cell, ARENA_CELLS>,
    pub supers: ArrayVec<Cell, ARENA_CELLS>,
}

impl Board {
    pub fn new(roads: Roads, tuning: Tuning) -> Board {
        let mut ways = [[(Cell::default(), 0); 4]; ARENA_CELLS];
        for from in roads.maze.cells() {
            // In a maze one cell wide, a cell is its own neighbour.
            let others = roads.maze.neighbours(from).iter().filter(|&&next| next != from);
            for (way, &next) in ways[from.index()].iter_mut().zip(others) {
                let appeal = if roads.exit(next) == Some(from) { tuning.tour_dead_end } else { 1.0 };
                *way = (next, (appeal * POINT) as u16);
            }
        }
        Board {
            roads,
            tuning,
            ways,
            spite: 0.0,
            food: [0; ARENA_CELLS],
            pellets: ArrayVec::new(),
            supers: ArrayVec::new(),
        }
    }

    pub fn lay(&mut self, observation: &Observation) {
        let is_duel = observation.mine().count() == 1;
        self.spite = if is_duel { self.tuning.tour_duel_spite } else { self.tuning.tour_team_spite };
        self.food.fill(0);
        for pellet in &observation.pellets {
            self.food[pellet.cell.index()] = i16::from(pellet.value) * POINT as i16;
        }
        self.pellets = self.roads.maze.cells().filter(|cell| self.food[cell.index()] > 0).collect();
        self.supers = self.pellets.iter().copied().filter(|cell| self.is_super(cell.index())).collect();
    }

    pub fn is_super(&self, cell: usize) -> bool {
        self.food[cell] > POINT as i16
    }

    /// The points on some cells.
    pub fn points(&self, cells: impl Iterator<Item = Cell>) -> i32 {
        cells.map(|cell| i32::from(self.food[cell.index()]) / POINT as i32).sum()
    }

    /// Where a pac without a plan goes next: to an unclaimed neighbour drawn by its worth, and
    /// failing that to the best pellet further off.
    pub fn graze(&self, from: Cell, worth: &Row, claimed: &Row, rng: &mut Rng) -> Option<Cell> {
        let (mut luck, mut best) = (rng.next_u64(), 0);
        for (next, appeal) in self.ways[from.index()] {
            let open = worth[next.index()] * i16::from(claimed[next.index()] == 0);
            let draw = open as u64 * u64::from(appeal) * u64::from(luck as u16);
            best = best.max(draw << u16::BITS | next.index() as u64);
            luck >>= u16::BITS;
        }
        if best >> u16::BITS > 0 {
            Some(Cell::new((best as u16).into()))
        } else {
            self.roads.lure(from, worth, claimed)
        }
    }
}
