//! Lays down the rest of one pac's walk, and scores it on the way.

use super::prices::Prices;
use super::roads::Row;
use super::{Board, Walk, NEAR, POINT};
use crate::common::{bits, Rng};
use crate::pacman::rules::{Cell, PacSet};

/// The longest stretch of grazing that a variation starts with.
const DETOUR: usize = 12;
/// The most places of the old walk that compete to be where a variation rejoins it.
const JOINS: usize = 8;

pub(super) struct Walker<'a> {
    pub board: &'a Board,
    pub prices: &'a Prices,
    pub horizon: usize,
    /// The team's walks, and those of them to keep clear of.
    pub team: &'a [Walk],
    pub mates: PacSet,
    /// What the team already gets from each cell. Arriving earlier gains the difference.
    pub claimed: &'a mut Row,
    pub walk: Walk,
    pub turn: usize,
    pub gain: i32,
    pub cost: i32,
}

/// A number below `bound` that is more often small.
pub(super) fn low(rng: &mut Rng, bound: usize) -> usize {
    (rng.unit().powi(2) * bound as f32) as usize
}

impl Walker<'_> {
    fn cell(&self) -> Cell {
        self.walk[self.turn]
    }

    #[inline(always)]
    fn step(&mut self, next: Cell) {
        self.turn += 1;
        self.walk[self.turn] = next;
        let (worth, claimed) = (self.prices.worth[self.turn][next.index()], &mut self.claimed[next.index()]);
        self.gain += i32::from((worth - *claimed).max(0));
        *claimed = worth.max(*claimed);
        if self.turn <= NEAR {
            self.cost += self.traffic();
        }
    }

    /// The cost of meeting other pacs in the step just taken.
    fn traffic(&self) -> i32 {
        let (turn, from, to) = (self.turn, self.walk[self.turn - 1], self.cell());
        let mut cost = self.prices.tolls[turn][to.index()].into();
        for mate in bits(self.mates).map(|mate| &self.team[mate]) {
            if mate[turn] == to || (mate[turn] == from && mate[turn - 1] == to) {
                cost += (POINT * self.board.tuning.tour_jam / turn as f32) as i32;
            }
        }
        cost
    }

    #[inline(always)]
    fn go(&mut self, goal: Cell) {
        let mut cell = self.cell();
        while cell != goal && self.turn < self.horizon {
            cell = self.board.roads.toward(cell, goal);
            self.step(cell);
        }
    }

    /// Takes the very steps of `walk`, up to turn `end`.
    pub fn retrace(&mut self, walk: &Walk, end: usize) {
        (self.turn..end).for_each(|turn| self.step(walk[turn + 1]));
    }

    /// Visits those of `stops` where there is still something to gain, by shortest paths.
    pub fn follow<'s>(&mut self, stops: impl IntoIterator<Item = &'s Cell>) {
        for &stop in stops {
            if self.turn == self.horizon {
                return;
            }
            let arrival = self.turn + usize::from(self.board.roads.maze.distance(self.cell(), stop));
            if arrival <= self.horizon && self.prices.worth[arrival][stop.index()] > self.claimed[stop.index()] {
                self.go(stop);
            }
        }
    }

    /// Eats whatever is near until turn `end`, or stands still if nothing is left.
    pub fn graze(&mut self, end: usize, rng: &mut Rng) {
        let end = end.min(self.horizon);
        while self.turn < end {
            match self.board.graze(self.cell(), &self.prices.worth[self.turn + 1], self.claimed, rng) {
                Some(goal) => self.go(goal),
                None => (self.turn..end).for_each(|_| self.step(self.cell())),
            }
        }
    }

    /// Goes on with a random variation of `stops`: a detour or none, and then the stops from some
    /// near one on, with those before it dropped, taken backward or put off.
    pub fn vary(&mut self, stops: &[Cell], rng: &mut Rng) {
        if rng.chance(self.board.tuning.tour_detour) {
            self.detour(rng);
        }
        let join = self.nearest(1 + rng.below(JOINS), || low(rng, stops.len()), |join| stops[join]);
        match rng.below(6) {
            0 => self.follow(stops),
            1 => self.follow(stops[..=join].iter().rev()),
            2 => {
                self.follow(&stops[join..][..=low(rng, stops.len() - join)]);
                self.follow(stops);
            }
            3 => {
                let end = join + rng.below(stops.len() - join);
                self.follow(stops[join..=end].iter().rev());
            }
            _ => {}
        }
        self.follow(&stops[join..]);
    }

    /// Of `count` numbers drawn, the one with the nearest cell. Unclaimed pellets go first.
    fn nearest(&self, count: usize, mut draw: impl FnMut() -> usize, cell_of: impl Fn(usize) -> Cell) -> usize {
        let distances = self.board.roads.maze.distances_from(self.cell());
        let ranks = (0..count).map(|_| {
            let number = draw();
            let cell = cell_of(number).index();
            let is_bare = (self.claimed[cell] > 0) | (self.board.food[cell] == 0);
            u64::from(is_bare) << 32 | u64::from(distances[cell]) << 16 | number as u64
        });
        (ranks.min().unwrap_or(0) as u16).into()
    }

    /// Waits, or heads for a super pellet, a near pellet, any cell or a neighbour; then grazes a while.
    fn detour(&mut self, rng: &mut Rng) {
        let (board, here) = (self.board, self.cell());
        let maze = &board.roads.maze;
        let pick = |cells: &[Cell], rng: &mut Rng| cells.get(rng.below(cells.len())).copied();
        let goal = match rng.below(16) {
            0 => None,
            1 => pick(&board.supers, rng),
            2 => Some(Cell::new(rng.below(maze.cell_count()))),
            3..=6 if !board.pellets.is_empty() => {
                let draw = || rng.below(board.pellets.len());
                Some(board.pellets[self.nearest(JOINS, draw, |pellet| board.pellets[pellet])])
            }
            _ => pick(maze.neighbours(here), rng),
        };
        match goal {
            Some(goal) => self.go(goal),
            None => self.step(here),
        }
        self.graze(self.turn + rng.below(DETOUR), rng);
    }
}
