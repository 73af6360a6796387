//! How many games a sequential test needs, by Wald's approximation: the ratio as a Brownian motion.

use super::elo::score_of;
use super::sample::Sample;
use super::sprt::{Sprt, MIN_GAMES};

/// Until games say more, a seed's variance is this share of that of independent games.
const PAIRING: f64 = 0.8;
/// That guess weighs as much as this many seeds.
const GUESS_WEIGHT: f64 = 2.0;
/// The middles of five equally likely parts of the normal distribution.
const QUINTILES: [f64; 5] = [-1.28, -0.52, 0.0, 0.52, 1.28];

#[derive(Clone, Copy)]
pub(crate) struct Length {
    pub sprt: Sprt,
    pub players: usize,
    pub games_per_seed: u64,
}

impl Length {
    /// The mean number of games of a whole test, if the first bot is `elo` stronger.
    pub fn games_at(self, elo: f64) -> f64 {
        self.games_from(0.0, score_of(elo, self.players), self.guessed_variance())
            .max(MIN_GAMES as f64)
    }

    /// The mean number of games still to play, over the strengths that the sample leaves likely.
    pub fn games_left(self, sample: &Sample) -> f64 {
        let seeds = sample.seeds() as f64;
        if seeds == 0.0 {
            return self.games_at(self.sprt.elo0);
        }
        let mean = sample.sum(|score, _| score) / seeds;
        let squares = sample.sum(|score, _| (score - mean).powi(2));
        let variance = (squares + GUESS_WEIGHT * self.guessed_variance()) / (seeds + GUESS_WEIGHT);
        let llr = self.sprt.llr(sample, self.players);
        let games =
            QUINTILES.map(|z| self.games_from(llr, mean + z * (variance / seeds).sqrt(), variance));
        let least = MIN_GAMES.saturating_sub(sample.games()).max(self.games_per_seed);
        (games.iter().sum::<f64>() / games.len() as f64).max(least as f64)
    }

    fn guessed_variance(self) -> f64 {
        let par = 1.0 / self.players as f64;
        PAIRING * par * (1.0 - par) / self.games_per_seed as f64
    }

    /// From a ratio of `llr`, with seeds of this mean score and variance.
    fn games_from(self, llr: f64, score: f64, variance: f64) -> f64 {
        let [low, high] = [self.sprt.elo0, self.sprt.elo1].map(|elo| score_of(elo, self.players));
        let (gap, middle) = (high - low, low.midpoint(high));
        let moment = variance + (score - middle).powi(2);
        // A seed moves the ratio no faster than a clean win or loss does.
        let drift = (gap * (score - middle) / moment).clamp(-gap / (1.0 - middle), gap / middle);
        let spread = gap * gap / moment;
        let bound = Sprt::bound();
        // Mirrored, so that the ratio drifts upwards.
        let (start, drift) = ((llr * drift.signum()).clamp(-bound, bound), drift.abs());
        let pull = 2.0 * drift / spread;
        let seeds = if pull < 1e-4 {
            (bound * bound - start * start) / spread
        } else {
            let ends_above = (-pull * (bound + start)).exp_m1() / (-pull * 2.0 * bound).exp_m1();
            (2.0 * bound * ends_above - (bound + start)) / drift
        };
        seeds * self.games_per_seed as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::lab::stats::WHOLE_POINT;
    use crate::common::Rng;

    #[test]
    fn the_forecast_is_near_the_mean_of_simulated_tests() {
        let length = Length { sprt: Sprt { elo0: 0.0, elo1: 40.0 }, players: 2, games_per_seed: 2 };
        let mut rng = Rng::new(1);
        for elo in [0.0, 20.0, 120.0] {
            let mut games = 0;
            for _ in 0..100 {
                let mut sample = Sample::default();
                while Sprt::verdict_at(length.sprt.llr(&sample, 2), sample.games()).is_none() {
                    let wins = (0..2).filter(|_| rng.chance(score_of(elo, 2) as f32)).count();
                    sample.add(wins as u64 * WHOLE_POINT, 2);
                }
                games += sample.games();
            }
            let ratio = length.games_at(elo) / (games as f64 / 100.0);
            assert!((0.6..1.3).contains(&ratio), "at {elo} Elo: {ratio}");
        }
    }

    /// These tests end after 208 and 202 games.
    #[test]
    fn a_running_test_without_spread_is_foreseen() {
        let length = Length { sprt: Sprt { elo0: 0.0, elo1: 10.0 }, players: 2, games_per_seed: 2 };
        for pairs in [[0, 0, 0, 0, 50], [0, 0, 50, 0, 0]] {
            let left = length.games_left(&Sample::of_pairs(pairs));
            assert!((80.0..160.0).contains(&left), "{pairs:?}: {left}");
        }
    }
}
