//! One side's walks, kept from turn to turn, and their score against a forecast of the other side.

use super::board::Board;
use super::builder::{WalkBuilder, ANY_PACE};
use super::forecast::{Forecast, Intent};
use super::prices::{Outlook, Prices};
use super::walk::{Pace, Plan, Row, HORIZON};
use crate::common::{bits, Meter, Rng};
use crate::pacman::rules::{Cell, PacSet, ARENA_CELLS, TEAM};

pub(super) struct Team {
    pub walks: Plan,
    /// For each walk, the last turn that is a real step. Later cells are only waypoints.
    valid_turns: [usize; TEAM],
    /// For each walk, the turns at its start that must not change.
    pub committed_turns: [usize; TEAM],
    /// For each pac, the turns in a row that it has not moved.
    pub turns_still: [u8; TEAM],
    pub horizon: usize,
    pub outlook: Outlook,
    pub prices: Prices,
    /// What the team expects of the other.
    forecast: Forecast,
}

impl Team {
    pub fn new(discount: f32) -> Team {
        Team {
            walks: Plan::new(),
            valid_turns: [0; TEAM],
            committed_turns: [0; TEAM],
            turns_still: [0; TEAM],
            horizon: 0,
            outlook: Outlook { discount, reach: 0, upper_hand: 0.0 },
            prices: Prices::new(),
            forecast: Forecast::new(),
        }
    }

    /// Starts a turn with the pacs on `cells`, and keeps what it can of the last turn's walks.
    pub fn resume(&mut self, cells: impl Iterator<Item = Cell>, reach: usize, turns_left: usize) {
        self.outlook.reach = reach;
        let horizon = reach.min(turns_left);
        let old = std::mem::take(&mut self.walks);
        for (pac, cell) in cells.enumerate() {
            let mut walk = old.get(pac).copied().unwrap_or([cell; HORIZON + 1]);
            let is_on_track = walk[1] == cell;
            let is_still = pac < old.len() && walk[0] == cell;
            let valid = if is_on_track { self.valid_turns[pac].saturating_sub(1) } else { 0 };
            self.valid_turns[pac] = valid.min(horizon);
            self.turns_still[pac] =
                if is_still { self.turns_still[pac].saturating_add(1) } else { 0 };
            if is_on_track {
                walk.copy_within(1.., 0);
            }
            walk[0] = cell;
            self.walks.push(walk);
        }
        self.committed_turns = [0; TEAM];
        self.horizon = horizon;
        self.forecast.reset(horizon);
    }

    /// Binds a pac, in this turn's search, to be on `cell` for the first `turns` turns.
    pub fn commit(&mut self, pac: usize, cell: Cell, turns: usize) {
        let turns = turns.min(self.horizon);
        self.walks[pac][1..=turns].fill(cell);
        self.valid_turns[pac] = turns;
        self.committed_turns[pac] = turns;
    }

    /// Has a walk laid again through its pellets, by the present paths.
    pub fn reroute(&mut self, pac: usize) {
        self.valid_turns[pac] = 0;
    }

    pub fn cell(&self, pac: usize) -> Cell {
        self.walks[pac][0]
    }

    pub fn intent(&self) -> Intent<'_> {
        Intent {
            walks: &self.walks,
            horizon: self.horizon,
            turns_still: self.turns_still,
            committed_turns: self.committed_turns,
        }
    }

    /// Samples the rival's present plan, at least once and at most until the meter is at
    /// `deadline`. Then prices the board anew, and completes the team's walks.
    pub fn expect(
        &mut self,
        board: &Board,
        rival: &Intent,
        deadline: f32,
        meter: &mut Meter,
        rng: &mut Rng,
    ) {
        for _ in 0..board.tuning.tour_samples {
            self.forecast.sample(board, rival, rng);
            meter.spend(1);
            if meter.used() >= deadline {
                break;
            }
        }
        self.prices.update(board, &self.forecast, self.horizon, self.outlook);
        for pac in 0..self.walks.len() {
            self.repair(board, pac, rng);
        }
    }

    /// Makes real steps of a walk's waypoints, and extends it to the horizon.
    fn repair(&mut self, board: &Board, pac: usize, rng: &mut Rng) {
        let cut = std::mem::replace(&mut self.valid_turns[pac], self.horizon);
        if cut < self.horizon {
            let mut claimed = self.claims(1 << pac, cut);
            let mut builder = self.builder(board, pac, cut, 0, &mut claimed);
            builder.visit(&self.walks[pac][cut + 1..=self.horizon]);
            builder.greedy_rollout(self.horizon, rng);
            self.walks[pac] = builder.walk;
        }
    }

    pub fn everyone(&self) -> PacSet {
        (1 << self.walks.len()) - 1
    }

    /// What the team gets from each cell if the pacs of `group` stop after turn `cut`.
    pub fn claims(&self, group: PacSet, cut: usize) -> Row {
        let mut claimed = [0; ARENA_CELLS];
        for (pac, walk) in self.walks.iter().enumerate() {
            let end = if group >> pac & 1 == 1 { cut } else { self.horizon };
            for (cell, worth) in walk[..=end].iter().zip(&self.prices.worth) {
                claimed[cell.index()] = worth[cell.index()].max(claimed[cell.index()]);
            }
        }
        claimed
    }

    /// Takes over the walk of `pac` after turn `cut`, and minds every mate but the `absent`.
    pub fn builder<'a>(
        &'a self,
        board: &'a Board,
        pac: usize,
        cut: usize,
        absent: PacSet,
        claimed: &'a mut Row,
    ) -> WalkBuilder<'a> {
        WalkBuilder {
            board,
            prices: &self.prices,
            horizon: self.horizon,
            team: &self.walks,
            mates: self.everyone() & !absent & !(1 << pac),
            claimed,
            walk: self.walks[pac],
            turn: cut,
            score: 0,
            pace: &ANY_PACE,
            slack: 0,
        }
    }

    /// What a walk adds to `claimed` after turn `cut`. It minds every mate but the `absent`.
    pub fn pace(
        &self,
        board: &Board,
        pac: usize,
        cut: usize,
        absent: PacSet,
        claimed: &mut Row,
    ) -> Pace {
        self.builder(board, pac, cut, absent, claimed).retrace(&self.walks[pac], self.horizon)
    }

    /// The score of the whole plan.
    pub fn score(&self, board: &Board) -> i32 {
        let mut claimed = [0; ARENA_CELLS];
        let scores = bits(self.everyone()).map(|pac| {
            // A collision is charged once, to the later pac.
            let yet_to_come = self.everyone() >> pac << pac;
            self.pace(board, pac, 0, yet_to_come, &mut claimed)[self.horizon]
        });
        scores.sum()
    }
}
