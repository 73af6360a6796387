//! The turns in which a bot panicked, and its safety net answered for it.

use super::text::excerpt;
use crate::common::RESCUED;
use serde::{Deserialize, Serialize};
use std::fmt;

/// How much of a bot's notice is kept, in characters.
const QUOTED: usize = 300;

/// One bot's rescued turns in a game. It prints as `2 rescued turns, from turn 6: the bot panicked
/// at …`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rescues {
    pub turns: u32,
    /// What the bot said in the first of them, as one printable line.
    pub first: String,
}

impl Rescues {
    /// Counts a turn, if its stderr has the safety net's line.
    pub fn note(&mut self, stderr: &str) {
        // The bot's own text may have no line break before it.
        let Some((_, notice)) = stderr.rsplit_once(RESCUED) else { return };
        if self.turns == 0 {
            self.first = excerpt(notice.lines().next().unwrap_or_default().trim(), QUOTED);
        }
        self.turns += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.turns == 0
    }
}

impl fmt::Display for Rescues {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let plural = if self.turns == 1 { "" } else { "s" };
        write!(out, "{} rescued turn{plural}, from {}", self.turns, self.first)
    }
}
