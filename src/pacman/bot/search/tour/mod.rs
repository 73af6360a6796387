//! The planner for leagues 1 and 2: full vision, no abilities, a race for the majority of the points.
//!
//! A plan is one long walk a pac: about 100 turns for a lone pac, about 30 for each of five. It is kept
//! from turn to turn, so the long first turn pays for the whole game. The two sides improve their plans
//! in alternating rounds, each against an average of the other's plans so far (fictitious play):
//!
//! 1. **Forecast** (`forecast`). Futures of the other side are sampled. In most, its pacs keep to their
//!    walks for a random time and then play greedily. In the rest it spreads out everywhere at once, which
//!    stands for a rival that changes its mind, and makes the race for a super pellet exact.
//! 2. **Prices** (`prices`). A pellet is worth, at each turn, the chance that it is still there, plus a
//!    share of the chance that the other side would have had it later. So contested pellets come first
//!    and safe dead ends last. A cell where an enemy may soon stand has a cost.
//! 3. **Annealing** (`anneal`, `builder`). One walk is cut at some turn and laid anew: a detour, then the old
//!    pellets in a changed order, less those now eaten. Two mates may be laid together, to trade pellets.
//!    Scoring is one look-up a step, and covers only the part that changed. That is one unit of `work`.
//!
//! The rival is taken to be short-sighted, as most bots are. Two rules add blocking. A pac that keeps
//! bumping holds on while we lead, and else goes round after a while. And a lone leader that can
//! shut its lone enemy into a dead end does so, and waits for turn 200 (`blocking`).

mod anneal;
mod blocking;
mod board;
mod builder;
mod forecast;
mod inspect;
mod paths;
mod prices;
mod random;
mod team;
#[cfg(test)]
mod tests;
mod tuning;
mod walk;

use crate::common::{Meter, Rng, Settings};
use crate::pacman::bot::Bot;
use crate::pacman::rules::{Cell, Maze, Observation, Order, Orders, LAST_TURN, TEAM};
use arrayvec::ArrayVec;
use board::Board;
use paths::Paths;
use std::mem::swap;
use std::sync::Arc;
use team::Team;
use walk::HORIZON;

pub(crate) use tuning::Tuning;

/// A round's forecasts for each side, and its calls of `anneal` for us and for the rival.
const SAMPLES: u64 = 20;
const OUR_EFFORT: usize = 48;
const RIVAL_EFFORT: usize = 14;
/// How fast the temperature rises, by round. A short search has no time to cool again.
const WARMING: f32 = 0.05;
/// The part of the budget after which the search stops, to answer in time.
const LAST_CALL: f32 = 0.985;

pub(crate) struct Tours {
    board: Board,
    ours: Team,
    rival: Team,
    /// The id of the pac on each of our walks.
    ids: ArrayVec<usize, TEAM>,
    lead: i32,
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
            ids: ArrayVec::new(),
            lead: 0,
            turn: 0,
            rng: Rng::new(settings.seed.unwrap_or_default()),
        }
    }

    fn horizon(&self) -> usize {
        let Tuning { tour_reach, tour_span, .. } = self.board.tuning;
        let wanted = tour_reach + tour_span / self.ids.len().max(1) as f32;
        let later_turns = LAST_TURN.checked_sub(self.turn);
        let turns_left = later_turns.map_or(HORIZON, |later| later as usize + 1);
        (wanted as usize).min(turns_left).min(HORIZON)
    }

    /// Sends each pac that has bumped for too long another way. A leader loses nothing by bumping.
    fn give_way(&mut self) {
        if self.lead > 0 {
            return;
        }
        let Tuning { tour_stubbornness, tour_super_stubbornness, .. } = self.board.tuning;
        for pac in 0..self.ids.len() {
            let [here, denied, ..] = self.ours.walks[pac];
            let is_super = self.board.is_super(denied.index());
            let limit = if is_super { tour_super_stubbornness } else { tour_stubbornness };
            if here != denied && f32::from(self.ours.turns_still[pac]) >= limit {
                let enemies = self.rival.walks.iter().map(|walk| walk[0]);
                let barred = enemies.chain([denied]).collect();
                self.ours.commit(pac, &blocking::way_round(&self.board, here, barred));
            }
        }
    }

    /// Lets the two sides answer each other in rounds, and leaves our best plan in `ours`.
    fn search(&mut self, meter: &mut Meter) {
        let Tours { board, ours, rival, rng, .. } = self;
        let anneal = |team: &mut Team, effort, temperature, meter: &mut Meter, rng: &mut Rng| {
            for _ in 0..effort {
                if meter.used() < LAST_CALL {
                    team.anneal(board, temperature, meter, rng);
                }
            }
        };
        let mut best = None;
        let mut warmth = 0.0;
        while best.is_none() || meter.used() < LAST_CALL {
            rival.expect(board, &ours.intent(), SAMPLES, meter, rng);
            anneal(rival, RIVAL_EFFORT, board.tuning.tour_rival_heat, meter, rng);
            ours.expect(board, &rival.intent(), SAMPLES, meter, rng);
            let best = best.get_or_insert_with(|| ours.walks.clone());
            let temperature = board.tuning.tour_heat * warmth * (1.0 - meter.used());
            anneal(ours, OUR_EFFORT, temperature, meter, rng);
            warmth += (1.0 - warmth) * WARMING;
            // Prices have changed, so the best plan is scored again.
            let score = ours.score(board);
            swap(best, &mut ours.walks);
            let is_better = score > ours.score(board);
            swap(best, &mut ours.walks);
            if is_better {
                best.clone_from(&ours.walks);
            }
        }
        ours.walks = best.unwrap_or_default();
    }

    /// The gate to hold, in a duel that is won by holding it.
    fn gate(&self) -> Option<Cell> {
        let ([ours], [enemy]) = (&self.ours.walks[..], &self.rival.walks[..]) else { return None };
        blocking::winning_gate(&self.board, ours[0], enemy[0], self.lead)
    }
}

impl Bot for Tours {
    fn observe(&mut self, observation: &Observation) {
        self.turn += 1;
        self.lead = observation.scores[0] as i32 - observation.scores[1] as i32;
        self.ids = observation.mine().map(|seen| seen.id).collect();
        self.board.update(observation);
        let horizon = self.horizon();
        self.ours.resume(observation.mine().map(|seen| seen.pac.cell), horizon);
        let horizon = horizon.min(self.board.tuning.tour_rival_reach as usize);
        self.rival.resume(observation.enemies().map(|seen| seen.pac.cell), horizon);
        self.give_way();
    }

    fn decide(&mut self, meter: &mut Meter) -> Orders {
        let gate = self.gate();
        if gate.is_none() {
            self.search(meter);
        }
        let mut orders = Orders::default();
        for (&id, walk) in self.ids.iter().zip(&self.ours.walks) {
            let next = self.board.paths.toward(walk[0], gate.unwrap_or(walk[1]));
            orders.set(id, Order::Move(self.board.maze().point(next)));
        }
        orders
    }

    fn played(&mut self, _: &Orders) {}
}
