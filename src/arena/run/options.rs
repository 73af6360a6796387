//! How a game is run.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct PlayOptions {
    /// Replaces the game's time limit. A built-in bot keeps to its own budget, and is never disqualified
    /// for time. Without it, a program on our library is not timed under `--work` either.
    pub turn_limit: Option<Duration>,
    /// Replaces the game's allowance for a program to start.
    pub start_allowance: Option<Duration>,
    /// Keeps the [`Record`] and the final board.
    pub record: bool,
    /// A command that cannot start crashes in the first turn; otherwise that is an error.
    pub forgive_start: bool,
}

impl PlayOptions {
    /// `--turn-ms`, as results store it.
    pub fn turn_ms(&self) -> Option<u64> {
        self.turn_limit.map(|limit| limit.as_millis() as u64)
    }
}
