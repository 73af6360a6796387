//! All that the arena knows of each game, a folder each, and the way from a game's name to its folder.

pub(crate) mod pacman;
#[cfg(test)]
mod record_tests;
#[cfg(test)]
mod rescue_tests;
pub(crate) mod tron;

use super::base::{read_text, Game, Record};
use super::run::{parse_record, Kit};
use super::study::reconstruct::{Reconstruction, StandIn};
use super::study::{self, view};
use anyhow::{Context, Result};
use std::path::Path;

/// The largest record that is read.
const MAX_RECORD_MEGABYTES: u64 = 32;

/// What it takes to play and replay a game.
pub(crate) fn kit(game: Game) -> Kit {
    match game {
        Game::Pacman => Kit::of::<pacman::PacmanReferee>(),
        Game::Tron => Kit::of::<tron::TronReferee>(),
    }
}

/// Reads a record's file. Errors name it, and the line where there is one.
pub(crate) fn load_record(path: &Path) -> Result<Record> {
    parse_record(&read_text(path, MAX_RECORD_MEGABYTES)?, kit).with_context(|| path.display().to_string())
}

/// Puts our bot in a player's place in a record.
pub(crate) fn stand_in<'a>(reconstruction: &Reconstruction, record: &'a Record, player: usize) -> Result<StandIn<'a>> {
    let default_work = match record.setup.game {
        Game::Pacman => pacman::reconstruct::DEFAULT_WORK,
        Game::Tron => tron::reconstruct::DEFAULT_WORK,
    };
    reconstruction.stand_in(&kit(record.setup.game), default_work, record, player)
}

/// Explains a turn, counted from 1, in which the stand-in's player was asked.
pub(crate) fn explain(stand_in: &StandIn, turn: usize) -> String {
    let account = match stand_in.record.setup.game {
        Game::Pacman => pacman::explain::account(stand_in, turn),
        Game::Tron => tron::explain::account(stand_in, turn),
    };
    study::explain::explain(stand_in, turn, account)
}

/// The page of a game, with our bot's beliefs and plans in each player's place.
pub(crate) fn page(record: &Record, reconstruction: &Reconstruction) -> Result<String> {
    let stand_ins = (0..record.setup.players).map(|player| stand_in(reconstruction, record, player));
    let stand_ins = stand_ins.collect::<Result<Vec<_>>>()?;
    match record.setup.game {
        Game::Pacman => view::page(record, pacman::page::game(record), &stand_ins, pacman::page::insights),
        Game::Tron => view::page(record, tron::page::game(record), &stand_ins, tron::page::insights),
    }
}
