//! How much a bot may think in one turn.

use std::time::{Duration, Instant};

/// Set when the arena is interrupted, so that every search in its process ends at once.
#[cfg(not(bundled))]
pub(crate) static HALTED: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);

/// The most work in a turn, which takes minutes.
pub(crate) const MAX_WORK: u64 = 100_000_000;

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

/// A budget that is being spent.
#[derive(Clone, Debug)]
pub struct Meter {
    budget: Budget,
    started: Instant,
    work: u64,
}

impl Meter {
    /// Counts from `started`, the moment that the turn's first line arrived.
    pub fn new(budget: Budget, started: Instant) -> Meter {
        Meter { budget, started, work: 0 }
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
