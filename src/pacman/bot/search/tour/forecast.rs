//! Monte Carlo futures of one team: when it reaches each pellet, and where its pacs soon stand.
//!
//! In most futures the pacs keep to their walks for a random time, and then play greedily. In the
//! rest the team spreads out everywhere at once, which stands for a change of mind and makes the
//! race for a super pellet exact.

use super::board::Board;
use super::random::exponential;
use super::walk::{Walk, COLLISION_HORIZON, HORIZON};
use crate::common::Rng;
use crate::pacman::rules::{Cell, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;

type Weights = [f32; ARENA_CELLS];

/// What a forecast is told of a team.
pub(super) struct Intent<'a> {
    pub walks: &'a [Walk],
    /// The turns that the walks last.
    pub horizon: usize,
    /// For each pac, the turns in a row that it has not moved.
    pub turns_still: [u8; TEAM],
    /// For each pac, the turns that it is sure to keep to its walk.
    pub committed_turns: [usize; TEAM],
}

/// One pac in a rollout.
struct Runner {
    cell: Cell,
    goal: Cell,
    /// The last turn in which it keeps to its walk.
    strays_after: usize,
    /// What it adds to `presence`.
    presence: f32,
}

/// Weighted counts. The n-th sample weighs n, since a later one comes from a better plan.
pub(super) struct Forecast {
    /// First visits, by turn and cell. Turn 0 holds the sum over all turns.
    pub arrivals: Vec<Weights>,
    /// Where the pacs stand, by turn and cell.
    pub presence: Vec<Weights>,
    pub total_weight: f32,
    sample_weight: f32,
    horizon: usize,
}

impl Forecast {
    pub fn new() -> Forecast {
        Forecast {
            arrivals: vec![[0.0; ARENA_CELLS]; HORIZON + 1],
            presence: vec![[0.0; ARENA_CELLS]; COLLISION_HORIZON + 1],
            total_weight: 0.0,
            sample_weight: 0.0,
            horizon: 0,
        }
    }

    /// Starts again, with futures of `horizon` turns.
    pub fn reset(&mut self, horizon: usize) {
        self.arrivals[..=horizon].fill([0.0; ARENA_CELLS]);
        self.presence.fill([0.0; ARENA_CELLS]);
        self.total_weight = 0.0;
        self.sample_weight = 0.0;
        self.horizon = horizon;
    }

    /// Adds one future of a team.
    pub fn sample(&mut self, board: &Board, team: &Intent, rng: &mut Rng) {
        self.sample_weight += 1.0;
        self.total_weight += self.sample_weight;
        // Taking turns at the two kinds of future is less noisy than drawing one.
        let flood_share = board.tuning.tour_flood;
        if (self.sample_weight * flood_share).fract() < flood_share {
            self.flood_fill(board, team, rng);
        } else {
            self.rollout(board, team, rng);
        }
    }

    fn arrive(&mut self, turn: usize, cell: Cell) {
        self.arrivals[turn][cell.index()] += self.sample_weight;
        self.arrivals[0][cell.index()] += self.sample_weight;
    }

    /// Each pellet goes in proportion to its distance, and a super pellet as early as it can.
    fn flood_fill(&mut self, board: &Board, team: &Intent, rng: &mut Rng) {
        let turns_a_cell = 1.0 + board.tuning.tour_stretch * exponential(rng);
        let mut nearest = [i16::MAX; ARENA_CELLS];
        for (walk, delay) in team.walks.iter().zip(team.committed_turns) {
            for (least, &distance) in
                nearest.iter_mut().zip(board.paths.distances_from(walk[delay]))
            {
                *least = (distance + delay as i16).min(*least);
            }
        }
        for &cell in &board.pellets {
            let pace = if board.is_super(cell.index()) { 1.0 } else { turns_a_cell };
            let turn = (f32::from(nearest[cell.index()]) * pace) as u32 as usize;
            if turn <= self.horizon {
                self.arrive(turn.max(1), cell);
            }
        }
    }

    fn runner(&self, board: &Board, team: &Intent, pac: usize, rng: &mut Rng) -> Runner {
        let cell = team.walks[pac][0];
        let mean_turns = board.tuning.tour_trust * team.horizon as f32;
        let loyal_turns = team.committed_turns[pac] + (mean_turns * exponential(rng)) as usize;
        let strays_after = loyal_turns.min(team.horizon);
        // Keeping out of the way of a pac that never comes would mean waiting for ever.
        let is_moving = team.turns_still[pac] < board.tuning.tour_standstill;
        let presence = if is_moving { self.sample_weight } else { 0.0 };
        Runner { cell, goal: cell, strays_after, presence }
    }

    /// Each pac keeps to its walk for a random time, and then plays greedily.
    fn rollout(&mut self, board: &Board, team: &Intent, rng: &mut Rng) {
        let pacs = (0..team.walks.len()).map(|pac| self.runner(board, team, pac, rng));
        let mut runners = ArrayVec::<_, TEAM>::from_iter(pacs);
        let mut eaten = [0; ARENA_CELLS];
        for runner in &runners {
            self.presence[0][runner.cell.index()] += runner.presence;
        }
        for turn in 1..=self.horizon {
            for (runner, walk) in runners.iter_mut().zip(team.walks) {
                if turn <= runner.strays_after {
                    runner.goal = walk[turn];
                } else if runner.cell == runner.goal || eaten[runner.goal.index()] > 0 {
                    let goal = board.greedy_goal(runner.cell, &board.food, &eaten, rng);
                    runner.goal = goal.unwrap_or(runner.cell);
                }
                runner.cell = board.paths.toward(runner.cell, runner.goal);
                if std::mem::replace(&mut eaten[runner.cell.index()], 1) == 0 {
                    self.arrive(turn, runner.cell);
                }
                if turn <= COLLISION_HORIZON {
                    self.presence[turn][runner.cell.index()] += runner.presence;
                }
            }
        }
    }
}
