//! What a team gains or pays on each cell at each turn, given a forecast of its rival.

use super::forecast::Forecast;
use super::roads::Row;
use super::{Board, HORIZON, NEAR, POINT};
use crate::pacman::rules::ARENA_CELLS;

/// All in `POINT`s.
pub(super) struct Prices {
    /// The gain from eating a pellet, by turn and cell. It never rises with time.
    pub worth: Vec<Row>,
    /// The cost of the risk of a bump, by turn and cell.
    pub tolls: Vec<Row>,
}

/// Falls from 1 to nearly 0 at the horizon, so that nothing hangs on where exactly that lies.
pub(super) fn taper(turn: usize, horizon: usize) -> f32 {
    1.0 - turn as f32 / (horizon + 1) as f32
}

/// Rounds a price that is not negative. Unlike `as`, this vectorises.
fn fixed(price: f32) -> i16 {
    const WHOLE_NUMBERS: f32 = (1 << 23) as f32;
    let most = f32::from(i16::MAX);
    (WHOLE_NUMBERS + if price < most { price } else { most }).to_bits() as i16
}

impl Prices {
    pub fn new() -> Prices {
        let zeros = [0; ARENA_CELLS];
        Prices { worth: vec![zeros; HORIZON + 1], tolls: vec![zeros; NEAR + 1] }
    }

    /// A pellet counts by the chance that it is still there, and again by the chance that the rival
    /// would have eaten it later. `patience` is the discount a turn on ordinary pellets.
    pub fn update(&mut self, board: &Board, rival: &Forecast, horizon: usize, patience: f32) {
        let (tuning, count) = (&board.tuning, board.roads.maze.cell_count().min(ARENA_CELLS));
        let mut spared =
            rival.arrivals[0].map(|reached| (rival.total - reached).max(0.0) + rival.total * tuning.tour_doubt);
        let mut denied = [0.0; ARENA_CELLS];
        let share = 1.0 / rival.total;
        for turn in (1..=horizon).rev() {
            let taper = taper(turn, horizon);
            let discounted = taper * patience.powi(turn as i32);
            let (arrivals, worth) = (&rival.arrivals[turn], &mut self.worth[turn]);
            for cell in 0..count {
                let weight = if board.is_super(cell) { taper } else { discounted };
                let tied = arrivals[cell] * weight;
                let gain = spared[cell] * weight + denied[cell] + tied * (1.0 + board.spite) * tuning.tour_tie;
                worth[cell] = fixed(gain * share * f32::from(board.food[cell]));
                spared[cell] += arrivals[cell];
                denied[cell] += tied * board.spite;
            }
        }
        for turn in 1..=NEAR {
            let toll = POINT * tuning.tour_bump * share * taper(turn - 1, NEAR);
            let (before, now, tolls) = (&rival.presence[turn - 1], &rival.presence[turn], &mut self.tolls[turn]);
            for cell in 0..count {
                tolls[cell] = fixed(toll * (before[cell] + now[cell]));
            }
        }
    }
}
