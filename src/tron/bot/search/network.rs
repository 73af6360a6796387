//! A small fitted network that turns a drone's features into its strength.
//!
//! A drone's chance to come first is in proportion to the exponential of its strength.

use super::features::{Features, FEATURES};
use super::lanes::Lanes;
use super::layer::{add_scaled, Layer};
use crate::tron::rules::MAX_PLAYERS;
use arrayvec::ArrayVec;

// A file of weights names it here.
pub(super) use super::layer::HIDDEN;

/// Stored weights are whole numbers of this unit.
pub(crate) const WEIGHT_UNIT: f32 = 1.0 / 2048.0;

/// The two parts of a feature's pair of weights.
const OF_LEAD: usize = 0;
const OF_MEAN: usize = 1;

pub(crate) type Strengths = ArrayVec<f32, MAX_PLAYERS>;

/// The output weights, the biases, then for each feature the weights of a drone's lead over the
/// mean of all drones, and of that mean.
#[derive(Clone, Debug, PartialEq)]
#[repr(align(32))]
pub(crate) struct Network(pub [[Layer; 2]; 1 + FEATURES]);

impl Network {
    /// Reads rows in the order above. Those that are missing are zero.
    pub fn new(rows: &[[i16; HIDDEN]]) -> Network {
        let mut network = Network([[[0.0; HIDDEN]; 2]; 1 + FEATURES]);
        for (layer, row) in network.0.as_flattened_mut().iter_mut().zip(rows) {
            *layer = row.map(|weight| f32::from(weight) * WEIGHT_UNIT);
        }
        network
    }

    /// Each drone's hidden units, before the ReLU.
    #[inline(always)]
    pub fn hidden<L: Lanes, const N: usize>(&self, features: &[Features; N]) -> [Layer; N] {
        let [[_, biases], weights @ ..] = &self.0;
        let mean = mean(features);
        let mut shared = L::weigh(&mean, weights, OF_MEAN);
        add_scaled(&mut shared, biases, 1.0);
        let mut hidden = [shared; N];
        for side in 1..N {
            let mut lead = features[side];
            add_scaled(&mut lead, &mean, -1.0);
            let weighed = L::weigh(&lead, weights, OF_LEAD);
            add_scaled(&mut hidden[side], &weighed, 1.0);
            // The leads add up to zero, so the first drone's follows from the others'.
            add_scaled(&mut hidden[0], &weighed, -1.0);
        }
        hidden
    }

    #[inline(always)]
    pub fn strength<L: Lanes>(&self, hidden: &Layer) -> f32 {
        let [[output_weights, _], ..] = &self.0;
        L::rectify_and_weigh(hidden, output_weights).iter().sum()
    }

    #[inline(always)]
    pub fn strengths<L: Lanes, const N: usize>(&self, features: &[Features; N]) -> Strengths {
        let mut strengths = Strengths::new();
        for layer in &self.hidden::<L, N>(features) {
            strengths.push(self.strength::<L>(layer));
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
pub(crate) fn mean<const N: usize>(features: &[Features; N]) -> Features {
    let mut mean = [0.0; FEATURES];
    for one in features {
        add_scaled(&mut mean, one, 1.0 / N as f32);
    }
    mean
}
