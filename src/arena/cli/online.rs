//! `pacarena online`: test games, submissions and battles in the real arena.

use super::bundle::{BundleFlags, Extras};
use crate::arena::base::{print, Game};
use crate::arena::submit::bundle::has_compiler;
use crate::arena::submit::online::{self, Api, Entry, Rival, TokenFile, DEFAULT_API};
use anyhow::{ensure, Result};
use std::path::PathBuf;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  pacarena online login
  pacarena online test --games 3            against your league's boss
  pacarena online test --replay 610230700   a lost battle again, with the current bot
  pacarena online submit
  pacarena online battles -o battles        your ranked games as records";

/// Test and submit the Pac-Man bot on CodinGame, and fetch its games
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The API's address: HTTPS, or HTTP on loopback
    #[arg(long, global = true, value_name = "URL", default_value = DEFAULT_API)]
    api: String,
    /// Where the token is kept [default: ~/.config/codingame/token]
    #[arg(long, global = true, value_name = "FILE")]
    token_file: Option<PathBuf>,
    /// Seconds to wait for an answer. A test game gets three times as long, or 30 more if that is less
    #[arg(long, global = true, value_name = "N", default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Get a token, by approving this program in a browser
    Login {
        /// Replace a working token without asking
        #[arg(short, long)]
        yes: bool,
    },
    /// Play unranked games with the current bot, and keep their records
    Test(TestArgs),
    /// Replace your ranked bot with the current one
    Submit {
        #[command(flatten)]
        bot: BundleFlags,
        /// Do not ask first
        #[arg(short, long)]
        yes: bool,
    },
    /// Show your rank, league and progress
    Status,
    /// List your submissions, with their ids
    Submissions,
    /// Fetch a submission's games as records, and sum them up
    Battles {
        /// A past submission, by the id that `submissions` shows [default: the current one]
        #[arg(long, value_name = "ID")]
        submission: Option<u64>,
        /// The folder of the records; a game that is there is not fetched again
        #[arg(short, long, value_name = "DIR", default_value = "battles")]
        output: PathBuf,
    },
}

#[derive(clap::Args)]
struct TestArgs {
    #[command(flatten)]
    bot: BundleFlags,
    /// boss, default, me, a player's nickname or an agent's id [default: boss, or default in a
    /// league without one]
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,
    /// The maze's seed; further games count up from it [default: random ones]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Play this game again: the same maze, opponent and seat
    #[arg(long, value_name = "GAME_ID", conflicts_with_all = ["opponent", "seed"])]
    replay: Option<u64>,
    /// How many games to play; the site allows about 80 an hour
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The folder of the records
    #[arg(short, long, value_name = "DIR", default_value = "test-games")]
    output: PathBuf,
}

pub(super) fn run(args: Args) -> Result<()> {
    let anonymous = Api::new(&args.api, Duration::from_secs(args.timeout))?;
    let token_file = TokenFile::new(args.token_file)?;
    let api = || token_file.read().map(|token| anonymous.with_token(token));
    let entry = |bot: &BundleFlags, trial: bool| {
        let (bundle, notes) = bot.bundle(Game::Pacman, Extras { trial, sizes: None })?;
        ensure!(bundle.fits(), "the bundle is too long for the arena: {bundle}");
        print(notes)?;
        Ok(Entry { code: bundle.text, league: bot.league })
    };
    match args.command {
        Command::Login { yes } => online::login(&anonymous, &token_file, yes),
        Command::Test(test) => {
            let rival = test
                .replay
                .map_or(Rival::Named { name: test.opponent, seed: test.seed }, Rival::Replay);
            // A test game that fails to build still counts against the site's limits.
            online::test(
                &api()?,
                &entry(&test.bot, has_compiler())?,
                &rival,
                test.games,
                &test.output,
            )
        }
        Command::Submit { bot, yes } => online::submit(&api()?, &entry(&bot, true)?, yes),
        Command::Status => online::status(&api()?),
        Command::Submissions => online::list_submissions(&api()?),
        Command::Battles { submission, output } => online::battles(&api()?, submission, &output),
    }
}
