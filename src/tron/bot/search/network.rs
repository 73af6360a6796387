//! A small fitted network that turns a drone's features into its strength.
//!
//! A drone's chance to come first is in proportion to the exponential of its strength.

use super::features::{Features, FEATURES};
use super::lanes::Lanes;
use super::layer::{add_scaled, rectify, Layer, HIDDEN};
use crate::tron::rules::MAX_PLAYERS;
use arrayvec::ArrayVec;

/// The rows of one network.
pub(crate) const ROWS: usize = 4 + HIDDEN + 2 * FEATURES;
/// Stored weights are whole numbers of this unit.
pub(crate) const WEIGHT_UNIT: f32 = 1.0 / 1024.0;

pub(crate) type Strengths = ArrayVec<f32, MAX_PLAYERS>;
/// A drone's two hidden layers, after the ReLU.
pub(crate) type Hidden = [Layer; 2];

#[derive(Clone, Debug, PartialEq)]
#[repr(C, align(32))]
pub(crate) struct Network {
    /// Of each hidden layer.
    pub biases: [Layer; 2],
    /// From each hidden layer to the strength.
    pub outputs: [Layer; 2],
    /// From each unit of the first layer to the second.
    pub inner: [Layer; HIDDEN],
    /// From each feature to the first layer: a drone's lead over the mean of all drones.
    pub of_lead: [Layer; FEATURES],
    /// The same for that mean.
    pub of_mean: [Layer; FEATURES],
}

impl Network {
    pub const ZERO: Network = Network {
        biases: [[0.0; HIDDEN]; 2],
        outputs: [[0.0; HIDDEN]; 2],
        inner: [[0.0; HIDDEN]; HIDDEN],
        of_lead: [[0.0; HIDDEN]; FEATURES],
        of_mean: [[0.0; HIDDEN]; FEATURES],
    };

    /// In the order that they are stored in, where a new feature's two come last.
    pub fn rows(&mut self) -> impl Iterator<Item = &mut Layer> {
        let pairs = self.of_lead.iter_mut().zip(&mut self.of_mean);
        let fixed = self.biases.iter_mut().chain(&mut self.outputs).chain(&mut self.inner);
        fixed.chain(pairs.flat_map(|(of_lead, of_mean)| [of_lead, of_mean]))
    }

    #[inline(always)]
    pub fn hidden<L: Lanes, const N: usize>(&self, features: &[Features; N]) -> [Hidden; N] {
        let mean = mean(features);
        let mut hidden = [self.biases; N];
        let shared = L::weigh(&mean, &self.of_mean);
        for side in 1..N {
            let mut lead = features[side];
            add_scaled(&mut lead, &mean, -1.0);
            let weighed = L::weigh(&lead, &self.of_lead);
            add_scaled(&mut hidden[side][0], &weighed, 1.0);
            // The leads add up to zero, so the first drone's follows from the others'.
            add_scaled(&mut hidden[0][0], &weighed, -1.0);
        }
        for [first, second] in &mut hidden {
            add_scaled(first, &shared, 1.0);
            rectify(first);
            add_scaled(second, &L::weigh(first, &self.inner), 1.0);
            rectify(second);
        }
        hidden
    }

    #[inline(always)]
    pub fn strength<L: Lanes>(&self, [first, second]: &Hidden) -> f32 {
        L::dot(first, &self.outputs[0]) + L::dot(second, &self.outputs[1])
    }

    #[inline(always)]
    pub fn strengths<L: Lanes, const N: usize>(&self, features: &[Features; N]) -> Strengths {
        let mut strengths = Strengths::new();
        for hidden in &self.hidden::<L, N>(features) {
            strengths.push(self.strength::<L>(hidden));
        }
        strengths
    }
}

/// The log-odds that the first of these drones comes first.
pub(super) fn odds_of_first(strengths: &[f32]) -> f32 {
    match strengths {
        [ours, rival] => ours - rival,
        [ours, rivals @ ..] => {
            let odds_against: f32 = rivals.iter().map(|rival| (rival - ours).exp()).sum();
            -odds_against.ln()
        }
        [] => 0.0,
    }
}

#[inline(always)]
pub(crate) fn mean(features: &[Features]) -> Features {
    let mut mean = [0.0; FEATURES];
    for one in features {
        add_scaled(&mut mean, one, 1.0 / features.len() as f32);
    }
    mean
}
