//! One pac's plan: a stride for this turn, and the cells that it means to enter.

use super::super::forecast::TICKS;
use super::super::stride::Stride;
use crate::pacman::rules::{Cell, Order};

/// The most cells in a route.
pub(crate) const MAX_CELLS: usize = 32;

/// The tick at which each cell of a route is entered.
pub(crate) type Schedule = [u8; MAX_CELLS];

#[derive(Clone, Copy, Default)]
pub(crate) struct Route {
    pub stride: Stride,
    /// What the stride is worth in fights.
    pub fight: f32,
    /// They begin with the stride's own.
    pub cells: [Cell; MAX_CELLS],
    pub ticks: Schedule,
}

/// When a pac takes its steps, if after `stride` it boosts whenever it can.
pub(crate) fn schedule(stride: &Stride) -> Schedule {
    let mut ticks = [TICKS as u8; MAX_CELLS];
    let (mut pac, mut count) = (stride.after(), stride.path().len());
    ticks[..count].copy_from_slice(&[0, 1][..count]);
    for turn in (2..TICKS as u8).step_by(2) {
        let steps = if pac.is_ready() { 0 } else { pac.reach() as u8 };
        for step in 0..steps.min((MAX_CELLS - count) as u8) {
            ticks[count] = turn + step;
            count += 1;
        }
        pac.use_ability(Order::Speed);
        pac.tick();
    }
    ticks
}
