//! The board as text.

use crate::arena::base::{Ink, Picture, Tile};
use crate::tron::rules::{Cell, Cells, State, HEIGHT, WIDTH};

const LEGEND: &str =
    "@0: the drone of player 0   x0: its last cell, once it is out   ## trail   . free";

/// `trails` has each player's cells.
pub(super) fn draw(state: &State, trails: &[Cells]) -> Picture {
    let row = |y| (0..WIDTH).map(|x| tile(state, trails, Cell::at(x, y))).collect();
    let captions = state.drones[..trails.len()].iter().map(|drone| {
        if drone.alive {
            format!("helper bots: {}", drone.charges)
        } else {
            "out".into()
        }
    });
    Picture { rows: (0..HEIGHT).map(row).collect(), legend: LEGEND, captions: captions.collect() }
}

fn tile(state: &State, trails: &[Cells], cell: Cell) -> Tile {
    let drones_here = (0..trails.len()).filter(|&id| state.drones[id].cell == cell);
    let owner = trails.iter().position(|trail| trail.contains(cell));
    match drones_here.max_by_key(|&id| state.drones[id].alive) {
        _ if state.free.contains(cell) => Tile::new(" .", Ink::Floor),
        Some(id) if state.drones[id].alive => Tile::new(format!("@{id}"), Ink::Piece(id)),
        Some(id) => Tile::new(format!("x{id}"), Ink::Piece(id)),
        None => Tile::new("##", owner.map_or(Ink::Wall, Ink::Trail)),
    }
}
