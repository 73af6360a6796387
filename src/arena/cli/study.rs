//! What the commands that study one game share.

use crate::arena::base::{printable, Record};
use crate::arena::games;
use anyhow::{ensure, Result};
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
        let (record, player) = (games::load_record(&self.record)?, self.player);
        ensure!(player < record.setup.players, "the game has players 0 to {}, not {player}", record.setup.players - 1);
        let (turn, turns) = (turn.unwrap_or(1), record.exchanges(player).count());
        ensure!((1..=turns).contains(&turn), "player {player} played turns 1 to {turns}, not {turn}");
        Ok((record, player))
    }
}

/// Refuses to write a command's result over the file that it was made from.
pub(super) fn keep_apart(input: &Path, output: &Path) -> Result<()> {
    let is_same = input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|output| input == output));
    ensure!(!is_same, "{} is the file that is being read; give another with -o", output.display());
    Ok(())
}

/// A file's text: exact for a pipe, and without control characters for a terminal.
pub(super) fn for_stdout(text: &str) -> String {
    if io::stdout().is_terminal() {
        text.lines().map(|line| printable(line) + "\n").collect()
    } else {
        text.to_owned()
    }
}
