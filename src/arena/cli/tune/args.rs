//! The flags of `pacarena tune`.

use crate::arena::base::Game;
use crate::arena::cli::flags::{millis, positive, work_parser, GameFlags, JobsFlag, MAX_GAMES};
use crate::arena::cli::hosts_flag::HostsFlag;
use crate::arena::lab::tune::{Range, Start, Terms};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Stdout is the bot with its new values: a line for `match`, or the source of a .rs file that has
placeholders in its text. The table and the closing test go to stderr.

Examples:
  pacarena tune pacman --list                                  the parameters and what they mean
  pacarena tune pacman search:ms=5 --games 4000 --state tune.json
  pacarena tune --state tune.json                              goes on after a pause
  pacarena tune pacman . --work 100 --parameters life,bounty   the checkout, with your edits
  pacarena tune tron --work 2000 --rival old.rs --players 4
  pacarena tune pacman 'python3 bot.py --power {power} --depth {depth}' \\
      --range power=0..4 --start power=1 --range depth=1..8 --whole depth";

/// Tune a bot's parameters by playing games (SPSA)
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[arg(ignore_case = true, required_unless_present = "state")]
    pub game: Option<Game>,
    /// A bot that describes itself, with any values to start from: built in, a folder, git:REV, a
    /// .rs file on the library, or a command that answers --describe. Or any command or .rs file
    /// with {NAME} where each value goes [default: search]
    pub bot: Option<String>,
    /// The values that {NAME} may take; one for each placeholder
    #[arg(long = "range", value_name = "NAME=LEAST..MOST")]
    pub ranges: Vec<Range>,
    /// The value that {NAME} starts from [default: the middle of its range]
    #[arg(long = "start", value_name = "NAME=VALUE", value_delimiter = ',')]
    pub starts: Vec<Start>,
    /// The placeholders that take whole numbers
    #[arg(long = "whole", value_name = "NAME,...", value_delimiter = ',')]
    pub wholes: Vec<String>,
    /// The parameters to tune; NAME* is all that begin so [default: those with an effect in this
    /// league]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    pub parameters: Vec<String>,
    /// List the parameters, those of --league if it is given, and play nothing
    #[arg(long, conflicts_with_all = ["state", "output", "json", "html"])]
    pub list: bool,
    /// The games to play in all, with those of --state [default: 2000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    pub games: Option<u64>,
    /// The games of the closing test against the starting values; 0 leaves it out [default: a
    /// quarter of --games]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(0..=MAX_GAMES))]
    pub test_games: Option<u64>,
    /// The bot's time for a turn [default: 5, unless the bot has a budget]
    #[arg(long, value_name = "N", conflicts_with = "work", value_parser = millis)]
    pub ms: Option<String>,
    /// The bot's playouts or positions a turn, which makes the run repeatable
    #[arg(long, value_name = "N", value_parser = work_parser())]
    pub work: Option<u64>,
    /// Tune against this bot and not by self-play; several take turns
    #[arg(long = "rival", value_name = "BOT")]
    pub rivals: Vec<String>,
    /// The players in each game [default: 2]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    #[command(flatten)]
    pub flags: GameFlags,
    /// Fixes the series of seeds and trials [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<i64>,
    #[command(flatten)]
    pub jobs: JobsFlag,
    #[command(flatten)]
    pub hosts: HostsFlag,
    /// Keep the run here. If the file is there, the run goes on with its flags
    #[arg(long, value_name = "FILE")]
    pub state: Option<PathBuf>,
    /// The seeds played between two changes of the values; raise it to fill many cores [default: 16]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=Terms::MAX_BATCH))]
    pub batch: Option<u64>,
    /// How far to either side a value is tried, as a share of its range [default: 0.1]
    #[arg(long, value_name = "X", value_parser = |text: &str| positive(text, Terms::MAX_PERTURBATION))]
    pub perturbation: Option<f64>,
    /// A factor on the size of the steps [default: 1]
    #[arg(long, value_name = "X", value_parser = |text: &str| positive(text, Terms::MAX_RATE))]
    pub rate: Option<f64>,
    /// Learn from each game's margin, not only from who won: a lead counts as tanh(lead / POINTS)
    /// of a win, to the nearest sixth. Pac-Man only; try 12
    #[arg(long, value_name = "POINTS", value_parser = |text: &str| positive(text, Terms::MAX_MARGIN))]
    pub margin: Option<f64>,
    /// Also write a weights file: that of the built-in bot, with its new values
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print the result as JSON, in place of the bot
    #[arg(long)]
    pub json: bool,
    /// Write each parameter's path as a page of plots
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}
