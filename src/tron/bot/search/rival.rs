//! What the rival of a duel has shown at contested cells.

use crate::tron::rules::{Cells, State};

/// A turn in which the rival could either risk a head-on crash or give way.
#[derive(Clone, Copy)]
pub(super) struct Contest {
    pub rival: usize,
    /// The cells that both drones could enter.
    pub cells: Cells,
    /// How often the equilibrium has the rival enter one of them.
    pub daring: f32,
}

pub(super) struct RivalModel {
    /// The last turn's, whose outcome the next position shows.
    pub contest: Option<Contest>,
    /// The chance that a rival who plays the equilibrium gives way as this one has.
    likelihood: f32,
    has_dared: bool,
}

impl RivalModel {
    pub fn new() -> RivalModel {
        RivalModel { contest: None, likelihood: 1.0, has_dared: false }
    }

    pub fn observe(&mut self, state: &State) {
        let Some(contest) = self.contest.take() else { return };
        if contest.cells.contains(state.drones[contest.rival].cell) {
            self.has_dared = true;
        } else {
            self.likelihood *= 1.0 - contest.daring;
        }
    }

    /// From 0 to 1: how clearly the rival has shown that it gives way even where it should not.
    pub fn timidity(&self) -> f32 {
        if self.has_dared {
            return 0.0;
        }
        1.0 - self.likelihood
    }
}
