//! A tuning run as it is stored between batches.

use crate::arena::base::{parse_versioned, read_text, write_atomically, Game};
use crate::arena::lab::matches::Entrant;
use crate::arena::lab::results::Fingerprint;
use anyhow::{ensure, Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{json, Value};
use std::collections::BTreeMap;
use std::path::Path;

const VERSION: u32 = 1;
const MAX_MEGABYTES: u64 = 16;
/// The most points of a path.
const MAX_POINTS: usize = 200;

/// What must stay the same when a run is resumed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub game: Game,
    pub league: Option<u8>,
    pub players: usize,
    /// A built-in bot with its budget and the values to start from, or a command with placeholders.
    pub bot: String,
    /// Those of a command's parameters, each with its start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranges: Vec<String>,
    pub rivals: Vec<String>,
    pub turn_ms: Option<u64>,
    pub seed: i64,
    pub batch: u64,
    pub perturbation: f64,
    pub rate: f64,
    /// The scale of `--margin`. Without one, only who won counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
}

/// How far a run has come.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct State {
    version: u32,
    pub terms: Terms,
    /// The trials that `values` has learnt from.
    pub trials: u64,
    pub values: BTreeMap<String, f64>,
    /// The bot's, then the rivals'. The first release stored none.
    #[serde(default)]
    fingerprints: Vec<Fingerprint>,
    #[serde(default)]
    path: Vec<Point>,
}

/// Where the values stood after some trials.
#[derive(Debug, Serialize, Deserialize)]
struct Point {
    trials: u64,
    values: BTreeMap<String, f64>,
}

impl State {
    pub fn new(terms: Terms, values: BTreeMap<String, f64>) -> State {
        State {
            version: VERSION,
            terms,
            trials: 0,
            values,
            fingerprints: Vec::new(),
            path: Vec::new(),
        }
    }

    /// The state in a file, unless there is no such file or it is empty.
    pub fn load(path: &Path) -> Result<Option<State>> {
        let text = if path.exists() { read_text(path, MAX_MEGABYTES)? } else { String::new() };
        let state = (!text.trim().is_empty()).then(|| parse_versioned(&text, VERSION)).transpose();
        state.with_context(|| {
            format!("{} is not a state from `tune`, so choose another --state", path.display())
        })
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        write_atomically(path, serde_json::to_string_pretty(self)? + "\n")
    }

    /// Adds the present values to the path.
    pub(super) fn mark_path(&mut self) {
        if self.path.last().is_some_and(|point| point.trials == self.trials) {
            return;
        }
        // Of the points that are closest together, one goes.
        let span =
            |&place: &usize| self.path[place + 1].trials.abs_diff(self.path[place - 1].trials);
        if let Some(place) =
            (1..MAX_POINTS - 1).filter(|_| self.path.len() >= MAX_POINTS).min_by_key(span)
        {
            self.path.remove(place);
        }
        self.path.push(Point { trials: self.trials, values: self.values.clone() });
    }

    /// A parameter's value after each of some numbers of trials.
    pub(super) fn path_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (u64, f64)> + 'a {
        self.path.iter().filter_map(move |point| Some((point.trials, *point.values.get(name)?)))
    }

    /// Whether it has learnt from bots whose versions it does not know.
    pub fn lacks_fingerprints(&self) -> bool {
        self.trials > 0 && self.fingerprints.is_empty()
    }

    /// Takes the fingerprints of the bot and its rivals, and fails if it has learnt from other
    /// versions.
    pub fn bind_to(&mut self, entrants: &[&Entrant]) -> Result<()> {
        for (entrant, stored) in entrants.iter().zip(&self.fingerprints).filter(|_| self.trials > 0)
        {
            ensure!(entrant.is_same(stored), "the bot `{}` has changed since", entrant.bot);
        }
        if self.trials == 0 || self.fingerprints.is_empty() {
            self.fingerprints =
                entrants.iter().map(|entrant| entrant.fingerprint.clone()).collect();
        }
        Ok(())
    }

    /// Fails with the first difference from these terms and parameters.
    pub fn check(&self, terms: &Terms, names: &[&str]) -> Result<()> {
        let (stored, wanted) = (json!(self.terms), json!(terms));
        // An optional term may be on one side alone.
        for (key, _) in [&stored, &wanted].into_iter().filter_map(Value::as_object).flatten() {
            ensure!(
                stored[key] == wanted[key],
                "it has {key} {}, not {}",
                stored[key],
                wanted[key]
            );
        }
        let is_same = names.len() == self.values.len()
            && names.iter().all(|&name| self.values.contains_key(name));
        ensure!(is_same, "it tunes {}", Vec::from_iter(self.values.keys().cloned()).join(", "));
        Ok(())
    }
}
