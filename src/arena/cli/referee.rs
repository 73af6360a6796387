//! `pacarena referee`: one game for an outside runner. docs/runners.md has the contracts.

use super::flags::{GameFlags, BOT_HELP};
use super::stale::warn_if_stale;
use crate::arena::base::{print, FileKind, Game, Outputs, Setup};
use crate::arena::games;
use crate::arena::run::{runner_output, BotSpec, PlayOptions};
use anyhow::{bail, ensure, Context, Result};
use std::ffi::OsString;
use std::path::PathBuf;

/// The flags that runners write with one dash, which clap would read as a letter and its value.
const LONG_FLAGS: [&str; 9] =
    ["p1", "p2", "p3", "p4", "league", "seed", "turn-ms", "start-ms", "json"];

const EXAMPLES: &str = "\
Long flags work with one dash too. A bot's fault is part of the result, and the exit status is then still 0.

Examples:
  pacarena referee pacman -p1 ./new -p2 ./old -league 4 -d seed=7     a score a line, for cg-brutaltester
  pacarena referee pacman --json -seed -7 -l game.txt ./new greedy    JSON, for psyleague and cgarena";

/// Referee one game for cg-brutaltester, psyleague or cgarena
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    game: Game,
    #[arg(value_name = "BOT", help = BOT_HELP, conflicts_with_all = ["p1", "p2", "p3", "p4"])]
    bots: Vec<String>,
    /// The first bot, in place of the list
    #[arg(long, value_name = "BOT")]
    p1: Option<String>,
    /// The second bot
    #[arg(long, value_name = "BOT", requires = "p1")]
    p2: Option<String>,
    /// The third bot
    #[arg(long, value_name = "BOT", requires = "p2")]
    p3: Option<String>,
    /// The fourth bot
    #[arg(long, value_name = "BOT", requires = "p3")]
    p4: Option<String>,
    #[command(flatten)]
    flags: GameFlags,
    /// The game's seed [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// The seed as cg-brutaltester gives it
    #[arg(short = 'd', value_name = "seed=N", value_parser = parse_data, conflicts_with = "seed")]
    data: Option<i64>,
    /// Write the game's record
    #[arg(short = 'l', long, value_name = "RECORD")]
    record: Option<PathBuf>,
    /// Print one JSON object in place of a score a line
    #[arg(long)]
    json: bool,
}

/// Gives the one-dash flags of a `referee` call their second dash.
pub(super) fn normalise(mut words: Vec<OsString>) -> Vec<OsString> {
    if words.get(1).is_some_and(|command| command == "referee") {
        for word in words.iter_mut().take_while(|word| *word != "--") {
            let flag = word.to_str().and_then(|word| word.strip_prefix('-')?.split('=').next());
            if flag.is_some_and(|flag| LONG_FLAGS.contains(&flag)) {
                *word = format!("-{}", word.display()).into();
            }
        }
    }
    words
}

fn parse_data(text: &str) -> Result<i64> {
    let Some((key, seed)) = text.split_once('=') else { bail!("expected seed=N") };
    ensure!(key.trim() == "seed", "expected seed=N");
    seed.trim().parse().context("the seed is not a whole number of 64 bits")
}

pub(super) fn run(args: Args) -> Result<()> {
    let names =
        Vec::from_iter([args.p1, args.p2, args.p3, args.p4].into_iter().flatten().chain(args.bots));
    let seed = args.seed.or(args.data).unwrap_or_else(Setup::random_seed);
    let setup = Setup::new(args.game, args.flags.league, names.len(), seed)?;
    let kit = games::kit(setup.game);
    let bots = kit.bots(&names)?;
    let mut outputs = Outputs::sparing(bots.iter().flat_map(BotSpec::files));
    outputs.claim("-l", args.record.as_deref(), FileKind::Record)?;
    warn_if_stale(setup.game, &bots);
    // The JSON holds what the bots report on stderr, which is in the record.
    let options = PlayOptions {
        forgive_start: true,
        ..args.flags.options(args.json || args.record.is_some())
    };
    let outcome = kit.play(&setup, &Vec::from_iter(&bots), &options)?;
    if let Some((path, record)) = args.record.zip(outcome.record.as_ref()) {
        record.save(&path)?;
    }
    let write = if args.json { runner_output::json } else { runner_output::lines };
    Ok(print(write(&setup, &outcome))?)
}
