//! A tuning run as it is stored between batches.

use crate::arena::base::{parse_versioned, read_text, write_atomically, Game};
use anyhow::{ensure, Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeMap;
use std::path::Path;

const VERSION: u32 = 1;
const MAX_MEGABYTES: u64 = 1;

/// What must stay the same when a run is resumed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub game: Game,
    pub league: Option<u8>,
    pub players: usize,
    /// The built-in bot, with its budget and the values to start from.
    pub bot: String,
    pub rivals: Vec<String>,
    pub turn_ms: Option<u64>,
    pub seed: i64,
    pub batch: u64,
    pub perturbation: f64,
    pub rate: f64,
}

/// How far a run has come.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct State {
    version: u32,
    pub terms: Terms,
    /// The trials that `values` has learnt from.
    pub trials: u64,
    pub values: BTreeMap<String, f64>,
}

impl State {
    pub fn new(terms: Terms, values: BTreeMap<String, f64>) -> State {
        State { version: VERSION, terms, trials: 0, values }
    }

    /// The state in a file, unless there is no such file or it is empty.
    pub fn load(path: &Path) -> Result<Option<State>> {
        let text = if path.exists() { read_text(path, MAX_MEGABYTES)? } else { String::new() };
        let state = (!text.trim().is_empty()).then(|| parse_versioned(&text, VERSION)).transpose();
        state.with_context(|| format!("{} is not a state from `tune`", path.display()))
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        write_atomically(path, serde_json::to_string_pretty(self)? + "\n")
    }

    /// Fails with the first difference from these terms and parameters.
    pub fn check(&self, terms: &Terms, names: &[&str]) -> Result<()> {
        let (stored, wanted) = (json!(self.terms), json!(terms));
        for (key, value) in stored.as_object().into_iter().flatten() {
            ensure!(*value == wanted[key], "it has {key} {value}, not {}", wanted[key]);
        }
        let is_same = names.len() == self.values.len() && names.iter().all(|&name| self.values.contains_key(name));
        ensure!(is_same, "it tunes {}", Vec::from_iter(self.values.keys().cloned()).join(", "));
        Ok(())
    }
}
