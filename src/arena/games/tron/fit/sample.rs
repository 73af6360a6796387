//! A labelled position, and what a network can learn from it.

use super::whitening::minus;
use crate::tron::bot::search::evaluation::{features_of, stage, Chances};
use crate::tron::bot::search::features::Features;
use crate::tron::bot::search::lanes::Lanes;
use crate::tron::bot::search::layer::{add_scaled, Layer};
use crate::tron::bot::search::network::{mean, Hidden, Network};
use crate::tron::rules::{Cells, State, MAX_PLAYERS};
use arrayvec::ArrayVec;
use std::array::from_fn;

/// The living drones of a position.
pub(super) struct Sample {
    pub features: Box<[Features]>,
    /// Which of the networks judges it.
    pub stage: usize,
    chances: ArrayVec<f32, MAX_PLAYERS>,
}

impl Sample {
    pub fn new(state: &State, chances: &Chances) -> Sample {
        Sample {
            features: features_of(state, 0)[..].into(),
            stage: stage(state),
            chances: state.living().map(|id| chances[id]).collect(),
        }
    }

    pub fn is_duel(&self) -> bool {
        self.features.len() == 2
    }

    /// Gives the cross-entropy of the network's chances, and adds its gradient.
    pub fn learn(&self, network: &Network, gradient: &mut Network) -> f32 {
        match *self.features {
            [a, b] => self.backpropagate(network, &network.hidden::<Cells, 2>(&[a, b]), gradient),
            [a, b, c] => {
                self.backpropagate(network, &network.hidden::<Cells, 3>(&[a, b, c]), gradient)
            }
            [a, b, c, d] => {
                self.backpropagate(network, &network.hidden::<Cells, 4>(&[a, b, c, d]), gradient)
            }
            _ => unreachable!("a position has two to four drones"),
        }
    }

    fn backpropagate<const N: usize>(
        &self,
        network: &Network,
        hidden: &[Hidden; N],
        gradient: &mut Network,
    ) -> f32 {
        let strengths = hidden.each_ref().map(|hidden| network.strength::<Cells>(hidden));
        let top = strengths.into_iter().fold(f32::MIN, f32::max);
        let total: f32 = strengths.iter().map(|strength| (strength - top).exp()).sum();
        let surprisals = strengths.map(|strength| top + total.ln() - strength);
        let blames: [Layer; N] = from_fn(|side| {
            let error = (-surprisals[side]).exp() - self.chances[side];
            blame_first_layer(network, &hidden[side], error, gradient)
        });
        let (mean, mut shared) = (mean(&self.features), Layer::default());
        blames.iter().for_each(|blame| add_scaled(&mut shared, blame, 1.0));
        add_scaled(&mut gradient.biases[0], &shared, 1.0);
        add_outer(&mut gradient.of_mean, &mean, &shared);
        for (features, blame) in self.features.iter().zip(blames).skip(1) {
            // The first drone's lead is minus the sum of the others'.
            let blame = from_fn(|unit| blame[unit] - blames[0][unit]);
            add_outer(&mut gradient.of_lead, &minus(features, &mean), &blame);
        }
        surprisals.iter().zip(&self.chances).map(|(surprisal, chance)| surprisal * chance).sum()
    }
}

/// Adds the gradient of all weights above the first layer, and gives that of its units' inputs.
fn blame_first_layer(
    network: &Network,
    [first, second]: &Hidden,
    error: f32,
    gradient: &mut Network,
) -> Layer {
    let if_active = |unit: f32, blame: f32| if unit > 0.0 { blame } else { 0.0 };
    let blame = from_fn(|unit| if_active(second[unit], error * network.outputs[1][unit]));
    add_scaled(&mut gradient.outputs[0], first, error);
    add_scaled(&mut gradient.outputs[1], second, error);
    add_scaled(&mut gradient.biases[1], &blame, 1.0);
    add_outer(&mut gradient.inner, first, &blame);
    from_fn(|unit| {
        let through_second = Cells::dot(&network.inner[unit], &blame);
        if_active(first[unit], error * network.outputs[0][unit] + through_second)
    })
}

fn add_outer(rows: &mut [Layer], inputs: &[f32], blame: &Layer) {
    rows.iter_mut().zip(inputs).for_each(|(row, &input)| add_scaled(row, blame, input));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Rng;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        const NUDGE: f32 = 1e-3;
        let mut rng = Rng::new(1);
        let mut network = Network::ZERO;
        network.rows().flatten().for_each(|weight| *weight = 0.2 * (rng.unit() - 0.5));
        for chances in [[0.9, 0.1, 0.0, 0.0], [0.1, 0.2, 0.6, 0.1]] {
            let players = chances.iter().filter(|&&chance| chance > 0.0).count();
            let mut state = State::random(players, &mut rng);
            state.drones[0].charges = 0;
            let (sample, mut gradient) = (Sample::new(&state, &chances), Network::ZERO);
            sample.learn(&network, &mut gradient);
            for (row, slopes) in gradient.rows().enumerate() {
                // Along the row's own gradient, so that the loss changes if it can.
                let loss = |step: f32| {
                    let (mut moved, mut unused) = (network.clone(), Network::ZERO);
                    add_scaled(moved.rows().nth(row).unwrap(), slopes, step);
                    sample.learn(&moved, &mut unused)
                };
                let length = Cells::dot(slopes, slopes).sqrt();
                let step = NUDGE / length.max(1e-3);
                let (found, expected) = (loss(step) - loss(-step), 2.0 * step * length * length);
                assert!((found - expected).abs() < 0.1 * expected + 2e-6, "row {row}");
            }
        }
    }
}
