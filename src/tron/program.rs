//! A bot as a program: turns in on stdin, answers out on stdout.

use super::bot::{Bot, Guarded, STRATEGIES};
use super::protocol::{read_observation, read_seat};
use crate::common::{run_own_program, run_program, Failure, Lines, Parameter, Settings};
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

const GAME: &str = "tron";

/// Runs `tronbot`. `preset` is the strategy where the command line names none.
pub fn main(preset: &str) -> ExitCode {
    run_program("tronbot", GAME, STRATEGIES, preset, |strategy, settings| {
        play(strategy.make, settings)
    })
}

/// Runs a bot of your own as `tronbot` runs ours: with its input checks, its clock, its safety net,
/// and the flags `--ms`, `--first-ms`, `--work`, `--seed`, `--set` and `--describe`.
///
/// `make` builds the bot in the first turn, and again if it panics in two turns in a row.
/// This bot keeps the most room:
///
/// ```no_run
/// use pellet_league::common::Meter;
/// use pellet_league::tron::bot::Bot;
/// use pellet_league::tron::rules::{Action, State};
///
/// struct Roomy;
///
/// impl Bot for Roomy {
///     fn decide(&mut self, state: &State, me: usize, _: &mut Meter) -> Action {
///         let room = |action: &Action| state.drones[me].goal(*action).map(|cell| state.reachable_count(cell));
///         let sound = Action::ALL.into_iter().filter(|&action| state.is_sound(me, action));
///         // Of equal actions the first is taken, and `Deploy` comes last.
///         sound.rev().max_by_key(room).expect("a trapped drone is not asked")
///     }
/// }
///
/// fn main() -> std::process::ExitCode {
///     pellet_league::tron::run(|_| Roomy)
/// }
/// ```
pub fn run<B: Bot + 'static>(make: impl Fn(&Settings) -> B + 'static) -> ExitCode {
    run_with(&[], make)
}

/// Like [`run`], for a bot with the `DECLARED` of its [`parameters!`](crate::parameters).
pub fn run_with<B: Bot + 'static>(
    parameters: &'static [Parameter],
    make: impl Fn(&Settings) -> B + 'static,
) -> ExitCode {
    run_own_program(GAME, parameters, |settings| {
        play(move |settings| Box::new(make(settings)), settings)
    })
}

fn play(
    make: impl Fn(&Settings) -> Box<dyn Bot> + 'static,
    settings: Settings,
) -> Result<(), Failure> {
    let mut lines = Lines::new(io::stdin().lock());
    if !lines.wait()? {
        return Ok(());
    }
    // The clock starts once input has arrived, and the first turn is no longer than the others.
    let mut first_turn = Some(Instant::now());
    let seat = read_seat(&mut lines)?;
    let mut bot = Guarded::new(make, settings, seat);
    #[cfg(not(bundled))]
    if crate::common::inspect::has_flag(crate::common::inspect::CUED) {
        return super::inspect::answer_cues(bot, lines, seat);
    }
    while lines.wait()? {
        let started = first_turn.take().unwrap_or_else(Instant::now);
        let (action, notice) = bot.answer(&read_observation(&mut lines, seat)?, started);
        eprint!("{}", bot.clock.report());
        if let Some(notice) = notice {
            eprintln!("{notice}");
        }
        writeln!(io::stdout(), "{action}")?;
    }
    Ok(())
}
