//! The bot's side of the protocol: text to observations, and orders to text.

use super::rules::{
    Cell, Kind, Maze, Observation, Order, Orders, Pac, Pellet, Point, SeenPac, MAX_IDS, SUPER_VALUE,
};
use crate::common::{Fields, InputError, Lines};
use std::fmt;
use std::io::BufRead;

const MAX_SCORE: i32 = 1_000_000;
const MAX_TIMER: i32 = 100;

/// Reads the size and the rows of the maze, and computes its distances.
pub fn read_maze(lines: &mut Lines<impl BufRead>) -> Result<Maze, InputError> {
    let mut fields = lines.fields("the size of the maze")?;
    let width = fields.number("the width", 1..=Maze::MAX_WIDTH.into())? as u8;
    let height = fields.number("the height", 1..=Maze::MAX_HEIGHT.into())? as u8;
    fields.end()?;
    let mut walls = Vec::new();
    for _ in 0..height {
        let row = read_walls(lines.raw("a row of the maze")?, width.into());
        walls.push(row.map_err(|cause| lines.error(cause))?);
    }
    Ok(Maze::new(width, height, |Point { x, y }| walls[usize::from(y)] >> x & 1 == 0))
}

/// A row's walls as bits. Editors trim trailing spaces, so a short row ends in floor.
fn read_walls(row: &str, width: usize) -> Result<u64, String> {
    let row = row.trim_end();
    row.chars().enumerate().try_fold(0, |walls, (x, symbol)| match symbol {
        // A row copied from a web page has no-break spaces.
        '#' | ' ' | '\u{a0}' if x < width => Ok(walls | u64::from(symbol == '#') << x),
        '#' | ' ' | '\u{a0}' => Err(format!(
            "the row is too long: {} cells, but the width is {width}",
            row.chars().count()
        )),
        _ => Err(format!(
            "a row of the maze holds only '#' and spaces, not the character '{}'",
            symbol.escape_debug()
        )),
    })
}

/// Reads one turn.
///
/// ```
/// use pellet_league::common::Lines;
/// use pellet_league::pacman::protocol::{read_maze, read_observation};
///
/// let text = "5 1\n#   #\n0 0\n1\n0 1 1 0 ROCK 0 0\n1\n3 0 10\n";
/// let mut lines = Lines::new(text.as_bytes());
/// let maze = read_maze(&mut lines)?;
/// let observation = read_observation(&mut lines, &maze)?;
/// let pac = observation.mine().next().unwrap().pac;
/// assert_eq!(maze.distance(pac.cell, observation.pellets[0].cell), 2);
/// # Ok::<(), pellet_league::common::InputError>(())
/// ```
pub fn read_observation(
    lines: &mut Lines<impl BufRead>,
    maze: &Maze,
) -> Result<Observation, InputError> {
    let mut observation = Observation::default();
    let mut fields = lines.fields("the scores")?;
    for (score, what) in observation.scores.iter_mut().zip(["my score", "the opponent's score"]) {
        *score = fields.number(what, 0..=MAX_SCORE)? as u32;
    }
    fields.end()?;
    for _ in 0..lines.number("the pac count", 0..=2 * MAX_IDS as i32)? {
        let mut fields = lines.fields("a pac")?;
        let seen = read_pac(&mut fields, maze)?;
        if observation.pacs.iter().any(|other| (other.id, other.mine) == (seen.id, seen.mine)) {
            return Err(fields.error(format!("pac {} is listed twice", seen.id)));
        }
        observation.pacs.push(seen);
    }
    let pellets = lines
        .number("the pellet count", 0..=i32::from(Maze::MAX_WIDTH) * i32::from(Maze::MAX_HEIGHT))?;
    observation.pellets.reserve(pellets as usize);
    for _ in 0..pellets {
        let mut fields = lines.fields("a pellet")?;
        let cell = read_cell(&mut fields, maze, "pellet")?;
        let value = fields.number("the pellet's value", 1..=SUPER_VALUE.into())? as u8;
        fields.end()?;
        observation.pellets.push(Pellet { cell, value });
    }
    Ok(observation)
}

fn read_pac(fields: &mut Fields, maze: &Maze) -> Result<SeenPac, InputError> {
    let id = fields.number("the pac's id", 0..=MAX_IDS as i32 - 1)? as usize;
    let mine = fields.number("the pac's owner", 0..=1)? == 1;
    let cell = read_cell(fields, maze, "pac")?;
    let word = fields.word("the pac's type")?;
    let alive = !word.eq_ignore_ascii_case("DEAD");
    let kind = match Kind::FIGHTERS.into_iter().find(|kind| word.eq_ignore_ascii_case(kind.name()))
    {
        Some(kind) => kind,
        // The statement of leagues 1 and 2 calls the field unused, so people write a number there.
        None if !alive
            || word.eq_ignore_ascii_case(Kind::Neutral.name())
            || word.parse::<i32>().is_ok() =>
        {
            Kind::Neutral
        }
        None => {
            return Err(fields.mismatch("the type ROCK, PAPER, SCISSORS, NEUTRAL or DEAD", word))
        }
    };
    let speed_turns = fields.number("the speed timer", 0..=MAX_TIMER)? as u8;
    let cooldown = fields.number("the cooldown", 0..=MAX_TIMER)? as u8;
    fields.end()?;
    Ok(SeenPac { id, mine, pac: Pac { cell, kind, speed_turns, cooldown, alive } })
}

fn read_cell(fields: &mut Fields, maze: &Maze, what: &str) -> Result<Cell, InputError> {
    let x = fields.number("an x inside the maze", 0..=i32::from(maze.width()) - 1)? as u8;
    let y = fields.number("a y inside the maze", 0..=i32::from(maze.height()) - 1)? as u8;
    maze.cell_at(Point { x, y })
        .ok_or_else(|| fields.error(format!("the {what} at ({x}, {y}) is in a wall")))
}

impl fmt::Display for Orders {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (position, (id, order)) in self.iter().enumerate() {
            out.write_str(if position == 0 { "" } else { " | " })?;
            match order {
                Order::Move(Point { x, y }) => write!(out, "MOVE {id} {x} {y}")?,
                Order::Speed => write!(out, "SPEED {id}")?,
                Order::Switch(kind) => write!(out, "SWITCH {id} {}", kind.name())?,
            }
        }
        Ok(())
    }
}
