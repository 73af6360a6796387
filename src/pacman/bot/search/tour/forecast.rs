//! Sampled futures of one team: when it reaches each pellet, and where its pacs soon stand.

use super::{Board, Team, Walk, HORIZON, NEAR};
use crate::common::Rng;
use crate::pacman::rules::{Cell, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;

type Weights = [f32; ARENA_CELLS];

/// Weighted counts. The n-th sample weighs n, since a later one comes from a better plan.
pub(super) struct Forecast {
    /// First visits, by turn and cell. Turn 0 holds the sum over all turns.
    pub arrivals: Vec<Weights>,
    /// Where the pacs stand, by turn and cell.
    pub presence: Vec<Weights>,
    /// The weight of all samples.
    pub total: f32,
    weight: f32,
}

/// An exponentially distributed number with the mean 1.
pub(super) fn exponential(rng: &mut Rng) -> f32 {
    -(1.0 - rng.unit()).ln()
}

impl Forecast {
    pub fn new() -> Forecast {
        let zeros = [0.0; ARENA_CELLS];
        Forecast { arrivals: vec![zeros; HORIZON + 1], presence: vec![zeros; NEAR + 1], total: 0.0, weight: 0.0 }
    }

    pub fn clear(&mut self, horizon: usize) {
        self.arrivals[..=horizon].iter_mut().chain(&mut self.presence).for_each(|row| row.fill(0.0));
        (self.total, self.weight) = (0.0, 0.0);
    }

    /// Adds one future of `horizon` turns for a team.
    pub fn sample(&mut self, board: &Board, team: &Team, horizon: usize, rng: &mut Rng) {
        self.weight += 1.0;
        self.total += self.weight;
        // Taking turns at the two kinds of future is less noisy than drawing one.
        if (self.weight * board.tuning.tour_flood).fract() < board.tuning.tour_flood {
            self.flood(board, &team.walks, horizon, rng);
        } else {
            self.roam(board, team, horizon, rng);
        }
    }

    fn arrive(&mut self, turn: usize, cell: Cell) {
        self.arrivals[turn][cell.index()] += self.weight;
        self.arrivals[0][cell.index()] += self.weight;
    }

    /// Each pellet goes in proportion to its distance, and a super pellet as early as it can.
    fn flood(&mut self, board: &Board, walks: &[Walk], horizon: usize, rng: &mut Rng) {
        let pace = 1.0 + board.tuning.tour_stretch * exponential(rng);
        let mut nearest = [u16::MAX; ARENA_CELLS];
        for walk in walks {
            let distances = board.roads.maze.distances_from(walk[0]);
            nearest.iter_mut().zip(distances).for_each(|(least, &distance)| *least = distance.min(*least));
        }
        for &cell in &board.pellets {
            let pace = if board.is_super(cell.index()) { 1.0 } else { pace };
            let turn = (f32::from(nearest[cell.index()]) * pace) as u32 as usize;
            if turn <= horizon {
                self.arrive(turn.max(1), cell);
            }
        }
    }

    /// Each pac keeps to its walk for a random time, and then grazes.
    fn roam(&mut self, board: &Board, team: &Team, horizon: usize, rng: &mut Rng) {
        let (walks, planned, mut eaten) = (&team.walks, team.horizon, [0; ARENA_CELLS]);
        // Keeping out of the way of a pac that never comes would mean waiting for ever.
        let looms =
            team.stood.map(|turns| if f32::from(turns) < board.tuning.tour_standstill { self.weight } else { 0.0 });
        let trust = board.tuning.tour_trust * planned as f32;
        let starts = walks.iter().map(|walk| (walk[0], walk[0], planned.min((trust * exponential(rng)) as usize)));
        let mut pacs = ArrayVec::<_, TEAM>::from_iter(starts);
        walks.iter().zip(looms).for_each(|(walk, weight)| self.presence[0][walk[0].index()] += weight);
        for turn in 1..=horizon {
            for (pac, (cell, goal, strays_after)) in pacs.iter_mut().enumerate() {
                if turn <= *strays_after {
                    *goal = walks[pac][turn];
                } else if cell == goal || eaten[goal.index()] > 0 {
                    *goal = board.graze(*cell, &board.food, &eaten, rng).unwrap_or(*cell);
                }
                *cell = board.roads.toward(*cell, *goal);
                if std::mem::replace(&mut eaten[cell.index()], 1) == 0 {
                    self.arrive(turn, *cell);
                }
                if turn <= NEAR {
                    self.presence[turn][cell.index()] += looms[pac];
                }
            }
        }
    }
}
