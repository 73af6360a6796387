//! One pac's best route, given its teammates'.
//!
//! The search is depth first. It starts with a breadth, which each junction shares among its exits
//! by their appeal; where the breadth runs out, the route just takes the most appealing exit.

use super::route::{schedule, Route};
use super::score::Board;
use crate::common::Rng;
use crate::pacman::bot::search::fog::fight::{softmax, Choice};
use crate::pacman::bot::search::fog::habits::OUR_LANE;
use crate::pacman::bot::search::fog::stride::{Stride, MAX_STRIDES};
use crate::pacman::bot::search::fog::terrain::{Exit, Field};
use crate::pacman::rules::{Cell, Order, ARENA_CELLS};
use arrayvec::ArrayVec;

/// A route turns back in a corridor only just after a pellet worth at least this.
const WORTH_A_TURN: f32 = 0.2;
/// The search's share for a way with no food, and the factor on that of turning back.
const CURIOSITY: f32 = 0.6;
const U_TURN: f32 = 0.2;
/// How much less the search looks at a stride for each step that it gives up, in pellets.
const DAWDLE: f32 = 1.7;
/// The least breadth along the route that the pac already has.
const GUIDE_BREADTH: f32 = 3.0;

pub(crate) struct Reply<'a, 'b> {
    board: &'a mut Board<'b>,
    rng: &'a mut Rng,
    /// The pac's route so far, which is always tried again.
    guide: &'a Route,
    trial: Route,
    /// How often the trial route enters each cell.
    entered: Field<u8>,
    best: (f32, Route),
    /// No route's territory is worth more than this at its last cell; NaN until it is needed.
    ceilings: Field<f32>,
    food: Field<i16>,
    /// The steps tried so far.
    pub steps: u64,
}

/// Where a route stands after some of its cells.
#[derive(Clone, Copy)]
struct Tip {
    depth: usize,
    cell: Cell,
    came_from: Cell,
    score: f32,
    last_pellet: f32,
    breadth: f32,
    on_guide: bool,
}

impl<'a, 'b> Reply<'a, 'b> {
    pub fn new(board: &'a mut Board<'b>, guide: &'a Route, rng: &'a mut Rng) -> Self {
        Reply {
            food: board.leftover,
            board,
            rng,
            guide,
            trial: *guide,
            entered: [0; ARENA_CELLS],
            best: (f32::MIN, *guide),
            ceilings: [f32::NAN; ARENA_CELLS],
            steps: 0,
        }
    }

    /// The best route found that begins with one of `choices`.
    pub fn search(&mut self, choices: &[Choice], breadth: f32) -> Route {
        let promises = self.promises(choices);
        let most = promises.iter().copied().fold(f32::MIN, f32::max);
        let mut shares = promises.clone();
        softmax(&mut shares);
        for (index, choice) in choices.iter().enumerate() {
            let breadth = breadth * shares[index];
            let must_try = choice.stride == self.guide.stride || promises[index] >= most;
            if must_try || self.rng.chance(breadth) {
                self.try_choice(choice, breadth);
            }
        }
        self.best.1
    }

    /// The best route found that begins with this choice, and the score that it would give the
    /// team, up to a constant.
    pub fn route_after(&mut self, choice: &Choice, breadth: f32) -> (f32, Route) {
        self.best.0 = f32::MIN;
        self.try_choice(choice, breadth);
        self.best
    }

    /// A guess at each choice's worth, before any route is tried.
    pub fn promises(&self, choices: &[Choice]) -> ArrayVec<f32, MAX_STRIDES> {
        let promise = |choice: &Choice| self.worth(choice) - DAWDLE * lost_steps(&choice.stride);
        choices.iter().map(promise).collect()
    }

    /// What a choice's stride adds to the teammates'.
    fn worth(&self, choice: &Choice) -> f32 {
        let board = &self.board;
        choice.worth() - board.shared_kills(&choice.kills) - board.collision(&choice.stride)
    }

    fn try_choice(&mut self, choice: &Choice, breadth: f32) {
        let (stride, fight, kills) = (choice.stride, choice.worth(), choice.kills);
        self.trial = Route { stride, fight, kills, timings: schedule(&stride), ..self.trial };
        let (cell, score) = (stride.pac.cell, self.worth(choice));
        let start = Tip {
            depth: 0,
            cell,
            came_from: cell,
            score,
            last_pellet: 0.0,
            breadth,
            on_guide: true,
        };
        let tip = stride.path().iter().fold(start, |tip, &cell| self.enter(tip, cell));
        self.extend(tip);
        stride.path().iter().for_each(|cell| self.entered[cell.index()] -= 1);
    }

    #[inline(always)]
    fn enter(&mut self, tip: Tip, cell: Cell) -> Tip {
        self.entered[cell.index()] += 1;
        let is_new = self.entered[cell.index()] == 1;
        let [pellet, meeting, crowding] = self.board.step(
            self.trial.stride.pac.kind.index(),
            [tip.came_from, tip.cell, cell],
            self.trial.timings[tip.depth],
            is_new,
        );
        self.trial.cells[tip.depth] = cell;
        self.steps += 1;
        Tip {
            depth: tip.depth + 1,
            cell,
            came_from: tip.cell,
            score: tip.score + pellet + (meeting - crowding),
            last_pellet: pellet,
            breadth: tip.breadth,
            on_guide: tip.on_guide && self.guide.cells[tip.depth] == cell,
        }
    }

    /// Runs on to the route's end or the next choice, whichever comes first.
    fn extend(&mut self, mut tip: Tip) {
        let start = tip.depth;
        loop {
            if tip.depth == self.board.scene.parameters.route_cells {
                self.finish(tip);
                break;
            }
            // A pac may always turn at the start of its second turn, since it could not within the
            // first.
            let is_worth_turning =
                tip.breadth > 2.0 && (tip.last_pellet > WORTH_A_TURN || tip.depth <= 2);
            let guide_turns = tip.on_guide && self.guide.cells[tip.depth] == tip.came_from;
            let may_turn = is_worth_turning || guide_turns;
            let next = match self.board.scene.terrain.exits(tip.cell) {
                [] => tip.cell,
                [only] => only.to,
                [back, on] | [on, back] if back.to == tip.came_from && !may_turn => on.to,
                exits if tip.breadth <= 1.0 && !tip.on_guide => {
                    exits[self.shares(&tip, exits, false).1].to
                }
                exits => break self.branch(tip, exits, may_turn),
            };
            tip = self.enter(tip, next);
        }
        self.trial.cells[start..tip.depth].iter().for_each(|cell| self.entered[cell.index()] -= 1);
    }

    /// Each exit's claim on the breadth, and which has the largest.
    #[inline(always)]
    fn shares(&self, tip: &Tip, exits: &[Exit], may_turn: bool) -> ([f32; 4], usize) {
        let (mut shares, mut favourite) = ([0.0; 4], 0);
        for (index, exit) in exits.iter().enumerate() {
            let is_eaten = (self.entered[exit.to.index()] > 0) | self.board.is_visited(exit.to);
            let appeal =
                CURIOSITY + self.board.scene.belief.habits.appeal(OUR_LANE, exit, is_eaten);
            let turning = f32::from(may_turn) * U_TURN;
            shares[index] = appeal * if exit.to == tip.came_from { turning } else { 1.0 };
            favourite = if shares[index] > shares[favourite] { index } else { favourite };
        }
        (shares, favourite)
    }

    fn branch(&mut self, tip: Tip, exits: &[Exit], may_turn: bool) {
        let (shares, favourite) = self.shares(&tip, exits, may_turn);
        let scale = tip.breadth / shares.iter().sum::<f32>();
        for (index, exit) in exits.iter().enumerate() {
            let is_guided = tip.on_guide && self.guide.cells[tip.depth] == exit.to;
            let breadth = (scale * shares[index]).max(if is_guided { GUIDE_BREADTH } else { 0.0 });
            let is_sure = index == favourite || breadth >= 1.0;
            if is_sure || (tip.breadth > 1.0 && self.rng.chance(breadth)) {
                let onward = self.enter(Tip { breadth, ..tip }, exit.to);
                self.extend(onward);
                self.entered[exit.to.index()] -= 1;
            }
        }
    }

    /// Adds the territory at the route's end, unless even its ceiling could not make this route the
    /// best.
    fn finish(&mut self, tip: Tip) {
        let closeness = self.board.scene.terrain.closeness(tip.cell);
        let ceiling = &mut self.ceilings[tip.cell.index()];
        if ceiling.is_nan() {
            *ceiling = self.board.ending(tip.cell) + self.board.territory(closeness);
        }
        if tip.score + *ceiling > self.best.0 {
            let cells = &self.trial.cells[..tip.depth];
            cells.iter().for_each(|cell| self.board.leftover[cell.index()] = 0);
            let score = tip.score + self.board.ending(tip.cell) + self.board.territory(closeness);
            cells
                .iter()
                .for_each(|cell| self.board.leftover[cell.index()] = self.food[cell.index()]);
            if score > self.best.0 {
                self.best = (score, self.trial);
            }
        }
    }
}

/// Roughly how many steps a stride gives up, against the fastest way on.
fn lost_steps(stride: &Stride) -> f32 {
    match stride.ability {
        Some(Order::Speed) => 0.0,
        Some(_) => 2.0,
        None => {
            let unused = f32::from(stride.pac.reach()) - stride.path().len() as f32;
            unused + f32::from(stride.pac.is_ready())
        }
    }
}
