//! The bot's side of the protocol: text to observations, and actions to text.

use super::rules::{
    Action, Cell, Heading, Observation, Seat, AREA, CHARGES, HEIGHT, MAX_PLAYERS, MIN_PLAYERS,
    WIDTH,
};
use crate::common::{Fields, InputError, Lines};
use std::fmt;
use std::io::BufRead;

/// Both coordinates of a drone that is out.
const OUT: i32 = -1;

/// Reads the two lines that come once: the player count and the player's own id.
pub fn read_seat(lines: &mut Lines<impl BufRead>) -> Result<Seat, InputError> {
    let players = lines.number("the player count", MIN_PLAYERS as i32..=MAX_PLAYERS as i32)?;
    let me = lines.number("my id", 0..=players - 1)?;
    Ok(Seat { players: players as usize, me: me as usize })
}

/// Reads one turn.
pub fn read_observation(
    lines: &mut Lines<impl BufRead>,
    seat: Seat,
) -> Result<Observation, InputError> {
    let charges = lines.number("the helper bot count", 0..=CHARGES.into())? as u8;
    let mut observation = Observation { charges, ..Observation::default() };
    for head in &mut observation.heads[..seat.players] {
        *head = read_cell(lines.fields("a drone's cell")?, OUT)?;
    }
    for _ in 0..lines.number("the removal count", 0..=AREA as i32)? {
        observation.cleared.extend(read_cell(lines.fields("a cleared cell")?, 0)?);
    }
    Ok(observation)
}

fn read_cell(mut fields: Fields, least: i32) -> Result<Option<Cell>, InputError> {
    let x = fields.number("an x on the board", least..=WIDTH as i32 - 1)?;
    let y = fields.number("a y on the board", least..=HEIGHT as i32 - 1)?;
    fields.end()?;
    match (x, y) {
        (OUT, OUT) => Ok(None),
        (OUT, _) | (_, OUT) => {
            Err(fields.error(format!("({x}, {y}) is off the board; a drone that is out is -1 -1")))
        }
        _ => Ok(Some(Cell::at(x as usize, y as usize))),
    }
}

impl Action {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Action::Go(Heading::Up) => "UP",
            Action::Go(Heading::Down) => "DOWN",
            Action::Go(Heading::Left) => "LEFT",
            Action::Go(Heading::Right) => "RIGHT",
            Action::Deploy => "DEPLOY",
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.word())
    }
}
