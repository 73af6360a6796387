//! What a game must bring to a fit.

use crate::arena::lab::matches::Progress;
use anyhow::Result;
use serde::{Deserialize, Serialize};

/// The weights of a fit, with what it needs to go on from them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Model {
    pub weights: Vec<f32>,
    /// All the games that they have learnt from, in earlier fits too.
    pub experience: u64,
    /// The weights at the start and after each doubling of the games. They are in the pool.
    pub earlier: Vec<Vec<f32>>,
}

impl Model {
    pub fn new(weights: Vec<f32>, experience: u64) -> Model {
        Model { earlier: vec![weights.clone()], weights, experience }
    }
}

pub(crate) trait Learner: Sync {
    /// The games between two saves of the state.
    fn round_size(&self) -> u64;
    /// Plays a game on each seed, and improves the weights, in the same way on any number of
    /// workers.
    fn learn(
        &self,
        model: &mut Model,
        seeds: &[i64],
        jobs: usize,
        progress: &mut Progress,
    ) -> Result<()>;
    /// The names of the rivals in the games held back.
    fn yardsticks(&self) -> Vec<String>;
    /// Plays a seed against a yardstick from every seat. Returns the points, in twelfths, and the
    /// games.
    fn score(&self, weights: &[f32], yardstick: usize, seed: i64) -> Result<(u64, u64)>;
}
