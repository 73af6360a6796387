//! The flags of `pacarena fit`.

use crate::arena::base::Game;
use crate::arena::cli::flags::{work_parser, JobsFlag, BOT_HELP, MAX_GAMES};
use crate::arena::cli::hosts_flag::HostsFlag;
use crate::arena::lab::fit::MAX_BATCH;
use crate::arena::lab::matches::Shard;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Play the result as search:weights=FILE, and ship it as src/GAME/champion.weights. `pacarena train`
also tunes, and keeps only what wins.

Examples:
  pacarena fit pacman --games 20000 --state fit.json -o new.weights
  pacarena fit --state fit.json -o new.weights                       goes on after a pause
  pacarena fit tron --games 10000 --rounds 3 -o new.weights
  pacarena fit pacman --games 40000 --seed 1 --shard 1/2 --state one.json -o one.weights
  pacarena fit pacman --merge one.json two.json -o new.weights
  pacarena fit tron --from weights.rs --games 0 -o new.weights       converts an old file";

/// Fit a search bot's weights on its games against itself and a pool of rivals
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[arg(ignore_case = true, required_unless_present = "state")]
    pub game: Option<Game>,
    /// Write the weights here after each update; an existing file is backed up
    /// [default: stdout, at the end]
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Start from no fitted weights
    #[arg(long)]
    pub fresh: bool,
    /// Start from this weights file, or from an old weights.rs [default: the shipped weights]
    #[arg(long, value_name = "FILE", conflicts_with = "fresh")]
    pub from: Option<String>,
    /// Pac-Man: the games in all, with those in --state. Tron: the games of a round. 0 only writes
    /// the starting weights [default: 10000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(0..=MAX_GAMES))]
    pub games: Option<u64>,
    /// The bot's work in a turn [default: 50 for Pac-Man, 150 for Tron]
    #[arg(long, value_name = "N", value_parser = work_parser())]
    pub work: Option<u64>,
    /// Fixes the games and the fit [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<i64>,
    #[command(flatten)]
    pub jobs: JobsFlag,
    #[command(flatten)]
    pub hosts: HostsFlag,

    #[arg(long, value_name = "BOT", help = format!("One more rival for the pool. {BOT_HELP}"))]
    pub rival: Vec<String>,
    /// Keep the fit here. If the file is there, the fit goes on with its flags [default: beside
    /// --output, until the fit ends]
    #[arg(long, value_name = "FILE")]
    pub state: Option<PathBuf>,
    /// Play only part I of N of the games, for --merge
    #[arg(long, value_name = "I/N", requires = "state")]
    pub shard: Option<Shard>,
    /// Play nothing, and join the states of these shards
    #[arg(long, value_name = "STATE", num_args = 1..)]
    #[arg(conflicts_with_all = ["fresh", "from", "games", "rounds", "work", "seed", "league", "set", "batch", "rival", "state", "shard", "html"])]
    pub merge: Vec<PathBuf>,
    /// Merge even if some shards are missing or unfinished
    #[arg(long, requires = "merge")]
    pub partial: bool,
    /// Write the learning curve here as a page
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,

    /// 3 or 4; the weights serve both [default: 4]
    #[arg(long, value_name = "N", help_heading = "Pac-Man")]
    pub league: Option<u8>,
    /// Parameters of `search` for the learner, such as worlds=120,hypotheses=128
    #[arg(long, value_name = "NAME=VALUE,…", help_heading = "Pac-Man")]
    pub set: Option<String>,
    /// The games between two updates of the weights. On --hosts, give 256 a core [default: 256]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_BATCH), help_heading = "Pac-Man")]
    pub batch: Option<u64>,
    /// The rounds in all, with those in --state [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help_heading = "Tron")]
    pub rounds: Option<u32>,
}
