//! A Tron bot's program as `pacarena` leads it through a past game. Never bundled.

use super::bot::{Guarded, Plan};
use super::protocol::read_observation;
use super::rules::{Action, Cell, Seat, HEIGHT, WIDTH};
use crate::common::inspect::{wire, Cue, Wire};
use crate::common::{Failure, Lines};
use std::io::{self, BufRead, Write};
use std::time::Instant;

/// Answers each turn as its cue says. The next turn's input shows what was played.
pub(super) fn answer_cues(
    mut bot: Guarded,
    mut lines: Lines<impl BufRead>,
    seat: Seat,
) -> Result<(), Failure> {
    while lines.wait()? {
        let (started, observation) = (Instant::now(), read_observation(&mut lines, seat)?);
        let answer = match Cue::<Option<Action>>::next_in(&mut lines)? {
            Cue::Play => {
                let (action, notice) = bot.answer(&observation, started);
                notice.iter().try_for_each(|notice| writeln!(io::stderr(), "{notice}"))?;
                action.to_string()
            }
            Cue::Follow(_) => {
                bot.follow(&observation);
                String::new()
            }
            Cue::Think(_) => bot.think(&observation, false).to_line(),
            Cue::Tell(_) => bot.think(&observation, true).to_line(),
        };
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(())
}

wire! { Plan { action, note, cells, terms } }

impl Wire for Action {
    fn write(&self, line: &mut String) {
        self.index().write(line);
    }

    fn read(line: &mut &str) -> Option<Action> {
        let index = usize::read(line)?;
        Action::ALL.into_iter().find(|action| action.index() == index)
    }
}

impl Wire for Cell {
    fn write(&self, line: &mut String) {
        self.point().write(line);
    }

    fn read(line: &mut &str) -> Option<Cell> {
        let (x, y): (usize, usize) = Wire::read(line)?;
        (x < WIDTH && y < HEIGHT).then(|| Cell::at(x, y))
    }
}
