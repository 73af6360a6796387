//! The board as text.

use crate::pacman::rules::{Cell, Maze, Point, State, TEAM};

const LEGEND: &str = "A0 to A4: the pacs of player 0   B0 to B4: those of player 1   . pellet   () super pellet\n";

/// Two characters a cell, which makes it about square and leaves room for a pac's id.
pub(super) fn draw(maze: &Maze, state: &State) -> String {
    let mut board = String::new();
    for y in 0..maze.height() {
        board.extend(
            (0..maze.width()).map(|x| maze.cell_at(Point { x, y }).map_or("##".into(), |cell| symbol(state, cell))),
        );
        board.push('\n');
    }
    board + LEGEND
}

fn symbol(state: &State, cell: Cell) -> String {
    match state.pacs.iter().position(|pac| pac.alive && pac.cell == cell) {
        Some(slot) => format!("{}{}", ['A', 'B'][slot / TEAM], slot % TEAM),
        None if state.supers.contains(cell) => "()".into(),
        None if state.pellets.contains(cell) => " .".into(),
        None => "  ".into(),
    }
}
