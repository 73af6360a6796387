//! The flags of `pacarena test`.

use crate::arena::base::Game;
use crate::arena::cli::flags::{millis, work_parser, JobsFlag, MAX_GAMES};
use crate::arena::cli::hosts_flag::HostsFlag;
use crate::arena::lab::stats::Sprt;

const EXAMPLES: &str = "\
It first looks for a difference in play, and stops if there is none. Run it again to resume.

Examples:
  pacarena test                      did my edit help?
  pacarena review                    why did it lose the games that it lost?
  pacarena test --base HEAD~3 --ms 5
  pacarena test --sprt=-20,0         is my simplification no worse?";

/// Play the working tree against the last commit, until it is clear whether the edit helped
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// [default: the one whose play has changed]
    #[arg(ignore_case = true)]
    pub game: Option<Game>,
    /// The revision to play against
    #[arg(long, value_name = "REV", default_value = "HEAD")]
    pub base: String,
    /// Each side's search in a turn, which repeats exactly on a busy machine too [default: 100 in
    /// Pac-Man, 500 in Tron]
    #[arg(long, value_name = "N", value_parser = work_parser())]
    pub work: Option<u64>,
    /// Each side's time for a turn instead, so that speed counts too
    #[arg(long, value_name = "N", conflicts_with = "work", value_parser = millis)]
    pub ms: Option<String>,
    /// Pac-Man's league [default: the highest in which play has changed]
    #[arg(long, value_name = "N")]
    pub league: Option<u8>,
    /// Tron's players, of whom the working tree is one [default: 2, or 4 if only that has changed]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// Stop once it is clear whether the edit gains ELO0 or ELO1, with 5% error either way
    #[arg(long, value_name = "ELO0,ELO1", default_value = "0,20", allow_hyphen_values = true)]
    pub sprt: Sprt,
    /// Stop after this many games, with or without a verdict
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    pub games: u64,
    /// Fixes the series of seeds [default: that of the test being resumed, or a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<i64>,
    #[command(flatten)]
    pub jobs: JobsFlag,
    #[command(flatten)]
    pub hosts: HostsFlag,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}
