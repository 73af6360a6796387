//! What a team gains or pays on each cell at each turn, given a forecast of its rival.
//!
//! A pellet is worth the chance that it is still there, plus a share of the chance that the rival
//! would have had it later. A cell where an enemy may soon stand has a cost.

use super::board::Board;
use super::forecast::Forecast;
use super::walk::{Row, COLLISION_HORIZON, HORIZON, POINT};
use crate::pacman::rules::ARENA_CELLS;

/// How a team looks at the game.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// The factor a turn on ordinary pellets.
    pub discount: f32,
    /// The turns that it would plan for if the game had no last one.
    pub reach: usize,
    /// 1 if it would win a standoff, -1 if it would have to yield, and 0 if that is open.
    pub upper_hand: f32,
}

/// All in `POINT`s.
pub(super) struct Prices {
    /// The gain from eating a pellet, by turn and cell. It never rises with time.
    pub worth: Vec<Row>,
    /// The cost of the risk of a bump, by turn and cell.
    pub collision_costs: Vec<Row>,
}

/// Falls from 1 to nearly 0 at a horizon, so that nothing hangs on where exactly that lies.
pub(super) fn taper(turn: usize, horizon: usize) -> f32 {
    1.0 - turn as f32 / (horizon + 1) as f32
}

/// Rounds a price that is not negative. Unlike `as`, this vectorises.
fn to_fixed_point(price: f32) -> i16 {
    const WHOLE_NUMBERS: f32 = (1 << 23) as f32;
    let most = f32::from(i16::MAX);
    (WHOLE_NUMBERS + if price < most { price } else { most }).to_bits() as i16
}

impl Prices {
    pub fn new() -> Prices {
        let rows = |last_turn: usize| vec![[0; ARENA_CELLS]; last_turn + 1];
        Prices { worth: rows(HORIZON), collision_costs: rows(COLLISION_HORIZON) }
    }

    pub fn update(&mut self, board: &Board, rival: &Forecast, horizon: usize, outlook: Outlook) {
        self.price_pellets(board, rival, horizon, outlook);
        self.price_collisions(board, rival, outlook);
    }

    /// A pellet counts by the chance that it is still there, and again by the chance that the rival
    /// would have eaten it later.
    fn price_pellets(&mut self, board: &Board, rival: &Forecast, horizon: usize, outlook: Outlook) {
        let count = board.maze().cell_count().min(ARENA_CELLS);
        let (tuning, total) = (&board.tuning, rival.total_weight);
        let floor = total * tuning.tour_doubt;
        let mut surviving = rival.arrivals[0].map(|eaten| (total - eaten).max(0.0) + floor);
        let mut denied = [0.0; ARENA_CELLS];
        let share = 1.0 / total;
        let tie_share = tuning.tour_tie + tuning.tour_tie_edge * outlook.upper_hand;
        let tie_worth = tie_share.clamp(0.0, 1.0) * (1.0 + board.denial_weight);
        for turn in (1..=horizon).rev() {
            let taper = taper(turn, outlook.reach);
            let discounted = taper * outlook.discount.powi(turn as i32);
            let (arrivals, worth) = (&rival.arrivals[turn], &mut self.worth[turn]);
            for cell in 0..count {
                let weight = if board.is_super(cell) { taper } else { discounted };
                let tied = arrivals[cell] * weight;
                let gain = surviving[cell] * weight + denied[cell] + tied * tie_worth;
                worth[cell] = to_fixed_point(gain * share * f32::from(board.food[cell]));
                surviving[cell] += arrivals[cell];
                denied[cell] += tied * board.denial_weight;
            }
        }
    }

    fn price_collisions(&mut self, board: &Board, rival: &Forecast, outlook: Outlook) {
        let count = board.maze().cell_count().min(ARENA_CELLS);
        let points = board.tuning.tour_bump - board.tuning.tour_bump_edge * outlook.upper_hand;
        let full_cost = POINT * points.max(0.0) / rival.total_weight;
        for turn in 1..=COLLISION_HORIZON {
            let cost = full_cost * taper(turn - 1, COLLISION_HORIZON);
            let (before, now) = (&rival.presence[turn - 1], &rival.presence[turn]);
            let costs = &mut self.collision_costs[turn];
            for cell in 0..count {
                costs[cell] = to_fixed_point(cost * (before[cell] + now[cell]));
            }
        }
    }
}
