//! Fits a network to samples: cross-entropy, minimised by Adam (Kingma and Ba).

use super::sample::Sample;
use super::whitening::Whitening;
use crate::arena::run::interrupt;
use crate::common::Rng;
use crate::tron::bot::search::network::Network;
use anyhow::Result;

const MINIBATCH: usize = 256;
const PASSES: usize = 6;
/// The first step's size; it falls to zero in a straight line.
const RATE: f32 = 0.006;
const WEIGHT_DECAY: f32 = 0.02;
/// How slowly the running means of the gradient and of its square move.
const INERTIA: [f32; 2] = [0.9, 0.99];
/// Slopes far below this count as none. It also keeps the running means from going subnormal.
const FAINT: f32 = 1e-4;
/// The largest weight of a network that starts afresh.
const FRESH_WEIGHT: f32 = 0.15;
/// Enough samples to tell how the features go together.
const WHITENING_SAMPLES: usize = 20_000;

/// The samples are `share` of all that the network has seen, and may move it that much.
pub(super) fn train(
    network: &mut Network,
    samples: &[&Sample],
    share: f32,
    rng: &mut Rng,
) -> Result<()> {
    if samples.is_empty() {
        return Ok(());
    }
    let some = samples.iter().step_by(samples.len().div_ceil(WHITENING_SAMPLES));
    let whitening = Whitening::of(&Vec::from_iter(some.map(|sample| &*sample.features)));
    if *network == Network::ZERO {
        // The same for every seed, so that the units of two shards start alike.
        let mut rng = Rng::new(0);
        weights(network).for_each(|weight| *weight = FRESH_WEIGHT * (2.0 * rng.unit() - 1.0));
        whitening.restore(network);
    }
    let (mut adam, steps) = (Adam::new(), (PASSES * samples.len()).div_ceil(MINIBATCH));
    for step in 0..steps {
        interrupt::check()?;
        let mut slopes = Network::ZERO;
        for _ in 0..MINIBATCH {
            samples[rng.below(samples.len())].learn(network, &mut slopes);
        }
        whitening.whiten(&mut slopes);
        adam.normalise(&mut slopes);
        whitening.restore(&mut slopes);
        let rate = RATE * share * (1.0 - step as f32 / steps as f32);
        for (weight, slope) in weights(network).zip(weights(&mut slopes)) {
            *weight -= rate * (*slope + WEIGHT_DECAY * *weight);
        }
    }
    Ok(())
}

/// The running means of each weight's slope, and of its square.
struct Adam {
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Adam {
    fn new() -> Adam {
        let mut network = Network::ZERO;
        Adam { moments: weights(&mut network).map(|_| [0.0; 2]).collect(), steps: 0 }
    }

    /// Turns a gradient into a step, of about 1 for a weight whose slope is steady.
    fn normalise(&mut self, gradient: &mut Network) {
        self.steps += 1;
        let warm_up = INERTIA.map(|inertia| 1.0 - inertia.powi(self.steps));
        for (slope, [mean, square]) in weights(gradient).zip(&mut self.moments) {
            let present = *slope + FAINT * FAINT;
            *mean += (1.0 - INERTIA[0]) * (present - *mean);
            *square += (1.0 - INERTIA[1]) * (present * present - *square);
            *slope = *mean / warm_up[0] / ((*square / warm_up[1]).sqrt() + FAINT);
        }
    }
}

fn weights(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    network.rows().flatten()
}
