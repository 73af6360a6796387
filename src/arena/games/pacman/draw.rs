//! The board as text.

use crate::arena::base::{Ink, Picture, Tile};
use crate::pacman::rules::{Cell, Kind, Maze, Point, State, TEAM};

const LEGEND: &str =
    "A0 to A4: the pacs of player 0   B0 to B4: those of player 1   . pellet   () super pellet";

pub(super) fn draw(maze: &Maze, state: &State) -> Picture {
    let at =
        |point| maze.cell_at(point).map_or(Tile::new("##", Ink::Wall), |cell| tile(state, cell));
    let row = |y| (0..maze.width()).map(|x| at(Point { x, y })).collect();
    let captions = vec![caption(state, 0), caption(state, 1)];
    Picture { rows: (0..maze.height()).map(row).collect(), legend: LEGEND, captions }
}

fn tile(state: &State, cell: Cell) -> Tile {
    match state.pacs.iter().position(|pac| pac.alive && pac.cell == cell) {
        Some(slot) => Tile::new(name(slot / TEAM, slot % TEAM), Ink::Piece(slot / TEAM)),
        None if state.supers.contains(cell) => Tile::new("()", Ink::Prize),
        None if state.pellets.contains(cell) => Tile::new(" .", Ink::Floor),
        None => Tile::new("  ", Ink::Floor),
    }
}

fn name(player: usize, id: usize) -> String {
    format!("{}{id}", ['A', 'B'][player])
}

/// The types of a player's living pacs, in capitals while they are boosted.
fn caption(state: &State, player: usize) -> String {
    let pacs = state.team(player).iter().enumerate();
    let words = pacs.filter(|(_, pac)| pac.alive && pac.kind != Kind::Neutral).map(|(id, pac)| {
        let kind =
            if pac.is_boosted() { pac.kind.name().into() } else { pac.kind.name().to_lowercase() };
        format!("{} {kind}", name(player, id))
    });
    Vec::from_iter(words).join("  ")
}
