//! The folder that fetched games are kept in. A file's name is made of numbers alone, never of a
//! player's name.

use crate::arena::base::{read_text, write_atomically, Outputs, Record};
use crate::arena::games;
use crate::arena::games::pacman::download;
use anyhow::{anyhow, Context, Result};
use std::fmt;
use std::path::{Path, PathBuf};

const SEATS: usize = 2;

pub(super) struct Folder {
    path: PathBuf,
}

/// A game on the disk.
pub(super) struct Kept {
    pub path: PathBuf,
    /// The record and the user's seat in it, or why the file is the log as it came.
    pub game: Result<(Record, usize), String>,
}

impl Folder {
    pub fn create(path: &Path) -> Result<Folder> {
        Outputs::default().claim_folder("-o", Some(path))?;
        Ok(Folder { path: path.to_owned() })
    }

    fn record_path(&self, id: u64, seat: usize) -> PathBuf {
        self.path.join(format!("{id}-player{seat}.txt"))
    }

    fn log_path(&self, id: u64) -> PathBuf {
        self.path.join(format!("{id}.json"))
    }

    /// The game's record, if an earlier run left one.
    pub fn record(&self, id: u64) -> Result<Option<Kept>> {
        let Some(seat) = (0..SEATS).find(|&seat| self.record_path(id, seat).is_file()) else {
            return Ok(None);
        };
        let path = self.record_path(id, seat);
        let record = games::load_record(&path)
            .map_err(|error| anyhow!("{error:#}; delete the file to fetch it again"))?;
        Ok(Some(Kept { game: Ok((record, seat)), path }))
    }

    /// The game's log, if an earlier run could not make a record of it.
    pub fn log(&self, id: u64) -> Result<Option<String>> {
        let path = self.log_path(id);
        path.is_file().then(|| read_text(&path, download::MAX_MEGABYTES)).transpose()
    }

    /// Stores a game as a record if our referee reproduces it, and else as it came. `league` is
    /// tried first: a log names none, and several may give its scores.
    pub fn keep(
        &self,
        id: u64,
        log: &str,
        seat: Option<usize>,
        league: Option<u8>,
    ) -> Result<Kept> {
        let imported = download::import(log, league).or_else(|_| download::import(log, None));
        let seat =
            seat.filter(|&seat| seat < SEATS).context("the log does not say which player you were");
        let game = imported
            .and_then(|game| Ok((game.record, seat?)))
            .map_err(|error| format!("{error:#}"));
        let (path, text) = match &game {
            Ok((record, seat)) => (self.record_path(id, *seat), record.to_string()),
            Err(_) => (self.log_path(id), log.to_owned()),
        };
        write_atomically(&path, text)?;
        Ok(Kept { path, game })
    }
}

impl fmt::Display for Kept {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.game {
            Ok(_) => write!(out, "{}", self.path.display()),
            Err(cause) => write!(out, "not reproduced, kept as {}: {cause}", self.path.display()),
        }
    }
}
