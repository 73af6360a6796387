//! A fit as it is stored between rounds.

use super::curve::Checkpoint;
use super::learner::Model;
use crate::arena::base::{parse_versioned, read_text, write_atomically, Game};
use crate::arena::lab::matches::Shard;
use crate::arena::lab::results::Fingerprint;
use anyhow::{ensure, Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::path::Path;

const VERSION: u32 = 1;
const MAX_MEGABYTES: u64 = 16;

/// What must stay the same when a fit is resumed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub game: Game,
    pub league: Option<u8>,
    pub fresh: bool,
    pub seed: i64,
    pub work: u64,
    /// The games of a round, where the user chooses them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<u64>,
    /// The learner's parameters, as `--set` gave them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<String>,
    /// The user's own, beside the pool's usual ones.
    pub rivals: Vec<String>,
    pub rival_fingerprints: Vec<Fingerprint>,
    pub shard: Shard,
}

impl Terms {
    /// Fails with the first difference.
    pub fn check(&self, wanted: &Terms) -> Result<()> {
        let (stored, wanted_values) = (json!(self), json!(wanted));
        for key in ["game", "league", "fresh", "seed", "work", "set", "rivals"] {
            let (stored, wanted) = (&stored[key], &wanted_values[key]);
            ensure!(stored == wanted, "it has {key} {stored}, not {wanted}");
        }
        ensure!(
            self.round == wanted.round,
            "it has --games {}, not {}",
            stored["round"],
            wanted_values["round"]
        );
        ensure!(self.shard == wanted.shard, "it is of another --shard");
        let mut rivals = self.rival_fingerprints.iter().zip(&wanted.rival_fingerprints);
        ensure!(
            rivals.all(|(stored, present)| stored.agrees_with(present)),
            "a --rival has changed since"
        );
        Ok(())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct State {
    version: u32,
    pub terms: Terms,
    /// The games that this fit has learnt from.
    pub games: u64,
    /// The time that they took, summed over the workers.
    pub worker_seconds: f64,
    pub curve: Vec<Checkpoint>,
    /// Where the fit went on from a round that was cut short, which a straight run does not repeat.
    #[serde(default)]
    pub stops: Vec<u64>,
    /// The name of each weight, so that a build with other weights can still go on.
    names: Vec<String>,
    pub model: Model,
}

impl State {
    pub fn new(terms: Terms, names: &[String], model: Model) -> State {
        State {
            version: VERSION,
            terms,
            games: 0,
            worker_seconds: 0.0,
            curve: Vec::new(),
            stops: Vec::new(),
            names: names.to_vec(),
            model,
        }
    }

    /// The state in a file, unless there is no such file or it is empty. Its weights are put in the
    /// order of `names`, and any that it lacks is 0.
    pub fn load(path: &Path, names: &[String]) -> Result<Option<State>> {
        let text = if path.exists() { read_text(path, MAX_MEGABYTES)? } else { String::new() };
        let state = (!text.trim().is_empty()).then(|| State::parse(&text, names)).transpose();
        state.with_context(|| {
            format!("{} is not a state from `fit`, so name another file", path.display())
        })
    }

    fn parse(text: &str, names: &[String]) -> Result<State> {
        let mut state: State = parse_versioned(text, VERSION)?;
        ensure!(state.terms.shard.is_valid(), "its shard is impossible");
        ensure!(
            state.games <= state.model.experience,
            "it has played more games than it has learnt from"
        );
        ensure!(state.terms.round != Some(0), "its rounds have no games");
        ensure!(!state.model.earlier.is_empty(), "it lacks the weights that it started from");
        let places = Vec::from_iter(
            names.iter().map(|name| state.names.iter().position(|stored| stored == name)),
        );
        for weights in state.model.earlier.iter_mut().chain([&mut state.model.weights]) {
            ensure!(
                weights.len() == state.names.len(),
                "its weights and their names differ in number"
            );
            ensure!(weights.iter().all(|weight| weight.is_finite()), "a weight is too large");
            *weights =
                places.iter().map(|place| place.map_or(0.0, |place| weights[place])).collect();
        }
        state.names = names.to_vec();
        Ok(state)
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        write_atomically(path, serde_json::to_string(self)? + "\n")
    }

    /// Joins the shards of one fit. Each weight is the mean of theirs, by their games.
    pub fn merge(shards: &[State]) -> Result<State> {
        let mut whole = shards.first().context("there is no state to merge")?.clone();
        whole.games = shards.iter().map(|shard| shard.games).sum();
        ensure!(whole.games > 0, "none of them has played a game");
        whole.worker_seconds = shards.iter().map(|shard| shard.worker_seconds).sum();
        whole.model.experience = shards[0].model.experience - shards[0].games + whole.games;
        whole.model.weights.fill(0.0);
        for (index, shard) in shards.iter().enumerate() {
            shard.terms.check(&Terms { shard: shard.terms.shard, ..whole.terms.clone() })?;
            ensure!(
                shard.model.earlier[0] == whole.model.earlier[0],
                "they started from different weights"
            );
            let is_new =
                shards[..index].iter().all(|other| other.terms.shard.is_beside(shard.terms.shard));
            ensure!(is_new, "two of them have played the same games");
            for (mean, weight) in whole.model.weights.iter_mut().zip(&shard.model.weights) {
                *mean += weight * (shard.games as f32 / whole.games as f32);
            }
        }
        Ok(whole)
    }
}
