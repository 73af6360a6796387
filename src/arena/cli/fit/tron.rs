//! `pacarena fit tron`.

use super::super::flags::random_series;
use super::args::Args;
use crate::arena::base::{print, write_atomically, FileKind, Outputs};
use crate::arena::games::tron::fit::{source, Round};
use crate::common::Rng;
use crate::tron::bot::search::evaluation::Evaluator;
use anyhow::{bail, ensure, Result};
use std::path::PathBuf;

/// A game's positions take about 60 kB while a round is fitted.
const MAX_GAMES: u64 = 100_000;
const DEFAULT_WORK: u64 = 150;

pub(super) fn run(args: Args) -> Result<()> {
    let not_yet = [
        ("--league", args.league.is_some()),
        ("--rival", !args.rival.is_empty()),
        ("--state", args.state.is_some()),
        ("--merge", !args.merge.is_empty()),
        ("--html", args.html.is_some()),
    ];
    if let Some((flag, _)) = not_yet.iter().find(|(_, is_given)| *is_given) {
        bail!("{flag} is for `fit pacman` alone");
    }
    ensure!(args.games <= MAX_GAMES, "a round of Tron has at most {MAX_GAMES} games; give more --rounds");
    Outputs::sparing(None::<PathBuf>).claim("--output", args.output.as_deref(), FileKind::Weights)?;
    let seed = args.seed.unwrap_or_else(random_series);
    let mut evaluator = if args.fresh { Evaluator::blank() } else { Evaluator::default() };
    let mut rng = Rng::new(seed.cast_unsigned());
    let round = Round { games: args.games, work: args.work.unwrap_or(DEFAULT_WORK), jobs: args.jobs.count() };
    for number in 1..=args.rounds.unwrap_or(1) {
        let [duel, crowd] = round.run(&mut evaluator, &mut rng)?.map(|(old, new)| format!("{old:.4} to {new:.4}"));
        eprintln!("round {number} of --seed {seed}: loss on games held back {duel} in duels, {crowd} in crowds");
        args.output.iter().try_for_each(|path| write_atomically(path, source(&evaluator)))?;
    }
    if args.output.is_none() {
        print(source(&evaluator))?;
    }
    Ok(())
}
