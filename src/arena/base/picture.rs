//! A board as text, with what a terminal needs to colour it.

use std::fmt;

/// What a tile shows, as far as its colour goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Wall,
    Floor,
    Prize,
    /// A piece of this player.
    Piece(usize),
    /// The trail of this player.
    Trail(usize),
}

/// One cell. Two characters make it about square, and leave room for an id.
#[derive(Clone, Debug)]
pub(crate) struct Tile {
    pub text: String,
    pub ink: Ink,
}

impl Tile {
    pub fn new(text: impl Into<String>, ink: Ink) -> Tile {
        Tile { text: text.into(), ink }
    }
}

/// A game at one moment. It prints as its rows and its legend, without colour.
#[derive(Clone, Debug, Default)]
pub(crate) struct Picture {
    pub rows: Vec<Vec<Tile>>,
    pub legend: &'static str,
    /// For each player, what the board does not show, such as the types of its pacs.
    pub captions: Vec<String>,
}

impl fmt::Display for Picture {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for row in &self.rows {
            writeln!(out, "{}", String::from_iter(row.iter().map(|tile| tile.text.as_str())))?;
        }
        writeln!(out, "{}", self.legend)
    }
}
