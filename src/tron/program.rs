//! The bot as a program: turns in on stdin, answers out on stdout.

use super::bot::{Player, STRATEGIES};
use super::protocol::{read_observation, read_seat};
use crate::common::{run_program, Lines};
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

/// Runs `tronbot`. `preset` is the strategy where the command line names none.
pub fn main(preset: &str) -> ExitCode {
    run_program("tronbot", STRATEGIES, preset, |strategy, settings| {
        let mut lines = Lines::new(io::stdin().lock());
        if !lines.wait()? {
            return Ok(());
        }
        // The clock starts once input has arrived, and the first turn is no longer than the others.
        let mut first_turn = Some(Instant::now());
        let seat = read_seat(&mut lines)?;
        let mut player = Player::with(strategy, &settings, seat);
        while lines.wait()? {
            let started = first_turn.take().unwrap_or_else(Instant::now);
            let action = player.answer(&read_observation(&mut lines, seat)?, started);
            writeln!(io::stdout(), "{action}")?;
        }
        Ok(())
    })
}
