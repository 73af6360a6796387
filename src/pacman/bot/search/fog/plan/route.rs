//! One pac's plan: a stride for this turn, and the cells that it means to enter.

use crate::pacman::bot::search::fog::fight::Kills;
use crate::pacman::bot::search::fog::forecast::TICKS;
use crate::pacman::bot::search::fog::stride::Stride;
use crate::pacman::rules::{Cell, CellSet, Order, Pac};

/// The most cells in a route.
pub(crate) const MAX_CELLS: usize = 32;

/// When and how a pac takes one step.
#[derive(Clone, Copy, Default)]
pub(crate) struct Timing {
    pub tick: u8,
    /// Boosted, 0 is a turn's first step and 1 its second. Otherwise 2 is just after a switch, 3 is
    /// just after a boost, and 4 is almost ready.
    pub pace: u8,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Route {
    pub stride: Stride,
    /// What the stride is worth in itself.
    pub fight: f32,
    /// The kills that this worth counts.
    pub kills: Kills,
    /// They begin with the stride's own.
    pub cells: [Cell; MAX_CELLS],
    pub timings: [Timing; MAX_CELLS],
}

impl Route {
    /// The first steps, each with the last three cells, its timing, and whether its cell is new.
    pub fn steps(&self, count: usize) -> impl Iterator<Item = ([Cell; 3], Timing, bool)> + '_ {
        let (mut last_cells, mut entered) = ([self.stride.pac.cell; 3], CellSet::EMPTY);
        self.cells[..count].iter().zip(self.timings).map(move |(&cell, timing)| {
            let is_new = !entered.contains(cell);
            entered.insert(cell);
            last_cells = [last_cells[1], last_cells[2], cell];
            (last_cells, timing, is_new)
        })
    }
}

/// When a pac takes its steps, if after `stride` it boosts whenever it can.
pub(crate) fn schedule(stride: &Stride) -> [Timing; MAX_CELLS] {
    let mut timings = [Timing { tick: TICKS as u8, pace: 0 }; MAX_CELLS];
    let (mut pac, mut count) = (stride.after(), stride.path().len());
    for (tick, timing) in (0..).zip(&mut timings[..count]) {
        timing.tick = tick;
    }
    for first_tick in (2..TICKS as u8).step_by(2) {
        let steps = if pac.is_ready() { 0 } else { pac.reach() as u8 };
        for (step, timing) in (0..steps).zip(&mut timings[count..]) {
            *timing = Timing { tick: first_tick + step, pace: pace(&pac, step) };
            count += 1;
        }
        pac.use_ability(Order::Speed);
        pac.tick();
    }
    timings
}

fn pace(pac: &Pac, step: u8) -> u8 {
    match pac.cooldown {
        _ if pac.is_boosted() => step,
        5.. => 2,
        3.. => 3,
        _ => 4,
    }
}
