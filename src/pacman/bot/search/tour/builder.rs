//! Lays down the rest of one pac's walk, and scores it on the way.

use super::board::Board;
use super::prices::Prices;
use super::random::{choose, skewed_below};
use super::walk::{Pace, Row, Walk, COLLISION_HORIZON, HORIZON, POINT};
use crate::common::{bits, Rng};
use crate::pacman::rules::{Cell, PacSet};

/// The most greedy steps in a detour.
const DETOUR: usize = 12;
/// The most cells that compete in a tournament for the nearest.
const TOURNAMENT: usize = 8;

/// The pace of a builder that never gives up.
pub(super) const ANY_PACE: Pace = [i32::MIN; HORIZON + 1];

pub(super) struct WalkBuilder<'a> {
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
    pub score: i32,
    /// The builder gives up once its score is further than `slack` behind this.
    pub pace: &'a Pace,
    pub slack: i32,
}

impl WalkBuilder<'_> {
    fn cell(&self) -> Cell {
        self.walk[self.turn]
    }

    fn can_go_on(&self, end: usize) -> bool {
        self.turn < end && self.score + self.slack >= self.pace[self.turn]
    }

    #[inline(always)]
    fn step(&mut self, next: Cell) {
        self.turn += 1;
        self.walk[self.turn] = next;
        let worth = self.prices.worth[self.turn][next.index()];
        let claimed = &mut self.claimed[next.index()];
        self.score += i32::from((worth - *claimed).max(0));
        *claimed = worth.max(*claimed);
        if self.turn <= COLLISION_HORIZON {
            self.score -= self.collision_cost();
        }
    }

    /// The cost of meeting other pacs in the step just taken.
    fn collision_cost(&self) -> i32 {
        let turn = self.turn;
        let (from, to) = (self.walk[turn - 1], self.walk[turn]);
        let mut cost = self.prices.collision_costs[turn][to.index()].into();
        for mate in bits(self.mates).map(|mate| &self.team[mate]) {
            let is_head_on = mate[turn] == from && mate[turn - 1] == to;
            if mate[turn] == to || is_head_on {
                cost += (POINT * self.board.tuning.tour_jam / turn as f32) as i32;
            }
        }
        cost
    }

    #[inline(always)]
    fn go(&mut self, goal: Cell) {
        let mut cell = self.cell();
        while cell != goal && self.turn < self.horizon {
            cell = self.board.paths.toward(cell, goal);
            self.step(cell);
        }
    }

    /// Takes the very steps of `walk`, up to turn `end`.
    pub fn retrace(&mut self, walk: &Walk, end: usize) -> Pace {
        let mut pace = [0; HORIZON + 1];
        for turn in self.turn + 1..end + 1 {
            self.step(walk[turn]);
            pace[turn] = self.score;
        }
        pace
    }

    /// Visits those of the waypoints where there is still something to gain, by shortest paths.
    pub fn visit<'w>(&mut self, waypoints: impl IntoIterator<Item = &'w Cell>) {
        for &waypoint in waypoints {
            if !self.can_go_on(self.horizon) {
                return;
            }
            // The small tables settle most waypoints, and spare the large ones' cache misses.
            if !self.gains(waypoint, 1) {
                continue;
            }
            if self.board.are_neighbours(self.cell(), waypoint) {
                self.step(waypoint);
            } else if self.gains(waypoint, self.board.paths.distance(self.cell(), waypoint)) {
                self.go(waypoint);
            }
        }
    }

    /// Whether it pays to reach a cell in so many steps.
    fn gains(&self, cell: Cell, steps: usize) -> bool {
        let arrival = self.turn + steps;
        arrival <= self.horizon
            && self.prices.worth[arrival][cell.index()] > self.claimed[cell.index()]
    }

    /// Eats whatever is near until turn `end`, or stands still if nothing is left.
    pub fn greedy_rollout(&mut self, end: usize, rng: &mut Rng) {
        let end = end.min(self.horizon);
        while self.can_go_on(end) {
            let worth = &self.prices.worth[self.turn + 1];
            match self.board.greedy_goal(self.cell(), worth, self.claimed, rng) {
                Some(goal) => self.go(goal),
                None => (self.turn..end).for_each(|_| self.step(self.cell())),
            }
        }
    }

    /// Goes on with a random variation of the waypoints: a detour or none, and then the waypoints
    /// from some near one on, with those before it kept, reversed (2-opt), put off or dropped.
    pub fn perturb(&mut self, waypoints: &[Cell], rng: &mut Rng) {
        if rng.chance(self.board.tuning.tour_detour) {
            self.detour(rng);
        }
        let entrants = 1 + rng.below(TOURNAMENT);
        let join = self.tournament(waypoints, entrants, || skewed_below(rng, waypoints.len()));
        let rest = &waypoints[join..];
        match rng.below(6) {
            0 => self.visit(waypoints),
            1 => self.visit(waypoints[..=join].iter().rev()),
            2 => {
                self.visit(&rest[..=skewed_below(rng, rest.len())]);
                self.visit(waypoints);
            }
            3 => self.visit(rest[..=rng.below(rest.len())].iter().rev()),
            _ => {}
        }
        self.visit(rest);
    }

    /// Draws some indices into `cells`, and returns that of the nearest. Unclaimed pellets go
    /// first.
    fn tournament(
        &self,
        cells: &[Cell],
        entrants: usize,
        mut draw: impl FnMut() -> usize,
    ) -> usize {
        let distances = self.board.paths.distances_from(self.cell());
        let ranks = (0..entrants).map(|_| {
            let index = draw();
            let cell = cells[index].index();
            let is_bare = (self.claimed[cell] > 0) | (self.board.food[cell] == 0);
            // One number compares without a branch.
            u64::from(is_bare) << 32 | (distances[cell] as u64) << 16 | index as u64
        });
        (ranks.min().unwrap_or(0) as u16).into()
    }

    /// Waits, or heads for a super pellet, any cell, a near pellet or a neighbour; then eats a
    /// while.
    fn detour(&mut self, rng: &mut Rng) {
        let (board, here) = (self.board, self.cell());
        let pellets = &board.pellets;
        let goal = match rng.below(16) {
            0 => None,
            1 => choose(rng, &board.supers),
            2 => Some(Cell::new(rng.below(board.maze().cell_count()))),
            3..=6 if !pellets.is_empty() => {
                let nearest = self.tournament(pellets, TOURNAMENT, || rng.below(pellets.len()));
                Some(pellets[nearest])
            }
            _ => choose(rng, board.maze().neighbours(here)),
        };
        match goal.filter(|&goal| !board.paths.obstacles.contains(goal)) {
            Some(goal) => self.go(goal),
            None => self.step(here),
        }
        self.greedy_rollout(self.turn + rng.below(DETOUR), rng);
    }
}
