//! A bot as a program: turns in on stdin, answers out on stdout.

use super::bot::{Bot, Guarded, STRATEGIES};
use super::protocol::{read_maze, read_observation};
use super::rules::Maze;
use crate::common::{run_own_program, run_program, Failure, Lines, Parameter, Settings};
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

const GAME: &str = "pacman";

/// Runs `pacbot`. `preset` is the strategy where the command line names none.
pub fn main(preset: &str) -> ExitCode {
    run_program("pacbot", GAME, STRATEGIES, preset, |strategy, settings| {
        play(strategy.make, settings)
    })
}

/// Runs a bot of your own as `pacbot` runs ours: with its input checks, its clock, its safety net,
/// and the flags `--ms`, `--first-ms`, `--work`, `--seed`, `--set` and `--describe`.
///
/// `make` builds the bot once the maze is read, and again if it panics in two turns in a row.
pub fn run<B: Bot + 'static>(make: impl Fn(&Arc<Maze>, &Settings) -> B + 'static) -> ExitCode {
    run_with(&[], make)
}

/// Like [`run`], for a bot with the `DECLARED` of its [`parameters!`](crate::parameters).
pub fn run_with<B: Bot + 'static>(
    parameters: &'static [Parameter],
    make: impl Fn(&Arc<Maze>, &Settings) -> B + 'static,
) -> ExitCode {
    run_own_program(GAME, parameters, |settings| {
        play(move |maze, settings| Box::new(make(maze, settings)), settings)
    })
}

fn play(
    make: impl Fn(&Arc<Maze>, &Settings) -> Box<dyn Bot> + 'static,
    settings: Settings,
) -> Result<(), Failure> {
    let mut lines = Lines::new(io::stdin().lock());
    if !lines.wait()? {
        return Ok(());
    }
    // The clock starts once input has arrived, and for the first turn that is the maze.
    let mut first_turn = Some(Instant::now());
    let maze = Arc::new(read_maze(&mut lines)?);
    let mut bot = Guarded::new(make, settings, Arc::clone(&maze));
    #[cfg(not(bundled))]
    if crate::common::inspect::has_flag(crate::common::inspect::CUED) {
        return super::inspect::answer_cues(bot, lines, &maze);
    }
    while lines.wait()? {
        let started = first_turn.take().unwrap_or_else(Instant::now);
        let (orders, notice) = bot.answer(&read_observation(&mut lines, &maze)?, started);
        eprint!("{}", bot.clock.report());
        if let Some(notice) = notice {
            eprintln!("{notice}");
        }
        writeln!(io::stdout(), "{orders}")?;
    }
    Ok(())
}
