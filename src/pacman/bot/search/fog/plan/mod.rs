//! The team's plan: a route for each pac, improved for as long as the budget lasts.
//!
//! Each round lifts a few routes off the board and lays them again, each as the best reply to all
//! the others, and keeps the result if the team scores more.

mod reply;
mod route;
mod score;

pub(super) use reply::Reply;
pub(super) use route::{Route, Timing};
pub(super) use score::{Board, Terms, TERRITORY_UNIT};

use super::fight::{Prospects, Row};
use super::forecast::Forecast;
use super::scene::Scene;
use crate::common::{Meter, Rng};
use crate::pacman::rules::TEAM;
use arrayvec::ArrayVec;

/// The steps of a route search that count as one playout: about as many as ten pacs take in seven
/// turns.
const STEPS_A_PLAYOUT: u64 = 100;
/// The breadth of the first round, its growth in each, and its limit, which keeps a round short.
const FIRST_BREADTH: f32 = 16.0;
const BREADTH_GROWTH: f32 = 1.1;
const MAX_BREADTH: f32 = 300.0;
/// The most routes that a round lifts.
const MAX_LIFTED: usize = 3;

/// A route for each id. Those of dead pacs mean nothing.
pub(crate) type Plan = [Route; TEAM];

/// Ids of pacs.
pub(crate) type Ids = ArrayVec<usize, TEAM>;

#[derive(Clone, Copy)]
pub(crate) struct Planner<'a> {
    scene: &'a Scene,
    forecast: &'a Forecast,
    /// By id.
    prospects: &'a [Prospects; TEAM],
}

impl<'a> Planner<'a> {
    pub fn new(scene: &'a Scene, forecast: &'a Forecast, prospects: &'a [Prospects; TEAM]) -> Self {
        Planner { scene, forecast, prospects }
    }

    /// The living pacs.
    pub fn ids(&self) -> Ids {
        (0..TEAM).filter(|&id| !self.prospects[id].choices.is_empty()).collect()
    }

    /// The plan after one narrow round. The routes of `hints` need not be legal.
    pub fn sketch(&self, hints: &Plan, meter: &mut Meter, rng: &mut Rng) -> (Plan, Terms) {
        let ids = self.ids();
        self.destroy_and_repair(hints, &ids, ids.len(), FIRST_BREADTH, meter, rng)
    }

    /// The best plan found. One round is played whatever the budget.
    pub fn improve(&self, hints: &Plan, meter: &mut Meter, rng: &mut Rng) -> Plan {
        let (mut ids, mut breadth, mut used) = (self.ids(), FIRST_BREADTH, meter.used());
        let (mut plan, mut best) = self.sketch(hints, meter, rng);
        loop {
            // Stop if another round like the last would overrun.
            let before = std::mem::replace(&mut used, meter.used());
            if ids.is_empty() || 2.0 * used - before >= 1.0 {
                return plan;
            }
            (1..ids.len()).for_each(|place| ids.swap(place, rng.below(place + 1)));
            let lifted = 1 + rng.below(MAX_LIFTED.min(ids.len()));
            breadth = MAX_BREADTH.min(breadth * BREADTH_GROWTH);
            let (trial, terms) = self.destroy_and_repair(&plan, &ids, lifted, breadth, meter, rng);
            if terms.total() >= best.total() {
                (plan, best) = (trial, terms);
            }
        }
    }

    /// Keeps the routes of `ids[lifted..]`, and finds the others again, in order.
    pub fn destroy_and_repair(
        &self,
        plan: &Plan,
        ids: &[usize],
        lifted: usize,
        breadth: f32,
        meter: &mut Meter,
        rng: &mut Rng,
    ) -> (Plan, Terms) {
        let mut board = self.board(plan, ids[lifted..].iter().copied());
        let mut trial = *plan;
        for &id in &ids[..lifted] {
            let mut reply = Reply::new(&mut board, &plan[id], rng);
            trial[id] = reply.search(&self.prospects[id].choices, breadth);
            meter.spend(1 + reply.steps / STEPS_A_PLAYOUT);
            board.lay(&trial[id]);
        }
        (trial, board.terms())
    }

    /// For each choice of one pac, the worth of its best route beside the teammates', apart from
    /// the choice's own.
    pub fn route_worths(&self, plan: &Plan, id: usize, meter: &mut Meter, rng: &mut Rng) -> Row {
        let mut board = self.board_without(plan, id);
        let mut reply = Reply::new(&mut board, &plan[id], rng);
        let mut worths = Row::default();
        for (worth, choice) in worths.iter_mut().zip(&self.prospects[id].choices) {
            *worth = reply.route_after(choice, FIRST_BREADTH).0 - choice.worth();
        }
        meter.spend(1 + reply.steps / STEPS_A_PLAYOUT);
        worths
    }

    /// A board with the routes of a pac's teammates.
    pub fn board_without(&self, plan: &Plan, id: usize) -> Board<'a> {
        self.board(plan, self.ids().into_iter().filter(|&other| other != id))
    }

    /// A board with the routes of these pacs.
    pub fn board(&self, plan: &Plan, ids: impl Iterator<Item = usize>) -> Board<'a> {
        let mut board = Board::new(self.scene, self.forecast);
        ids.for_each(|id| board.lay(&plan[id]));
        board
    }
}
