//! The planner for leagues 1 and 2: full vision, no abilities, a race for the majority of the
//! points.
//!
//! A plan is one long walk a pac: about 100 turns for a lone pac, about 30 for each of five. It is
//! kept from turn to turn, so the long first turn pays for the whole game. A turn has three parts:
//!
//! 1. **Blocking.** A lone leader shuts its enemy in where it can (`gate`). A pac that keeps bumping
//!    holds on or yields (`blocking`, `standoff`), and all paths go round pacs that stand still (`paths`).
//! 2. **Fictitious play** (`rounds`). Each side in turn samples futures of the other (`forecast`),
//!    prices each cell and turn against them (`prices`), and anneals its walks (`anneal`, `builder`).
//!    One sample or one variation of a walk is a unit of `work`.
//! 3. **The endgame** of a duel is searched for a forced win (`endgame`).

mod anneal;
mod blocking;
mod board;
mod builder;
mod endgame;
mod forecast;
mod gate;
mod inspect;
mod paths;
mod prices;
mod random;
mod rounds;
mod standoff;
mod team;
#[cfg(test)]
mod tests;
mod tuning;
mod walk;

use crate::common::{Meter, Rng, Settings};
use crate::pacman::bot::Bot;
use crate::pacman::rules::{Cell, Maze, Observation, Order, Orders, TEAM};
use arrayvec::ArrayVec;
use blocking::Blocking;
use board::Board;
use endgame::Endgame;
use paths::Paths;
use rounds::Rounds;
use std::sync::Arc;
use team::Team;
use walk::{HORIZON, SEARCH_DEADLINE};

pub(crate) use tuning::Tuning;

/// The part of the budget that the walks get once the endgame is searched too.
const WALKS_IN_ENDGAME: f32 = 0.4;

/// A rule that sends a pac toward a cell, whatever its walk says.
#[derive(Clone, Copy)]
enum Rule {
    ShutIn,
    HoldOn,
    Endgame,
}

pub(crate) struct Tours {
    board: Board,
    ours: Team,
    rival: Team,
    blocking: Blocking,
    endgame: Endgame,
    /// The id of the pac on each of our walks.
    ids: ArrayVec<usize, TEAM>,
    /// For each walk, the rule that overrides it in this turn.
    overrides: [Option<(Rule, Cell)>; TEAM],
    turn: u32,
    rng: Rng,
}

impl Tours {
    pub fn new(maze: &Arc<Maze>, settings: &Settings) -> Tours {
        let tuning = Tuning::new(settings);
        Tours {
            board: Board::new(Paths::new(maze), tuning),
            ours: Team::new(1.0),
            rival: Team::new(tuning.tour_rival_patience),
            blocking: Blocking::default(),
            endgame: Endgame::new(),
            ids: ArrayVec::new(),
            overrides: [None; TEAM],
            turn: 0,
            rng: Rng::new(settings.seed.unwrap_or_default()),
        }
    }

    fn reach(&self) -> usize {
        let Tuning { tour_reach, tour_span, .. } = self.board.tuning;
        let wanted = tour_reach + tour_span / self.ids.len().max(1) as f32;
        (wanted as usize).min(HORIZON)
    }

    /// Our pac and the enemy, if each side has one.
    fn duel(&self) -> Option<[Cell; 2]> {
        let ([ours], [enemy]) = (&self.ours.walks[..], &self.rival.walks[..]) else { return None };
        Some([ours[0], enemy[0]])
    }

    fn search(&mut self, meter: &mut Meter) {
        let pellets = self.board.pellets.len();
        let is_late = pellets <= endgame::PELLETS
            && pellets.min(self.board.turns_left) <= self.board.tuning.tour_endgame;
        // Obstacles hide pellets that the solver must see, and a held standoff needs no solving.
        let is_open = self.board.paths.obstacles.is_empty() && self.overrides[0].is_none();
        let endgame = self.duel().filter(|_| is_late && is_open);
        let deadline = if endgame.is_some() { WALKS_IN_ENDGAME } else { SEARCH_DEADLINE };
        let mut rounds = Rounds { board: &self.board, meter, rng: &mut self.rng, deadline };
        rounds.play(&mut self.ours, &mut self.rival);
        if let Some(duel) = endgame {
            let planned = self.ours.walks[0][1];
            let proved = self.endgame.solve(&self.board, duel, planned, meter);
            self.overrides[0] = proved.map(|step| (Rule::Endgame, step));
        }
    }

    /// The cell that the pac of a walk enters in this turn.
    fn step(&self, pac: usize) -> Cell {
        let goal = self.overrides[pac].map_or(self.ours.walks[pac][1], |(_, cell)| cell);
        self.board.maze().toward(self.ours.cell(pac), goal)
    }
}

impl Bot for Tours {
    fn observe(&mut self, observation: &Observation) {
        self.turn += 1;
        self.ids = observation.mine().map(|seen| seen.id).collect();
        self.board.update(observation, self.turn);
        let (reach, turns_left) = (self.reach(), self.board.turns_left);
        self.ours.resume(observation.mine().map(|seen| seen.pac.cell), reach, turns_left);
        let reach = reach.min(self.board.tuning.tour_rival_reach);
        self.rival.resume(observation.enemies().map(|seen| seen.pac.cell), reach, turns_left);
        // Level scores count as ahead, since we then hold on for longer than most rivals.
        let upper_hand = if self.board.lead >= 0 { 1.0 } else { -1.0 };
        self.ours.outlook.upper_hand = self.duel().map_or(0.0, |_| upper_hand);
    }

    fn decide(&mut self, meter: &mut Meter) -> Orders {
        self.overrides = [None; TEAM];
        let gate =
            self.duel().and_then(|[ours, enemy]| gate::winning_gate(&self.board, ours, enemy));
        if let Some(gate) = gate {
            self.overrides[0] = Some((Rule::ShutIn, gate));
        } else {
            for held in
                self.blocking.settle(&mut self.board, &mut self.ours, &mut self.rival, meter)
            {
                self.overrides[held.pac] = Some((Rule::HoldOn, held.contested));
            }
            self.search(meter);
        }
        let mut orders = Orders::default();
        for (pac, &id) in self.ids.iter().enumerate() {
            orders.set(id, Order::Move(self.board.maze().point(self.step(pac))));
        }
        orders
    }

    #[cfg(not(bundled))]
    fn thoughts(&mut self) -> crate::pacman::bot::Thoughts {
        self.inspect()
    }

    fn played(&mut self, orders: &Orders) {
        let maze = self.board.maze();
        for (pac, &id) in self.ids.iter().enumerate() {
            let goal = if let Some(Order::Move(point)) = orders.get(id) {
                maze.cell_at(point)
            } else {
                None
            };
            self.blocking.last_steps[pac] = goal.map(|goal| maze.toward(self.ours.cell(pac), goal));
        }
    }
}
