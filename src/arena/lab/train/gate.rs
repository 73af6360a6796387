//! The rules of promotion.

use crate::arena::lab::stats::{Estimate, Sample, Sprt};

/// The gain that a long test against the champion is quickest to find, in Elo. A larger one passes
/// sooner, and a smaller one has to add up over several rounds.
const LEAST_GAIN: f64 = 20.0;
/// A test of N seeds can show about this gain over the root of N, so a short one looks for more.
const RESOLUTION: f64 = 670.0;
/// The chance that luck replaces a champion, however many candidates try.
const LUCK: f64 = 0.05;
/// The chance that the test gives up on such a gain. That costs little, since learning goes on.
const MISS: f64 = 0.2;
/// The error rates hold in the limit, so a handful of seeds must not decide.
const MIN_SEEDS: u64 = 10;
/// Half of a 95% interval, in standard errors.
const HALF_WIDTH: f64 = 1.96;

/// The sequential test of one candidate against the champion.
#[derive(Clone, Copy)]
pub(super) struct Gate {
    /// Which of this champion's challengers it is, from 1.
    pub attempt: u64,
    pub max_seeds: u64,
}

impl Gate {
    /// Whether the candidate is better, and the seeds up to that verdict; `None` while it is open.
    /// `points` has those of each pair of games, in the order of the seeds.
    pub fn verdict(self, points: &[u64]) -> Option<(bool, Sample)> {
        // These shares of the luck add up to 1 over all attempts.
        let luck = LUCK / (self.attempt * (self.attempt + 1)) as f64;
        let gain = LEAST_GAIN.max(RESOLUTION / (self.max_seeds as f64).sqrt());
        let (test, mut sample) = (Sprt { elo0: 0.0, elo1: gain }, Sample::default());
        for (seeds, &points) in (1..).zip(points) {
            sample.add(points, 2);
            let llr = if seeds < MIN_SEEDS { 0.0 } else { test.llr(&sample, 2) };
            if llr >= -luck.ln() || llr <= MISS.ln() || seeds >= self.max_seeds {
                return Some((llr >= -luck.ln(), sample));
            }
        }
        None
    }
}

/// Each lead is the candidate's score less the champion's, against one of the pool. It is worse if
/// one lead is clearly below zero, or their mean is by more than its standard error.
pub(super) fn is_worse(leads: &[Estimate]) -> bool {
    let variance = leads.iter().map(|lead| ((lead.high - lead.low) / 2.0 / HALF_WIDTH).powi(2));
    let total: f64 = leads.iter().map(|lead| lead.value).sum();
    leads.iter().any(|lead| lead.high < 0.0) || total < -variance.sum::<f64>().sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::lab::stats::WHOLE_POINT;
    use crate::common::Rng;

    /// How many of so many champions fall to a row of candidates that win with this chance.
    fn replaced(champions: usize, attempts: u64, chance: f32) -> usize {
        let mut rng = Rng::new(1);
        let mut passes = |attempt| {
            let mut point = || WHOLE_POINT * u64::from(rng.chance(chance));
            let points = Vec::from_iter((0..600).map(|_| point() + point()));
            Gate { attempt, max_seeds: 600 }.verdict(&points).unwrap().0
        };
        (0..champions).filter(|_| (1..=attempts).any(&mut passes)).count()
    }

    #[test]
    fn many_rounds_do_not_promote_by_luck_and_a_true_gain_passes() {
        // A plain test at 2.5% would replace about 12 of these 30.
        assert!(replaced(30, 20, 0.5) <= 1);
        assert!(replaced(30, 1, 0.58) >= 28);
    }

    #[test]
    fn a_short_trial_can_promote_a_large_gain() {
        let points = [2, 2, 1, 2].repeat(8).into_iter().map(|wins| wins * WHOLE_POINT);
        let points = Vec::from_iter(points);
        assert!(Gate { attempt: 3, max_seeds: 32 }.verdict(&points).unwrap().0);
    }

    #[test]
    fn a_clear_loss_to_one_rival_or_a_likely_one_to_all_is_worse() {
        let are_worse = |leads: &[f64]| {
            let lead = |&value: &f64| Estimate { value, low: value - 0.05, high: value + 0.05 };
            is_worse(&Vec::from_iter(leads.iter().map(lead)))
        };
        assert!(are_worse(&[0.2, -0.06]) && are_worse(&[-0.03, -0.03]));
        assert!(!are_worse(&[0.02, -0.03]) && !are_worse(&[]));
    }
}
