//! Fictitious play: in rounds, each side improves its plan against the other's plans so far.

use super::board::Board;
use super::team::Team;
use crate::common::{Meter, Rng};
use std::mem::swap;

/// The shares of the time left by which a round has forecast our side, improved the rival's plan,
/// and forecast the rival. So our own plan gets most of the time, however short.
const STAGE_ENDS: [f32; 3] = [0.06, 0.33, 0.43];
/// How fast the temperature rises, by round. A short search has no time to cool again.
const WARMING: f32 = 0.05;

pub(super) struct Rounds<'a> {
    pub board: &'a Board,
    pub meter: &'a mut Meter,
    pub rng: &'a mut Rng,
    /// The part of the budget at which the search ends.
    pub deadline: f32,
}

impl Rounds<'_> {
    /// Leaves our best plan in `ours`.
    pub fn play(&mut self, ours: &mut Team, rival: &mut Team) {
        let board = self.board;
        let forecast_cost = self.forecast(ours, rival);
        let mut best = ours.walks.clone();
        let mut warmth = 0.0;
        loop {
            let temperature =
                board.tuning.tour_heat * warmth * (1.0 - self.meter.used() / self.deadline);
            self.anneal(ours, board.tuning.tour_effort, temperature, self.deadline);
            warmth += (1.0 - warmth) * WARMING;
            // Prices have changed, so the best plan is scored again.
            let score = ours.score(board);
            swap(&mut best, &mut ours.walks);
            let is_better = score > ours.score(board);
            swap(&mut best, &mut ours.walks);
            if is_better {
                best.clone_from(&ours.walks);
            }
            let left = self.deadline - self.meter.used();
            if left <= 0.0 {
                break;
            }
            // New prices are no use without the time to answer them.
            if left > 2.0 * forecast_cost {
                self.forecast(ours, rival);
            }
        }
        ours.walks = best;
    }

    /// Lets the rival answer our plan, and prices the board against that. Returns what it cost.
    fn forecast(&mut self, ours: &mut Team, rival: &mut Team) -> f32 {
        let (board, start) = (self.board, self.meter.used());
        let ends = STAGE_ENDS.map(|share| start + share * (self.deadline - start));
        rival.expect(board, &ours.intent(), ends[0], self.meter, self.rng);
        self.anneal(rival, board.tuning.tour_rival_effort, board.tuning.tour_rival_heat, ends[1]);
        ours.expect(board, &rival.intent(), ends[2], self.meter, self.rng);
        self.meter.used() - start
    }

    fn anneal(&mut self, team: &mut Team, effort: usize, temperature: f32, deadline: f32) {
        for _ in 0..effort {
            if self.meter.used() >= deadline {
                return;
            }
            team.anneal(self.board, temperature, self.meter, self.rng);
        }
    }
}
