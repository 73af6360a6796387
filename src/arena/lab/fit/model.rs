//! Weights while they learn.

use crate::common::{Settings, Tuned, WeightsFile};
use anyhow::{ensure, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// All that a weights file holds, unrounded, with what a fit needs to go on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Model {
    pub weights: Vec<f32>,
    /// All the games that they have learnt from, in earlier fits too.
    pub experience: u64,
    /// Older weights, which are rivals in the pool. The first are those that the run started from.
    pub earlier: Vec<Vec<f32>>,
    /// Tuned parameters. A fit plays with them, and leaves them as they are.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub values: BTreeMap<String, f64>,
}

impl Model {
    pub fn new(weights: Vec<f32>, experience: u64) -> Model {
        Model { earlier: vec![weights.clone()], weights, experience, values: BTreeMap::new() }
    }

    /// Fails unless it has this many weights.
    pub fn validate(&self, count: usize) -> Result<()> {
        ensure!(!self.earlier.is_empty(), "it lacks the weights that it started from");
        for weights in self.earlier.iter().chain([&self.weights]) {
            ensure!(weights.len() == count, "it has {} weights, not {count}", weights.len());
            ensure!(weights.iter().all(|weight| weight.is_finite()), "a weight is too large");
        }
        Ok(())
    }

    /// Its tuned values, under the chosen ones, for a bot that is handed its weights unrounded.
    pub fn settings(&self, chosen: &Settings) -> Settings {
        let values = self.values.iter().map(|(name, &value)| Tuned {
            name: name.clone(),
            value: value as f32,
            replaces: None,
        });
        let file = WeightsFile { values: values.collect(), ..WeightsFile::default() };
        Settings { weights: Some(Arc::new(file)), ..chosen.clone() }
    }
}
