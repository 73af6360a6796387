//! Simultaneous perturbation stochastic approximation, with Spall's gain sequences as fishtest sets
//! them.

use crate::common::{Parameter, Rng};

/// How the step size and the perturbation decay, and the share of the run over which the first
/// steps are damped.
const STEP_DECAY: f64 = 0.602;
const PERTURBATION_DECAY: f64 = 0.101;
const STABILITY: f64 = 0.1;
/// The last step, in perturbations for a seed won from every seat, times the root of the number of
/// trials. Dividing by that root keeps the drift of a parameter without effect the same however
/// long the run.
const LAST_STEP: f64 = 1.0;
/// A shorter run takes no larger steps than one of this many trials: it would only follow its noise
/// faster.
const SHORT_RUN: f64 = 400.0;

/// The plan of a run.
#[derive(Clone, Copy)]
pub(super) struct Spsa {
    pub trials: u64,
    /// The last perturbation, as a share of each parameter's range.
    pub perturbation: f64,
    /// A factor on every step.
    pub rate: f64,
}

/// Two settings on either side of the current one, to be compared on one seed.
pub(super) struct Trial {
    pub plus: Vec<f32>,
    pub minus: Vec<f32>,
    /// How far each value moves if `plus` takes every point.
    steps: Vec<f64>,
}

impl Spsa {
    /// The trial of this number, counted from 0.
    pub fn trial(
        self,
        number: u64,
        parameters: &[Parameter],
        values: &[f64],
        rng: &mut Rng,
    ) -> Trial {
        let (now, end) = ((number + 1) as f64, self.trials as f64);
        let widening = (end / now).powf(PERTURBATION_DECAY);
        let boost = ((STABILITY * end + end) / (STABILITY * end + now)).powf(STEP_DECAY);
        let step = self.rate * LAST_STEP / end.max(SHORT_RUN).sqrt() * boost / widening;
        let mut trial = Trial { plus: Vec::new(), minus: Vec::new(), steps: Vec::new() };
        for (parameter, value) in parameters.iter().zip(values) {
            let sign = if rng.chance(0.5) { 1.0 } else { -1.0 };
            let reach = self.perturbation * f64::from(parameter.max - parameter.min);
            let reach = if parameter.is_whole { reach.max(0.5) } else { reach };
            let [lower, upper] = either_side(parameter, *value, reach * widening);
            trial.plus.push(if sign > 0.0 { upper } else { lower });
            trial.minus.push(if sign > 0.0 { lower } else { upper });
            trial.steps.push(sign * reach * step);
        }
        trial
    }
}

impl Trial {
    /// Moves towards the better side. `lead` is the score of `plus` less that of `minus`, from -1
    /// to 1.
    pub fn update(&self, lead: f64, parameters: &[Parameter], values: &mut [f64]) {
        for ((value, step), parameter) in values.iter_mut().zip(&self.steps).zip(parameters) {
            *value = within(parameter, *value + step * lead);
        }
    }
}

/// The values to try. Whole ones are at least one apart, since two equal bots teach nothing.
fn either_side(parameter: &Parameter, value: f64, reach: f64) -> [f32; 2] {
    let [lower, upper] =
        [value - reach, value + reach].map(|value| within(parameter, value) as f32);
    if !parameter.is_whole {
        return [lower, upper];
    }
    let lower = lower.round().min(parameter.max - 1.0).max(parameter.min);
    // Adding zero takes the sign off a negative zero.
    [lower + 0.0, upper.round().max(lower + 1.0).min(parameter.max) + 0.0]
}

fn within(parameter: &Parameter, value: f64) -> f64 {
    value.clamp(parameter.min.into(), parameter.max.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn parameter(default: f32, min: f32, max: f32) -> Parameter {
        Parameter { name: "", meaning: "", leagues: &[], is_whole: false, default, min, max }
    }

    const PARAMETERS: [Parameter; 3] =
        [parameter(0.1, 0.0, 1.0), parameter(900.0, -1000.0, 1000.0), parameter(2.0, 0.0, 4.0)];

    #[test]
    fn whole_numbers_are_tried_at_least_one_apart() {
        let whole = [Parameter { is_whole: true, ..parameter(2.0, 1.0, 4.0) }];
        let (spsa, mut rng) = (Spsa { trials: 31, perturbation: 0.01, rate: 1.0 }, Rng::new(1));
        for number in 0..spsa.trials {
            let trial = spsa.trial(number, &whole, &[1.0 + number as f64 / 10.0], &mut rng);
            let tried = [trial.plus[0], trial.minus[0]];
            assert!(
                tried.iter().all(|value| [1.0, 2.0, 3.0, 4.0].contains(value))
                    && tried[0] != tried[1]
            );
        }
    }

    /// A made-up bot that loses 100 Elo for each value that is half a range from its best.
    fn elo(values: &[f32]) -> f32 {
        let misses = values.iter().zip([0.6, -100.0, 4.0]).zip(PARAMETERS);
        misses
            .map(|((value, best), Parameter { min, max, .. })| {
                -400.0 * ((value - best) / (max - min)).powi(2)
            })
            .sum()
    }

    #[test]
    fn noisy_games_lead_to_the_best_values() {
        for seed in 0..5 {
            let (spsa, mut rng) =
                (Spsa { trials: 3000, perturbation: 0.1, rate: 1.0 }, Rng::new(seed));
            let mut values = PARAMETERS.map(|parameter| f64::from(parameter.default));
            assert_eq!(elo(&values.map(|value| value as f32)).round(), -300.0);
            for number in 0..spsa.trials {
                let trial = spsa.trial(number, &PARAMETERS, &values, &mut rng);
                assert!(trial.plus[2].max(trial.minus[2]) <= PARAMETERS[2].max);
                let odds =
                    1.0 / (1.0 + 10_f32.powf((elo(&trial.minus) - elo(&trial.plus)) / 400.0));
                let lead = (0..2).map(|_| if rng.chance(odds) { 0.5 } else { -0.5 }).sum();
                trial.update(lead, &PARAMETERS, &mut values);
            }
            assert!(elo(&values.map(|value| value as f32)) > -15.0, "{values:?}");
        }
    }
}
