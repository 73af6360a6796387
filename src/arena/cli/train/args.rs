//! The flags of `pacarena train`.

use crate::arena::base::Game;
use crate::arena::cli::flags::{positive, work_parser, JobsFlag, BOT_HELP, MAX_GAMES};
use crate::arena::cli::hosts_flag::HostsFlag;
use crate::arena::lab::fit::MAX_BATCH;
use anyhow::Result;
use std::path::PathBuf;
use std::time::Duration;

/// A year.
const MAX_HOURS: f64 = 8760.0;

const EXAMPLES: &str = "\
The folder holds champion.weights, submission.rs and index.html. Run the command again
to go on. To ship the champion, copy it to src/GAME/champion.weights in the checkout.

Examples:
  pacarena train tron --dir night --hours 8
  pacarena train pacman --dir night --rounds 3 --rival 'old.rs --work 100'
  pacarena train pacman --dir tour --league 2 --from night/champion.weights";

/// Make the bot stronger: learn, and keep what beats the champion
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[arg(ignore_case = true)]
    pub game: Game,
    /// Keep everything here. If it holds a training, that goes on with its flags
    #[arg(long, value_name = "DIR")]
    pub dir: PathBuf,
    /// Start the league's planner from nothing. Pac-Man's other one keeps what it has learnt
    #[arg(long)]
    pub fresh: bool,
    /// Start from this weights file, or from an old weights.rs [default: the shipped weights]
    #[arg(long, value_name = "FILE")]
    pub from: Option<String>,
    /// Stop after this long; the round in play goes on next time [default: 8]
    #[arg(long, value_name = "H", value_parser = hours, conflicts_with = "rounds")]
    pub hours: Option<Duration>,
    /// The rounds in all, with those done
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(0..=MAX_GAMES))]
    pub rounds: Option<u64>,
    /// The games that a round learns from [default: a quarter of the weights' games so far, from
    /// 2048 to 24000; 4096 in leagues 1 and 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    pub games: Option<u64>,
    /// Pac-Man's league: 1 and 2 train the tour planner, 3 and 4 the fog planner [default: 4]
    #[arg(long, value_name = "N")]
    pub league: Option<u8>,
    #[arg(long, value_name = "BOT", help = format!("One more rival for the pool. {BOT_HELP}"))]
    pub rival: Vec<String>,
    /// Fixes all games, and so the champion [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<i64>,
    /// The bot's work in a turn while it learns [default: 50 for Pac-Man, 150 for Tron]
    #[arg(long, value_name = "N", value_parser = work_parser())]
    pub work: Option<u64>,
    /// Its work in a trial, which must be more than --work [default: twice --work]
    #[arg(long, value_name = "N", value_parser = work_parser())]
    pub test_work: Option<u64>,
    /// The most games against the champion in a trial [default: half of --games, and more for a
    /// small round]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    pub test_games: Option<u64>,
    /// The games between two updates of a Pac-Man fit, or of tuning. On --hosts, give 256 a core
    /// [default: at most 256]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_BATCH))]
    pub batch: Option<u64>,
    /// The parameters to tune; NAME* is all that begin so [default: the league's, except whole
    /// numbers and those that cost time]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    pub parameters: Vec<String>,
    #[command(flatten)]
    pub jobs: JobsFlag,
    #[command(flatten)]
    pub hosts: HostsFlag,
    /// Print the rounds as JSON
    #[arg(long)]
    pub json: bool,
}

fn hours(text: &str) -> Result<Duration> {
    Ok(Duration::from_secs_f64(3600.0 * positive(text, MAX_HOURS)?))
}
