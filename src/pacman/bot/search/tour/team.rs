//! One side's walks, and their annealing against what the other side is expected to do.

use super::forecast::{exponential, Forecast};
use super::prices::{taper, Prices};
use super::roads::Row;
use super::walker::{low, Walker};
use super::{Board, Walk, HORIZON, POINT};
use crate::common::{bits, Meter, Rng};
use crate::pacman::rules::{Cell, PacSet, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;

/// Variations tried from one turn of one walk. They share the cost of scoring all that stays.
const TRIES: u64 = 6;

pub(super) type Plan = ArrayVec<Walk, TEAM>;

pub(super) struct Team {
    pub walks: Plan,
    /// For each walk, the last turn that is a real step. The cells after it are only stops to aim for.
    sound: [usize; TEAM],
    /// For each walk, the turns at its start that must not change.
    fixed: [usize; TEAM],
    /// For each pac, the turns in a row that it has not moved.
    pub stood: [u8; TEAM],
    pub horizon: usize,
    /// The discount a turn on ordinary pellets.
    patience: f32,
    pub prices: Prices,
    /// What the team expects of the other.
    forecast: Forecast,
}

impl Team {
    pub fn new(patience: f32) -> Team {
        let (prices, forecast) = (Prices::new(), Forecast::new());
        Team {
            walks: Plan::new(),
            sound: [0; TEAM],
            fixed: [0; TEAM],
            stood: [0; TEAM],
            horizon: 0,
            patience,
            prices,
            forecast,
        }
    }

    /// Starts a turn with the pacs on `cells`, and keeps what it can of the last turn's walks.
    pub fn resume(&mut self, cells: impl Iterator<Item = Cell>, horizon: usize) {
        let old = std::mem::take(&mut self.walks);
        for (pac, cell) in cells.enumerate() {
            let mut walk = old.get(pac).copied().unwrap_or([cell; HORIZON + 1]);
            let on_track = walk[1] == cell;
            self.sound[pac] = if on_track { self.sound[pac].saturating_sub(1).min(horizon) } else { 0 };
            self.fixed[pac] = self.fixed[pac].saturating_sub(1).min(self.sound[pac]);
            self.stood[pac] = if pac < old.len() && walk[0] == cell { self.stood[pac].saturating_add(1) } else { 0 };
            walk.copy_within(usize::from(on_track).., 0);
            walk[0] = cell;
            self.walks.push(walk);
        }
        self.horizon = horizon;
        self.forecast.clear(horizon);
    }

    /// Binds a pac to a path, for as long as nothing stops it.
    pub fn commit(&mut self, pac: usize, path: &[Cell]) {
        let turns = path.len().min(self.horizon);
        self.walks[pac][1..=turns].copy_from_slice(&path[..turns]);
        (self.sound[pac], self.fixed[pac]) = (turns, turns);
    }

    /// Samples the rival's present plan, prices the board anew, and completes the team's walks.
    pub fn expect(&mut self, board: &Board, rival: &Team, samples: u64, meter: &mut Meter, rng: &mut Rng) {
        (0..samples).for_each(|_| self.forecast.sample(board, rival, self.horizon, rng));
        meter.spend(samples);
        self.prices.update(board, &self.forecast, self.horizon, self.patience);
        for pac in 0..self.walks.len() {
            let cut = std::mem::replace(&mut self.sound[pac], self.horizon);
            if cut < self.horizon {
                let mut claimed = self.claims(1 << pac, cut);
                let mut walker = self.walker(board, pac, cut, 0, &mut claimed);
                walker.follow(&self.walks[pac][cut + 1..=self.horizon]);
                walker.graze(self.horizon, rng);
                self.walks[pac] = walker.walk;
            }
        }
    }

    fn everyone(&self) -> PacSet {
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

    /// A walker that takes over from `pac` after turn `cut`, and minds every mate but the `absent`.
    pub fn walker<'a>(
        &'a self,
        board: &'a Board,
        pac: usize,
        cut: usize,
        absent: PacSet,
        claimed: &'a mut Row,
    ) -> Walker<'a> {
        let Team { prices, horizon, walks, .. } = self;
        let mates = self.everyone() & !absent & !(1 << pac);
        Walker {
            board,
            prices,
            horizon: *horizon,
            team: walks,
            mates,
            claimed,
            walk: walks[pac],
            turn: cut,
            gain: 0,
            cost: 0,
        }
    }

    /// What the walks of `group` add to `claimed` after turn `cut`.
    fn value(&self, board: &Board, group: PacSet, cut: usize, mut claimed: Row) -> i32 {
        let values = bits(group).map(|pac| {
            // A jam of two pacs of the group is charged once.
            let mut walker = self.walker(board, pac, cut, group >> pac << pac, &mut claimed);
            walker.retrace(&self.walks[pac], self.horizon);
            walker.gain - walker.cost
        });
        values.sum()
    }

    /// The score of the whole plan.
    pub fn score(&self, board: &Board) -> i32 {
        self.value(board, self.everyone(), 0, [0; ARENA_CELLS])
    }

    /// A turn from which to vary a walk: more often an early one, and mostly at a junction.
    fn pick_cut(&self, board: &Board, pac: usize, rng: &mut Rng) -> usize {
        let cut = low(rng, self.horizon);
        let is_fork = |&turn: &usize| board.roads.maze.neighbours(self.walks[pac][turn]).len() > 2;
        if rng.chance(board.tuning.tour_fork) {
            (0..=cut).rfind(is_fork).unwrap_or(0)
        } else {
            cut
        }
    }

    /// Now and then a pac that passes near `pac` at some turn after `cut`.
    fn pick_mate(&self, board: &Board, pac: usize, cut: usize, rng: &mut Rng) -> Option<usize> {
        rng.chance(board.tuning.tour_pair).then_some(())?;
        let turn = cut + rng.below(self.horizon - cut);
        let distance = |&mate: &usize| board.roads.maze.distance(self.walks[pac][turn], self.walks[mate][turn]);
        bits(self.everyone() & !(1 << pac)).min_by_key(distance)
    }

    /// Tries a few variations of one walk, or of two that may trade their pellets. `heat`, in
    /// points, is the typical loss that is still accepted.
    pub fn anneal(&mut self, board: &Board, heat: f32, meter: &mut Meter, rng: &mut Rng) {
        meter.spend(TRIES);
        if self.walks.is_empty() {
            return;
        }
        let pac = rng.below(self.walks.len());
        let cut = self.pick_cut(board, pac, rng);
        let mate = self.pick_mate(board, pac, cut, rng);
        let group = 1 << pac | 1 << mate.unwrap_or(pac);
        if bits(group).any(|pac| cut < self.fixed[pac]) {
            return;
        }
        let base = self.claims(group, cut);
        let mut value = self.value(board, group, cut, base);
        let heat = heat * POINT * taper(cut, self.horizon) * self.patience.powi(cut as i32);
        for _ in 0..TRIES {
            let (mut claimed, rest) = (base, cut + 1..=self.horizon);
            let old = self.walks[pac];
            let swapped = mate.filter(|_| rng.chance(board.tuning.tour_swap));
            let mut walker = self.walker(board, pac, cut, group, &mut claimed);
            walker.vary(&self.walks[swapped.unwrap_or(pac)][rest.clone()], rng);
            walker.graze(self.horizon, rng);
            let mut fresh = walker.gain - walker.cost;
            self.walks[pac] = walker.walk;
            let bar = value - (heat * exponential(rng)) as i32;
            if let Some(mate) = mate {
                let stops = &if swapped.is_some() { &old } else { &self.walks[mate] }[rest];
                let mut walker = self.walker(board, mate, cut, 0, &mut claimed);
                if rng.below(2) == 0 {
                    walker.vary(stops, rng);
                } else {
                    walker.follow(stops);
                }
                walker.graze(self.horizon, rng);
                fresh += walker.gain - walker.cost;
                if fresh >= bar {
                    self.walks[mate] = walker.walk;
                }
            }
            if fresh >= bar {
                value = fresh;
            } else {
                self.walks[pac] = old;
            }
        }
    }
}
