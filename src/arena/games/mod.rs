//! All that the arena knows of each game, a folder each, and the way from a game's name to its
//! folder.

pub(crate) mod pacman;
#[cfg(test)]
mod record_tests;
#[cfg(test)]
mod rescue_tests;
pub(crate) mod tron;

use super::base::{read_text, Game, Record};
use super::run::{parse_record, Kit};
use super::study::chance::ChanceModel;
use super::study::reconstruct::{Reconstruction, StandIn};
use super::study::review::{Confirmation, Review};
use super::study::{self, view};
use anyhow::{bail, Context, Result};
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
    parse_record(&read_text(path, MAX_RECORD_MEGABYTES)?, kit)
        .with_context(|| path.display().to_string())
}

pub(crate) fn chance_model(game: Game) -> ChanceModel {
    match game {
        Game::Pacman => pacman::chance::model(),
        Game::Tron => tron::chance::model(),
    }
}

/// The instant estimate.
pub(crate) fn review(record: &Record) -> Review {
    let model = chance_model(record.setup.game);
    match record.setup.game {
        Game::Pacman => Review::estimate(record, &model, &pacman::review::History::new(record)),
        Game::Tron => Review::estimate(record, &model, &tron::review::History::new(record)),
    }
}

/// One player's review, checked by playouts.
pub(crate) fn confirmed_review(record: &Record, how: Confirmation) -> Result<Review> {
    let model = &chance_model(record.setup.game);
    match record.setup.game {
        Game::Pacman => {
            use pacman::review::{History, Playouts};
            how.review(record, model, &History::new(record), &Playouts::new(record))
        }
        Game::Tron => {
            use tron::review::{History, Playouts};
            how.review(record, model, &History::new(record), &Playouts::new(record))
        }
    }
}

/// A player's whole answer in a turn, changed as `line` says. An error is why that is illegal.
pub(crate) fn amended_answer(
    record: &Record,
    player: usize,
    turn: usize,
    line: &str,
) -> Result<String> {
    match record.setup.game {
        Game::Pacman => pacman::amend::amended_answer(record, player, turn, line),
        Game::Tron => tron::amend::amended_answer(record, player, turn, line),
    }
}

/// Puts a bot in a player's place in a record.
pub(crate) fn stand_in<'a>(
    reconstruction: &Reconstruction,
    record: &'a Record,
    player: usize,
) -> Result<StandIn<'a>> {
    let default_work = match record.setup.game {
        Game::Pacman => pacman::reconstruct::DEFAULT_WORK,
        Game::Tron => tron::reconstruct::DEFAULT_WORK,
    };
    reconstruction.stand_in(&kit(record.setup.game), default_work, record, player)
}

/// Explains a turn, counted from 1, in which the stand-in's player was asked.
pub(crate) fn explain(stand_in: &StandIn, turn: usize, pac: Option<usize>) -> Result<String> {
    let StandIn { record, player, .. } = *stand_in;
    let account = match record.setup.game {
        Game::Pacman => {
            pac.map(|id| pacman::amend::check_alive(record, player, id, turn)).transpose()?;
            pacman::explain::account(stand_in, turn, pac)?
        }
        Game::Tron if pac.is_some() => {
            bail!("tron has no pacs; without --pac, every action is weighed")
        }
        Game::Tron => tron::explain::account(stand_in, turn)?,
    };
    Ok(study::explain::explain(stand_in, turn, account))
}

/// The page of a game, with a bot's beliefs and plans in each player's place.
pub(crate) fn page(
    record: &Record,
    review: Review,
    reconstruction: &Reconstruction,
) -> Result<String> {
    let stand_ins =
        (0..record.setup.players).map(|player| stand_in(reconstruction, record, player));
    let stand_ins = stand_ins.collect::<Result<Vec<_>>>()?;
    match record.setup.game {
        Game::Pacman => view::page(record, review, pacman::page::game(record), &stand_ins),
        Game::Tron => view::page(record, review, tron::page::game(record), &stand_ins),
    }
}
