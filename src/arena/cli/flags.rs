//! Flags that every command that runs bots has.

use crate::arena::lab::workers::cores;
use crate::arena::run::PlayOptions;
use crate::common::Settings;
use anyhow::{Context, Result};
use std::time::Duration;

/// A day, which is enough for a debugger.
pub(super) const MAX_TURN_MS: u64 = 86_400_000;

/// What a `BOT` is, for a command's help.
pub(super) const BOT_HELP: &str =
    "Each a built-in bot (greedy, search, search:ms=10), or a folder, git:REV, a .rs file or a \
     command, in quotes with any arguments";

// Take it in with `#[command(flatten)]`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct GameFlags {
    /// Pac-Man's league, from 1 to 4 [default: 4]
    #[arg(long, value_name = "N")]
    pub league: Option<u8>,
    /// Replaces the time limit of a turn; Pac-Man's first second is never shortened
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_TURN_MS))]
    pub turn_ms: Option<u64>,
    /// A program's time to start, before its first turn is timed [default: 3000 in Tron, 0 in
    /// Pac-Man]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(0..=MAX_TURN_MS))]
    pub start_ms: Option<u64>,
}

impl GameFlags {
    pub fn options(&self, record: bool) -> PlayOptions {
        let [turn_limit, start_allowance] =
            [self.turn_ms, self.start_ms].map(|ms| ms.map(Duration::from_millis));
        PlayOptions { turn_limit, start_allowance, record, forgive_start: false }
    }
}

/// The parser of every `--work`.
pub(super) fn work_parser() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=crate::common::MAX_WORK)
}

/// The parser of a bot's `--ms`, which keeps the spelling.
pub(super) fn millis(text: &str) -> Result<String, String> {
    Settings::default().set("ms", text).map(|()| text.to_owned())
}

pub(super) fn positive(text: &str, most: f64) -> Result<f64> {
    let number = text.parse().ok().filter(|&number| number > 0.0 && number <= most);
    number.with_context(|| format!("expected a number above 0, up to {most}"))
}

/// More workers than any machine has cores.
const MAX_JOBS: i64 = 4096;
/// The most that `--games` accepts.
pub(super) const MAX_GAMES: u64 = 1_000_000_000;

// Take it in with `#[command(flatten)]`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct JobsFlag {
    /// How many games to play at once [default: one a core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_JOBS))]
    jobs: Option<u16>,
}

impl JobsFlag {
    pub fn count(self) -> usize {
        self.jobs.map_or_else(cores, usize::from)
    }
}

/// A `--seed` for a series, short enough to type again.
pub(super) fn random_series() -> i64 {
    (crate::arena::base::Setup::random_seed() as u32).into()
}
