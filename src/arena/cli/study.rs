//! What the commands that study past games share.

use super::last_test::TestFolder;
use crate::arena::base::{note, path_word, printable, tell, Record};
use crate::arena::games;
use crate::arena::run::interrupt;
use anyhow::{bail, ensure, Context, Result};
use std::collections::BTreeSet;
use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

// Take it in with `#[command(flatten)]`.
#[derive(clap::Args)]
pub(super) struct PlayerOfRecord {
    /// A record from play, match, import or online
    record: PathBuf,
    /// The player, counted from 0
    #[arg(long, value_name = "N")]
    player: usize,
}

impl PlayerOfRecord {
    /// The record and the player, who was asked in `turn`.
    pub fn load(&self, turn: Option<usize>) -> Result<(Record, usize)> {
        let record = games::load_record(&self.record)?;
        check_player(&record, self.player)?;
        check_turn(&record, self.player, turn.unwrap_or(1))?;
        Ok((record, self.player))
    }
}

pub(super) fn check_player(record: &Record, player: usize) -> Result<()> {
    let last = record.setup.players - 1;
    ensure!(player <= last, "the game has players 0 to {last}, not {player}");
    Ok(())
}

pub(super) fn check_turn(record: &Record, player: usize, turn: usize) -> Result<()> {
    let turns = record.exchanges(player).count();
    ensure!((1..=turns).contains(&turn), "player {player} played turns 1 to {turns}, not {turn}");
    Ok(())
}

// Take it in with `#[command(flatten)]`.
#[derive(clap::Args)]
pub(super) struct Records {
    /// Records from play, match, import or online, or folders of them
    #[arg(value_name = "RECORD|DIR", required = true)]
    paths: Vec<PathBuf>,
}

impl Records {
    /// Where none is named, takes up to `most` of the losses of the last `pacarena test` here.
    pub fn or_last_test(&mut self, most: usize) -> Result<()> {
        if !self.paths.is_empty() {
            return Ok(());
        }
        let folder = TestFolder::last().map(|test| test.losses()).filter(|it| it.is_dir());
        let folder = folder
            .context("name a record or a folder of them, or first run `pacarena test` here")?;
        let losses = files_in(&folder)?;
        ensure!(!losses.is_empty(), "the last `pacarena test` here lost no game");
        let (count, place) = (losses.len(), path_word(&folder));
        self.paths = losses.into_iter().take(most).collect();
        note(&format!(
            "these are {} of the last test's {count} losses, in {place}",
            self.paths.len()
        ));
        Ok(())
    }

    /// Hands `take` one record at a time. Among several, a bad file is named and passed over.
    /// So is a game without the seat `player`.
    pub fn read_each(
        &self,
        player: Option<usize>,
        mut take: impl FnMut(&Path, Record) -> Result<()>,
    ) -> Result<()> {
        let (files, mut taken) = (self.files()?, 0);
        for path in &files {
            interrupt::check()?;
            let record = games::load_record(path).and_then(|record| {
                check_player(&record, player.unwrap_or(0))
                    .with_context(|| path.display().to_string())?;
                Ok(record)
            });
            match record {
                Ok(record) => {
                    take(path, record)?;
                    taken += 1;
                }
                Err(error) if files.len() == 1 => return Err(error),
                Err(error) => tell(format_args!("pacarena: passed over: {error:#}")),
            }
        }
        match files.len() {
            0 => bail!("there is no record in {}", self.paths[0].display()),
            count if taken == 0 => bail!("none of the {count} files is a record that can be used"),
            _ => Ok(()),
        }
    }

    /// How many files there are, records or not.
    pub fn count(&self) -> Result<u64> {
        Ok(self.files()?.len() as u64)
    }

    /// The one bot that played in every game, if there is just one.
    pub fn name_in_every_game(&self) -> Option<String> {
        let files = self.files().ok()?.into_iter().take_while(|_| interrupt::check().is_ok());
        let records = files.filter_map(|path| games::load_record(&path).ok());
        let names = records
            .map(|record| BTreeSet::from_iter(record.names))
            .filter(|names| !names.is_empty());
        let mut common = names.reduce(|common, names| &common & &names)?;
        common.pop_first().filter(|_| common.is_empty())
    }

    fn files(&self) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for path in &self.paths {
            if path.is_dir() {
                files.extend(
                    files_in(path).with_context(|| format!("cannot read {}", path.display()))?,
                );
            } else {
                files.push(path.clone());
            }
        }
        Ok(files)
    }
}

/// In order, without hidden files and the pages that `view` leaves beside records.
fn files_in(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if path.is_file() && !is_hidden && path.extension() != Some("html".as_ref()) {
            files.insert(path);
        }
    }
    Ok(files)
}

/// A file's text: exact for a pipe, and without control characters for a terminal.
pub(super) fn for_stdout(text: &str) -> String {
    if io::stdout().is_terminal() {
        text.lines().map(|line| printable(line) + "\n").collect()
    } else {
        text.to_owned()
    }
}
