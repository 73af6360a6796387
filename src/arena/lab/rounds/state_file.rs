//! The file in which a run is kept between its steps.

use super::journal::{Journal, Product};
use crate::arena::base::{note, parse_versioned, read_text, write_atomically, StateLock};
use anyhow::{ensure, Context, Result};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const MAX_MEGABYTES: u64 = 16;
/// A key that only this command's state has.
const OWN_KEYS: [(&str, &str); 3] = [("fit", "model"), ("tune", "trials"), ("train", "champion")];

/// A run's state: a JSON object with a `version`, and the games of the round in play.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    const COMMAND: &'static str;
    /// The newest that can be read.
    const VERSION: u32;

    /// Fails if it cannot have come from a run.
    fn validate(&self) -> Result<()>;

    fn round_games(&self) -> &[Product] {
        &[]
    }

    /// Takes back the games of its round. `read` is told their number, and gives none if they are
    /// lost.
    fn restore_round(&mut self, _read: impl FnOnce(usize) -> Option<Vec<Product>>) {}
}

/// A state without the games of its round, which no other run is kept from writing.
pub(crate) fn read_state<State: Stored>(path: &Path) -> Result<State> {
    let (text, name) = (read_text(path, MAX_MEGABYTES)?, path.display());
    let contents = text.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\0');
    ensure!(
        !contents.is_empty(),
        "{name} is empty, so the state in it is damaged; restore it, or delete it to start anew"
    );
    // Each command counts its own versions, so another's state must not pass for a later release's.
    let keys = serde_json::from_str::<BTreeMap<String, IgnoredAny>>(&text).unwrap_or_default();
    if let Some((command, _)) = OWN_KEYS.iter().find(|(_, key)| keys.contains_key(*key)) {
        let wanted = State::COMMAND;
        ensure!(
            *command == wanted,
            "{name} is not a state from `{wanted}`, but from `{command}`; name another file"
        );
    }
    let state = parse_versioned::<State>(&text, State::VERSION);
    state.and_then(|state| state.validate().map(|()| state)).with_context(|| {
        format!("{name} is not a state from `{}`, or is damaged; name another file", State::COMMAND)
    })
}

/// It is this run's alone until it is dropped.
pub(crate) struct StateFile {
    path: PathBuf,
    journal: Journal,
    _lock: StateLock,
}

impl StateFile {
    pub fn open(path: &Path) -> Result<StateFile> {
        let (journal, lock) = (Journal::beside(path), StateLock::take(path)?);
        Ok(StateFile { path: path.to_owned(), journal, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `None` if there is no such file yet.
    pub fn load<State: Stored>(&mut self) -> Result<Option<State>> {
        if !self.path.exists() {
            return Ok(None);
        }
        let mut state: State = read_state(&self.path)?;
        state.restore_round(|count| {
            let games = self.journal.read(count);
            if games.is_none() {
                let name = self.journal.path().display();
                note(&format!("{name} is missing or damaged, so the round in play starts anew"));
            }
            games
        });
        Ok(Some(state))
    }

    /// At no moment does the file count on games that the journal lacks.
    pub fn save(&mut self, state: &impl Stored) -> Result<()> {
        self.journal.extend(state.round_games())?;
        write_atomically(&self.path, serde_json::to_string(state)? + "\n")?;
        if state.round_games().is_empty() {
            self.journal.clear();
        }
        Ok(())
    }

    pub fn remove(mut self) {
        self.journal.clear();
        // One that stays is only resumed, with nothing left to do.
        let _ = std::fs::remove_file(&self.path);
    }
}
