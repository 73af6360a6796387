//! The bot as a program: turns in on stdin, answers out on stdout.

use super::bot::{Player, STRATEGIES};
use super::protocol::{read_maze, read_observation};
use crate::common::{run_program, Lines};
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

/// Runs `pacbot`. `preset` is the strategy where the command line names none.
pub fn main(preset: &str) -> ExitCode {
    run_program("pacbot", STRATEGIES, preset, |strategy, settings| {
        let mut lines = Lines::new(io::stdin().lock());
        if !lines.wait()? {
            return Ok(());
        }
        // The clock starts once input has arrived, and for the first turn that is the maze.
        let mut first_turn = Some(Instant::now());
        let maze = Arc::new(read_maze(&mut lines)?);
        let mut player = Player::with(strategy, &settings, &maze);
        while lines.wait()? {
            let started = first_turn.take().unwrap_or_else(Instant::now);
            let orders = player.answer(&read_observation(&mut lines, &maze)?, started);
            writeln!(io::stdout(), "{orders}")?;
        }
        Ok(())
    })
}
