//! How much a bot may think in one turn.

use std::fmt;
use std::time::{Duration, Instant};

/// Set when the arena is interrupted, so that every search in its process ends at once.
#[cfg(not(bundled))]
pub(crate) static HALTED: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);

/// The most work in a turn, which takes minutes.
pub(crate) const MAX_WORK: u64 = 100_000_000;

/// A turn is late past this part of its time. With the default budgets, that is nine tenths of what
/// the arena allows.
const LATE: f32 = 1.125;

/// The limit on one turn's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// The time from the turn's input to its answer.
    Time(Duration),
    /// A number of playouts or positions, which makes a game repeatable.
    Work(u64),
}

impl Budget {
    /// This budget, `factor` times over.
    pub(crate) fn times(self, factor: u32) -> Budget {
        match self {
            Budget::Time(time) => Budget::Time(time.saturating_mul(factor)),
            Budget::Work(work) => Budget::Work(work.saturating_mul(factor.into())),
        }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Budget::Time(time) => write!(out, "{} ms", time.as_nanos() as f64 / 1e6),
            Budget::Work(work) => write!(out, "{work} work"),
        }
    }
}

/// A budget that is being spent.
#[derive(Clone, Debug)]
pub struct Meter {
    pub(super) budget: Budget,
    started: Instant,
    work: u64,
    /// The last stage that began in time.
    pub(super) stage: &'static str,
}

impl Meter {
    /// Counts from `started`, the moment that the turn's first line arrived.
    pub fn new(budget: Budget, started: Instant) -> Meter {
        Meter { budget, started, work: 0, stage: "input" }
    }

    /// Names the stage of the turn that begins now. If the turn runs late, the program's line on
    /// stderr names the stage in which that happened.
    pub fn enter(&mut self, stage: &'static str) {
        if !self.is_late() {
            self.stage = stage;
        }
    }

    pub(super) fn is_late(&self) -> bool {
        matches!(self.budget, Budget::Time(_)) && self.used() > LATE
    }

    pub(super) fn millis(&self) -> f32 {
        1000.0 * self.started.elapsed().as_secs_f32()
    }

    /// Books playouts or positions, which is what a budget of work counts.
    pub fn spend(&mut self, work: u64) {
        self.work += work;
    }

    /// The playouts or positions searched so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The part of the budget that is gone: 1 or more when all of it is. It may read the clock.
    pub fn used(&self) -> f32 {
        #[cfg(not(bundled))]
        if HALTED.load(std::sync::atomic::Ordering::Relaxed) {
            return 1.0;
        }
        match self.budget {
            Budget::Time(time) => {
                self.started.elapsed().as_secs_f32() / time.as_secs_f32().max(1e-9)
            }
            Budget::Work(work) => self.work as f32 / work.max(1) as f32,
        }
    }
}
