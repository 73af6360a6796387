//! What a game must bring to a fit.

use super::model::Model;
use super::terms::Terms;
use crate::arena::lab::rounds::{Crew, Product};
use crate::arena::run::BotSpec;
use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::Serialize;

pub(crate) trait Learner: Sync {
    /// The games that are kept to learn from, before it starts with none again.
    fn round_size(&self) -> u64;
    /// How many of the games that are `left` in a round it plays before it next learns.
    fn batch(&self, _experience: u64, left: u64) -> u64 {
        left
    }
    /// Plays a game, and returns all that there is to learn from it.
    fn play(&self, model: &Model, seed: i64) -> Result<Product>;
    /// Better weights, from the round's games so far. The last `batch` of them are new.
    fn learn(&self, model: &Model, round: &[Product], batch: u64, crew: &Crew) -> Result<Vec<f32>>;
    fn yardsticks(&self) -> Vec<Yardstick>;
    /// Plays a seed against a yardstick. Returns the points, in twelfths, and the games.
    fn score(&self, model: &Model, yardstick: usize, seed: i64) -> Result<(u64, u64)>;
}

pub(crate) trait NewLearner: Learner + Sized {
    /// Tells a host which learner to make.
    const KIND: &'static str;
    fn new(terms: &Terms, reference: BotSpec, rivals: Vec<BotSpec>) -> Result<Self>;
}

/// A rival in the validation games.
pub(crate) struct Yardstick {
    pub name: String,
    pub players: usize,
}

pub(crate) fn encode(game: &impl Serialize) -> Result<Product> {
    Ok(postcard::to_extend(game, Product::new())?)
}

pub(crate) fn decode<Game: DeserializeOwned>(product: &Product) -> Result<Game> {
    postcard::from_bytes(product)
        .context("the round in play is from another build; delete the file .games beside the state")
}
