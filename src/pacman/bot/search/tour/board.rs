//! What stays the same throughout one turn's search.

use super::paths::Paths;
use super::tuning::Tuning;
use super::walk::{Row, POINT};
use crate::common::{Meter, Rng};
use crate::pacman::rules::{Cell, CellSet, Maze, Observation, ARENA_CELLS, LAST_TURN};
use arrayvec::ArrayVec;

pub(super) struct Board {
    pub paths: Paths,
    pub tuning: Tuning,
    /// Our score less the rival's.
    pub lead: i32,
    /// This turn included.
    pub turns_left: usize,
    /// The worth of a point denied to the other side.
    pub denial_weight: f32,
    /// Each cell's pellet, in `POINT`s.
    pub food: Row,
    /// Each cell's neighbours with their weight in a greedy step. The first pads them to four, with
    /// 0.
    moves: [[(Cell, u16); 4]; ARENA_CELLS],
    pub pellets: ArrayVec<Cell, ARENA_CELLS>,
    pub supers: ArrayVec<Cell, ARENA_CELLS>,
}

impl Board {
    pub fn new(paths: Paths, tuning: Tuning) -> Board {
        let mut moves = [[(Cell::default(), 0); 4]; ARENA_CELLS];
        for from in paths.maze.cells() {
            let first = paths.maze.neighbours(from).first().unwrap_or(&from);
            moves[from.index()] = [(*first, 0); 4];
            // In a maze one cell wide, a cell is its own neighbour.
            let others = paths.maze.neighbours(from).iter().filter(|&&next| next != from);
            for (slot, &next) in moves[from.index()].iter_mut().zip(others) {
                let weight =
                    if paths.exit(next) == Some(from) { tuning.tour_dead_end } else { 1.0 };
                *slot = (next, (weight * POINT) as u16);
            }
        }
        Board {
            paths,
            tuning,
            moves,
            lead: 0,
            turns_left: 0,
            denial_weight: 0.0,
            food: [0; ARENA_CELLS],
            pellets: ArrayVec::new(),
            supers: ArrayVec::new(),
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.paths.maze
    }

    pub fn update(&mut self, observation: &Observation, turn: u32) {
        self.lead = observation.scores[0] as i32 - observation.scores[1] as i32;
        // A game that goes on past the last turn is taken to have no end.
        self.turns_left = LAST_TURN.checked_sub(turn).map_or(LAST_TURN, |later| later + 1) as usize;
        let is_duel = observation.mine().count() == 1;
        let Tuning { tour_duel_spite, tour_team_spite, .. } = self.tuning;
        self.denial_weight = if is_duel { tour_duel_spite } else { tour_team_spite };
        self.food.fill(0);
        for pellet in &observation.pellets {
            self.food[pellet.cell.index()] = i16::from(pellet.value) * POINT as i16;
        }
        self.list_pellets();
    }

    /// Closes some cells, pellets and all. Tells whether any path may have changed.
    pub fn close(&mut self, obstacles: CellSet, meter: &Meter) -> bool {
        obstacles.iter().for_each(|cell| self.food[cell] = 0);
        self.list_pellets();
        self.paths.avoid(obstacles, meter)
    }

    fn list_pellets(&mut self) {
        self.pellets = self.maze().cells().filter(|cell| self.food[cell.index()] > 0).collect();
        let pellets = self.pellets.iter().copied();
        self.supers = pellets.filter(|cell| self.is_super(cell.index())).collect();
    }

    pub fn are_neighbours(&self, from: Cell, to: Cell) -> bool {
        self.moves[from.index()].iter().fold(false, |found, &(next, _)| found | (next == to))
    }

    pub fn is_super(&self, cell: usize) -> bool {
        self.food[cell] > POINT as i16
    }

    pub fn points(&self, cell: Cell) -> i32 {
        i32::from(self.food[cell.index()]) / POINT as i32
    }

    /// Where a pac without a plan goes next: to an unclaimed neighbour drawn by its worth, and
    /// failing that to the best pellet further off.
    pub fn greedy_goal(
        &self,
        from: Cell,
        worth: &Row,
        claimed: &Row,
        rng: &mut Rng,
    ) -> Option<Cell> {
        // 16 random bits for each move. The best holds its draw above its cell, to spare a branch.
        let mut random_bits = rng.next_u64();
        let mut best = 0;
        for (next, weight) in self.moves[from.index()] {
            let open = worth[next.index()] * i16::from(claimed[next.index()] == 0);
            let draw = open as u64 * u64::from(weight) * u64::from(random_bits as u16);
            best = best.max(draw << u16::BITS | next.index() as u64);
            random_bits >>= u16::BITS;
        }
        if best >> u16::BITS > 0 {
            Some(Cell::new((best as u16).into()))
        } else {
            self.paths.best_target(from, worth, claimed)
        }
    }
}
