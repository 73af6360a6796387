//! How an explanation names pacs, cells and odds.

use crate::pacman::rules::{Cell, Kind, Maze, Point, TEAM};

/// The same names as on the board that `play` draws.
pub(super) fn name(slot: usize) -> String {
    format!("{}{}", ['A', 'B'][slot / TEAM], slot % TEAM)
}

pub(super) fn at(maze: &Maze, cell: Cell) -> String {
    let Point { x, y } = maze.point(cell);
    format!("{x},{y}")
}

pub(super) fn powers(kind: Kind, speed_turns: u8, cooldown: u8) -> String {
    format!("{}, speed {speed_turns}, cooldown {cooldown}", kind.name())
}

pub(crate) fn percent(odds: f32) -> String {
    if odds > 0.0 && odds < 0.005 {
        "<1%".into()
    } else {
        format!("{:.0}%", 100.0 * odds)
    }
}
