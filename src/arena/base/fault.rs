//! Why a bot was disqualified.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The three ways to be disqualified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FaultKind {
    Timeout,
    Crash,
    Illegal,
}

impl FaultKind {
    pub const ALL: [FaultKind; 3] = [FaultKind::Timeout, FaultKind::Crash, FaultKind::Illegal];

    /// The word for it in records and JSON.
    pub fn name(self) -> &'static str {
        ["timeout", "crash", "illegal"][self as usize]
    }
}

/// A bot's fault. It prints as `crash in turn 3: it ended with exit status 1`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub kind: FaultKind,
    /// Counted from 1.
    pub turn: u32,
    /// One printable line; empty where it is not known.
    pub cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let answer = if self.kind == FaultKind::Illegal { " answer" } else { "" };
        let colon = if self.cause.is_empty() { "" } else { ": " };
        write!(out, "{}{answer} in turn {}{colon}{}", self.kind.name(), self.turn, self.cause)
    }
}
