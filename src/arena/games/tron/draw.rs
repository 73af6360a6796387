//! The board as text.

use crate::tron::rules::{Cell, State, HEIGHT, WIDTH};

const LEGEND: &str = "@0: the drone of player 0   x0: its last cell, once it is out   ## trail   . free\n";

/// Two characters a cell, which makes it about square.
pub(super) fn draw(state: &State, players: usize) -> String {
    let row = |y| String::from_iter((0..WIDTH).map(|x| symbol(state, players, Cell::at(x, y)))) + "\n";
    String::from_iter((0..HEIGHT).map(row)) + LEGEND
}

fn symbol(state: &State, players: usize, cell: Cell) -> String {
    let here = (0..players).filter(|&id| state.drones[id].cell == cell).max_by_key(|&id| state.drones[id].alive);
    match here {
        _ if state.free.contains(cell) => " .".into(),
        Some(id) => format!("{}{id}", if state.drones[id].alive { '@' } else { 'x' }),
        None => "##".into(),
    }
}
