//! `pacarena fit`: new weights for the Tron evaluation.

use super::flags::{random_series, JobsFlag};
use crate::arena::base::{print, write_atomically, Game};
use crate::arena::games::tron::fit::{source, Round};
use crate::common::Rng;
use crate::tron::bot::search::evaluation::Evaluator;
use anyhow::{ensure, Result};
use std::path::{Path, PathBuf};

/// A game's positions take about 60 kB while a round is fitted.
const MAX_GAMES: u64 = 100_000;

const EXAMPLES: &str = "\
It starts from the weights that this pacarena was built with. Rebuild to play with the new ones.

Example:
  pacarena fit tron --games 10000 --rounds 3 -o src/tron/bot/search/weights.rs";

/// Fit the Tron bot's evaluation on its games against itself
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    game: Game,
    /// Write the weights here as Rust source, after each round [default: stdout, at the end]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The games of a round; with under a few thousand, the fit learns their luck
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    /// How often to play with the latest weights and fit again
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The positions that the bot searches in a turn
    #[arg(long, value_name = "N", default_value_t = 150, value_parser = clap::value_parser!(u64).range(1..))]
    work: u64,
    /// Fixes the games and the fit [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    #[command(flatten)]
    jobs: JobsFlag,
}

pub(super) fn run(args: Args) -> Result<()> {
    ensure!(args.game == Game::Tron, "only tron has a fitted evaluation; for {}, use `tune`", args.game);
    let seed = args.seed.unwrap_or_else(random_series);
    let (mut evaluator, mut rng) = (Evaluator::default(), Rng::new(seed.cast_unsigned()));
    let round = Round { games: args.games, work: args.work, jobs: args.jobs.count() };
    if let Some(folder) = args.output.as_deref().and_then(Path::parent) {
        // Better to fail before the games than after them.
        ensure!(Path::new(".").join(folder).is_dir(), "there is no folder {}", folder.display());
    }
    for number in 1..=args.rounds {
        let [duel, crowd] = round.run(&mut evaluator, &mut rng)?.map(|(old, new)| format!("{old:.4} to {new:.4}"));
        eprintln!("round {number} of --seed {seed}: loss on games held back {duel} in duels, {crowd} in crowds");
        args.output.iter().try_for_each(|path| write_atomically(path, source(&evaluator)))?;
    }
    if args.output.is_none() {
        print(source(&evaluator))?;
    }
    Ok(())
}
