//! Fits a network to labelled positions: cross-entropy, minimised by Adam (Kingma and Ba).

use super::self_play::Position;
use crate::common::Rng;
use crate::tron::bot::search::evaluation::features_of;
use crate::tron::bot::search::features::{Features, FEATURES};
use crate::tron::bot::search::layer::{add_scaled, Layer};
use crate::tron::bot::search::network::{mean, Network};
use crate::tron::rules::{Cells, MAX_PLAYERS};
use arrayvec::ArrayVec;
use std::array::from_fn;

const BATCH: usize = 256;
/// The first step's size; it falls to zero in a straight line.
const RATE: f32 = 0.002;
const WEIGHT_DECAY: f32 = 0.02;
/// How slowly the running means of the gradient and of its square move.
const INERTIA: [f32; 2] = [0.9, 0.999];
/// The largest weight of a hidden unit that starts afresh.
const FRESH_WEIGHT: f32 = 0.1;

/// The living drones of a position.
pub(crate) struct Sample {
    features: ArrayVec<Features, MAX_PLAYERS>,
    chances: ArrayVec<f32, MAX_PLAYERS>,
}

impl Sample {
    pub fn new(Position { state, chances }: &Position) -> Sample {
        Sample {
            features: features_of(state, 0),
            chances: state.living().map(|id| chances[id]).collect(),
        }
    }

    pub fn is_duel(&self) -> bool {
        self.features.len() == 2
    }

    /// Gives the sample's loss, and adds its gradient. The means of the features count from
    /// `centre`.
    fn learn(&self, network: &Network, centre: &Features, gradient: &mut Network) -> f32 {
        let centred = |side: usize| from_fn(|index| self.features[side][index] - centre[index]);
        match self.features.len() {
            2 => backpropagate::<2>(network, &from_fn(centred), &self.chances, gradient),
            3 => backpropagate::<3>(network, &from_fn(centred), &self.chances, gradient),
            _ => backpropagate::<4>(network, &from_fn(centred), &self.chances, gradient),
        }
    }
}

fn backpropagate<const N: usize>(
    network: &Network,
    features: &[Features; N],
    chances: &[f32],
    gradient: &mut Network,
) -> f32 {
    let (hidden, mean) = (network.hidden::<Cells, N>(features), mean(features));
    let strengths = hidden.map(|layer| network.strength::<Cells>(&layer));
    let top = strengths.into_iter().fold(f32::MIN, f32::max);
    let log_total = top + strengths.iter().map(|strength| (strength - top).exp()).sum::<f32>().ln();
    let mut shared = Layer::default();
    for side in 0..N {
        let error = (strengths[side] - log_total).exp() - chances[side];
        let blame: Layer =
            from_fn(
                |unit| if hidden[side][unit] > 0.0 { error * network.0[0][0][unit] } else { 0.0 },
            );
        add_scaled(&mut gradient.0[0][0], &hidden[side].map(|unit| unit.max(0.0)), error);
        add_scaled(&mut shared, &blame, 1.0);
        (0..FEATURES).for_each(|index| {
            add_scaled(&mut gradient.0[1 + index][0], &blame, features[side][index] - mean[index])
        });
    }
    add_scaled(&mut gradient.0[0][1], &shared, 1.0);
    (0..FEATURES).for_each(|index| add_scaled(&mut gradient.0[1 + index][1], &shared, mean[index]));
    (0..N).map(|side| chances[side] * (log_total - strengths[side])).sum()
}

/// The mean cross-entropy.
pub(crate) fn loss(network: &Network, samples: &[Sample]) -> f64 {
    let mut unused = Network::new(&[]);
    let losses = samples
        .iter()
        .map(|sample| f64::from(sample.learn(network, &[0.0; FEATURES], &mut unused)));
    losses.sum::<f64>() / samples.len().max(1) as f64
}

/// Trains on as many random samples as `passes` times their number.
pub(crate) fn train(network: &mut Network, samples: &[Sample], passes: usize, rng: &mut Rng) {
    // Inputs that centre on zero are learnt much faster. The biases make up for the shift.
    let mut centre = [0.0; FEATURES];
    samples.iter().for_each(|sample| {
        add_scaled(&mut centre, &sample.features[0], 1.0 / samples.len() as f32)
    });
    shift_biases(network, &centre, 1.0);
    wake_unused_units(network, rng);
    let (mut momentum, mut energy) = (Network::new(&[]), Network::new(&[]));
    let steps = passes * samples.len() / BATCH;
    for step in 0..steps {
        let mut gradient = Network::new(&[]);
        for _ in 0..BATCH {
            samples[rng.below(samples.len())].learn(network, &centre, &mut gradient);
        }
        let rate = RATE * (1.0 - step as f32 / steps as f32);
        let warm_up = INERTIA.map(|inertia| 1.0 - inertia.powf(step as f32 + 1.0));
        let moments = weights(&mut momentum).zip(weights(&mut energy));
        for ((weight, slope), (momentum, energy)) in
            weights(network).zip(weights(&mut gradient)).zip(moments)
        {
            *momentum += (1.0 - INERTIA[0]) * (*slope - *momentum);
            *energy += (1.0 - INERTIA[1]) * (*slope * *slope - *energy);
            let push = *momentum / warm_up[0] / ((*energy / warm_up[1]).sqrt() + f32::EPSILON);
            *weight -= rate * (push + WEIGHT_DECAY * *weight);
        }
    }
    shift_biases(network, &centre, -1.0);
}

fn weights(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    network.0.as_flattened_mut().as_flattened_mut().iter_mut()
}

fn shift_biases(network: &mut Network, centre: &Features, sign: f32) {
    let [[_, biases], inputs @ ..] = &mut network.0;
    inputs
        .iter()
        .zip(centre)
        .for_each(|([_, of_mean], centre)| add_scaled(biases, of_mean, sign * centre));
}

/// A unit with no output weight, such as one that a wider layer added, would never learn.
fn wake_unused_units(network: &mut Network, rng: &mut Rng) {
    for (unit, _) in network.0[0][0].into_iter().enumerate().filter(|&(_, output)| output == 0.0) {
        for layer in network.0.as_flattened_mut() {
            layer[unit] = FRESH_WEIGHT * (2.0 * rng.unit() - 1.0);
        }
    }
}
