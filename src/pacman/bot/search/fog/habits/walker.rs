//! A pac with a heading.

use crate::pacman::bot::search::fog::stride::Stride;
use crate::pacman::rules::{Cell, Pac};

/// A pac on its way.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Walker {
    pub pac: Pac,
    /// The cell that it last left; its own if it has no heading.
    pub came_from: Cell,
    /// Whether it could have used an ability in the last turn, and did not.
    pub holds_back: bool,
}

impl Walker {
    pub fn new(pac: Pac) -> Walker {
        Walker { pac, came_from: pac.cell, holds_back: false }
    }

    pub fn after(&self, stride: &Stride) -> Walker {
        let came_from = stride.last_vacated().unwrap_or(self.came_from);
        Walker { pac: stride.after(), came_from, holds_back: stride.pac.is_ready() }
    }
}
