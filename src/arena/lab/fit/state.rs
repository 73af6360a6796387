//! A fit as it is stored between steps.

use super::curve::Checkpoint;
use super::model::Model;
use super::subject::Subject;
use super::terms::Terms;
use crate::arena::lab::rounds::{Product, Stored};
use crate::common::MAX_WORK;
use anyhow::{ensure, Result};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct State {
    version: u32,
    pub terms: Terms,
    /// The games that it is to play, summed over all shards. Version 1 stored none.
    #[serde(default)]
    pub goal: u64,
    /// The games that it has played, and the last of those, which it has yet to learn from.
    pub games: u64,
    #[serde(default)]
    pub(super) waiting: u64,
    /// The games of the round in play, and their number.
    #[serde(skip)]
    pub(super) round: Vec<Product>,
    #[serde(default)]
    pub(super) round_games: u64,
    /// The time that the games took, summed over the workers.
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
    pub fn new(subject: &Subject, terms: Terms, model: Model) -> State {
        State {
            version: State::VERSION,
            terms,
            goal: 0,
            games: 0,
            waiting: 0,
            round: Vec::new(),
            round_games: 0,
            worker_seconds: 0.0,
            curve: Vec::new(),
            stops: Vec::new(),
            names: subject.weight_names.clone(),
            model,
        }
    }

    pub fn learnt(&self) -> u64 {
        self.games - self.waiting
    }

    /// The games that this shard is to play.
    pub fn share(&self) -> u64 {
        self.terms.shard.share_of(self.goal)
    }

    pub fn is_finished(&self) -> bool {
        self.games >= self.share() && self.waiting == 0
    }

    /// Makes it a state of this build's weights and parameters.
    pub fn migrate(&mut self, subject: &Subject) {
        let set = self.terms.set.as_deref().map(|set| subject.kit.migrated_settings(set));
        self.terms.set = set.filter(|set| !set.is_empty());
        if self.names != subject.weight_names {
            subject.carry_over(&mut self.model, &self.names);
            self.names = subject.weight_names.clone();
            self.drop_round();
        }
    }

    /// Gives it this release's version, and returns whether it had an earlier one.
    pub fn upgrade(&mut self) -> bool {
        std::mem::replace(&mut self.version, State::VERSION) < State::VERSION
    }

    fn drop_round(&mut self) {
        (self.games, self.waiting) = (self.learnt(), 0);
        (self.round, self.round_games) = (Vec::new(), 0);
    }
}

impl Stored for State {
    const COMMAND: &'static str = "fit";
    const VERSION: u32 = 3;

    fn validate(&self) -> Result<()> {
        ensure!(self.terms.shard.is_valid(), "its shard is impossible");
        ensure!((1..=MAX_WORK).contains(&self.terms.work), "its work is impossible");
        ensure!(
            ![self.terms.round, self.terms.batch].contains(&Some(0)),
            "its rounds have no games"
        );
        ensure!(
            self.waiting <= self.round_games
                && self.round_games <= self.games
                && self.learnt() <= self.model.experience,
            "its counts of games disagree"
        );
        self.model.validate(self.names.len())
    }

    fn round_games(&self) -> &[Product] {
        &self.round
    }

    fn restore_round(&mut self, read: impl FnOnce(usize) -> Option<Vec<Product>>) {
        match (self.round_games > 0).then(|| read(self.round_games as usize)).flatten() {
            Some(round) => self.round = round,
            None => self.drop_round(),
        }
    }
}
