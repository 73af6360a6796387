//! The flags of `pacarena fit`.

use super::super::flags::{work_parser, JobsFlag, BOT_HELP, MAX_GAMES};
use crate::arena::base::Game;
use crate::arena::lab::matches::Shard;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Without --fresh it starts from the weights that this pacarena was built with. Rebuild to play with
the new ones.

Examples:
  pacarena fit pacman --games 20000 --state fit.json -o src/pacman/bot/search/fog/judgement/weights.rs
  pacarena fit pacman --games 40000 --seed 1 --shard 1/2 --state one.json -o one.rs
  pacarena fit pacman --merge one.json two.json -o weights.rs
  pacarena fit tron --games 10000 --rounds 3 --state fit.json -o src/tron/bot/search/weights.rs";

/// Fit a search bot's weights on its games against itself and a pool of rivals
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[arg(ignore_case = true)]
    pub game: Game,
    /// Write the weights here as Rust source, after each round [default: stdout, at the end]
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Start from no fitted weights
    #[arg(long)]
    pub fresh: bool,
    /// Pac-Man: the games in all, with those in --state. Tron: the games of a round
    /// [default: 10000, or the round of --state]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    pub games: Option<u64>,
    /// The bot's work in a turn [default: 50 for Pac-Man, 150 for Tron]
    #[arg(long, value_name = "N", value_parser = work_parser())]
    pub work: Option<u64>,
    /// Fixes the games and the fit [default: that of --state, or a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<i64>,
    #[command(flatten)]
    pub jobs: JobsFlag,

    #[arg(long, value_name = "BOT", help = format!("One more rival for the pool. {BOT_HELP}"))]
    pub rival: Vec<String>,
    /// Keep the fit here after each round, and go on from it if it is there
    #[arg(long, value_name = "FILE")]
    pub state: Option<PathBuf>,
    /// Play only part I of N of the games, for --merge
    #[arg(long, value_name = "I/N", requires_all = ["seed", "state"])]
    pub shard: Option<Shard>,
    /// Play nothing, and join the states of these shards
    #[arg(long, value_name = "STATE", num_args = 1..)]
    #[arg(conflicts_with_all = ["fresh", "games", "rounds", "work", "seed", "league", "set", "rival", "state", "shard", "html"])]
    pub merge: Vec<PathBuf>,
    /// Write the learning curve here as a page
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,

    /// 3 or 4; the weights serve both [default: 4]
    #[arg(long, value_name = "N", help_heading = "Pac-Man")]
    pub league: Option<u8>,
    /// Parameters of `search` for the learner, such as worlds=120,hypotheses=128
    #[arg(long, value_name = "NAME=VALUE,…", help_heading = "Pac-Man")]
    pub set: Option<String>,
    /// The rounds in all, with those in --state [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help_heading = "Tron")]
    pub rounds: Option<u32>,
}
