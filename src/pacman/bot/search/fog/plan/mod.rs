//! The team's plan: a route for each pac, improved for as long as the budget lasts.
//!
//! Each round lifts a few routes off the board and lays them again, each as the best reply to all
//! the others, and keeps the result if the team scores more.

mod parameters;
mod reply;
mod route;
mod score;

pub(crate) use parameters::PlanParameters;
pub(super) use route::Route;
pub(super) use score::{Board, Terms};

use super::forecast::Forecast;
use super::habits::Habits;
use super::stride::Strides;
use super::terrain::Terrain;
use crate::common::{Meter, Rng};
use crate::pacman::rules::TEAM;
use arrayvec::ArrayVec;
use reply::Reply;

/// The steps of a route search that count as one playout: about as many as ten pacs take in seven turns.
const STEPS_A_PLAYOUT: u64 = 100;
/// The breadth of the first round, its growth in each, and its limit, which keeps a round short.
const FIRST_BREADTH: f32 = 16.0;
const BREADTH_GROWTH: f32 = 1.1;
const MAX_BREADTH: f32 = 300.0;
/// The most routes that a round lifts.
const MAX_LIFTED: usize = 3;

/// A route for each id. Those of dead pacs mean nothing.
pub(crate) type Plan = [Route; TEAM];

pub(crate) struct Planner<'a> {
    pub terrain: &'a Terrain,
    pub forecast: &'a Forecast,
    pub habits: &'a Habits,
    pub parameters: &'a PlanParameters,
    /// By id: the strides that a pac has, with their worth in fights. A dead pac has none.
    pub strides: &'a [Strides; TEAM],
}

impl Planner<'_> {
    /// Improves `plan`, whose routes need only be hints at first. One round is played whatever the budget.
    pub fn improve(&self, plan: &mut Plan, meter: &mut Meter, rng: &mut Rng) {
        let mut ids = ArrayVec::<usize, TEAM>::from_iter((0..TEAM).filter(|&id| !self.strides[id].is_empty()));
        let (mut best, mut lifted, mut breadth) = (f32::MIN, ids.len(), FIRST_BREADTH);
        let mut used = meter.used();
        while lifted > 0 {
            let (trial, terms) = self.destroy_and_repair(plan, &ids, lifted, breadth, meter, rng);
            if terms.total() >= best {
                (*plan, best) = (trial, terms.total());
            }
            // Stop if another round like this one would overrun.
            let before = std::mem::replace(&mut used, meter.used());
            if 2.0 * used - before >= 1.0 {
                return;
            }
            (1..ids.len()).for_each(|place| ids.swap(place, rng.below(place + 1)));
            lifted = 1 + rng.below(MAX_LIFTED.min(ids.len()));
            breadth = MAX_BREADTH.min(breadth * BREADTH_GROWTH);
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
        let mut board = Board::new(self.terrain, self.forecast, self.parameters);
        let mut trial = *plan;
        ids[lifted..].iter().for_each(|&id| board.lay(&plan[id]));
        for &id in &ids[..lifted] {
            let reply = Reply::new(&mut board, self.habits, self.parameters, &plan[id], rng);
            let (route, steps) = reply.search(&self.strides[id], breadth);
            meter.spend(1 + steps / STEPS_A_PLAYOUT);
            board.lay(&route);
            trial[id] = route;
        }
        (trial, board.terms())
    }
}
