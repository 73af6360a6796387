//! `pacarena fit tron`.

use super::super::flags::random_series;
use super::super::stale::warn_if_edited;
use super::args::Args;
use crate::arena::base::{print, write_atomically, FileKind, Outputs};
use crate::arena::games::tron::fit::{source, Round};
use crate::arena::lab::page::{LinePlot, Page};
use crate::common::Rng;
use crate::tron::bot::search::evaluation::Evaluator;
use anyhow::{bail, ensure, Result};

/// A game's positions take about 60 kB while a round is fitted.
const MAX_GAMES: u64 = 100_000;
const DEFAULT_WORK: u64 = 150;

pub(super) fn run(args: Args) -> Result<()> {
    let not_yet = [
        ("--league", args.league.is_some()),
        ("--rival", !args.rival.is_empty()),
        ("--state", args.state.is_some()),
        ("--merge", !args.merge.is_empty()),
    ];
    if let Some((flag, _)) = not_yet.iter().find(|(_, is_given)| *is_given) {
        bail!("{flag} is for `fit pacman` alone");
    }
    ensure!(
        args.games <= MAX_GAMES,
        "a round of Tron has at most {MAX_GAMES} games; give more --rounds"
    );
    let mut outputs = Outputs::default();
    outputs.claim("--output", args.output.as_deref(), FileKind::Weights("`pacarena fit`"))?;
    outputs.claim("--html", args.html.as_deref(), FileKind::Page)?;
    warn_if_edited(args.game);
    let seed = args.seed.unwrap_or_else(random_series);
    let mut evaluator = if args.fresh { Evaluator::blank() } else { Evaluator::default() };
    let mut rng = Rng::new(seed.cast_unsigned());
    let round = Round {
        games: args.games,
        work: args.work.unwrap_or(DEFAULT_WORK),
        jobs: args.jobs.count(),
    };
    let mut rounds = Vec::new();
    for number in 1..=args.rounds.unwrap_or(1) {
        let losses = round.run(&mut evaluator, &mut rng)?;
        let [duel, crowd] = losses.map(|(old, new)| format!("{old:.4} to {new:.4}"));
        eprintln!("round {number} of --seed {seed}: loss on games held back {duel} in duels, {crowd} in crowds");
        rounds.push(losses);
        args.html.iter().try_for_each(|path| curve_page(seed, &rounds)?.save(path))?;
        args.output.iter().try_for_each(|path| write_atomically(path, source(&evaluator)))?;
    }
    if args.output.is_none() {
        print(source(&evaluator))?;
    }
    Ok(())
}

/// Each round has the loss before and after it, in duels and in crowds.
fn curve_page(seed: i64, rounds: &[[(f64, f64); 2]]) -> Result<Page> {
    let curve = |kind: usize| {
        let losses =
            [rounds[0][kind].0].into_iter().chain(rounds.iter().map(|round| round[kind].1));
        Vec::from_iter(losses.enumerate().map(|(round, loss)| (round as f64, loss)))
    };
    let mut page = Page::new(&format!("pacarena fit tron --seed {seed}"));
    page.lines(&LinePlot {
        title: "The learning curve",
        x_label: "rounds",
        y_label: "loss on games held back",
        lines: vec![("duels", curve(0)), ("crowds", curve(1))],
        levels: Vec::new(),
    })?;
    Ok(page)
}
