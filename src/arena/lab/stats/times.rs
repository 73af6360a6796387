//! A bot's answer times, in memory that does not grow with the number of games.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;

/// Times in microseconds. A game's first answer stands apart, since it includes the start and may
/// have its own limit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct AnswerTimes {
    /// The slowest first answer.
    pub first: u64,
    /// The slowest later answer.
    pub worst: u64,
    /// How many later answers took each time, rounded to two digits.
    counts: BTreeMap<u64, u32>,
}

impl AnswerTimes {
    /// The times of one game, in the order of its turns.
    pub fn of_game(times: impl IntoIterator<Item = Duration>) -> AnswerTimes {
        let mut micros = times.into_iter().map(|time| time.as_micros() as u64);
        let mut times = AnswerTimes { first: micros.next().unwrap_or(0), ..AnswerTimes::default() };
        for time in micros {
            times.worst = times.worst.max(time);
            let unit = 10_u64.pow(time.max(1).ilog10().saturating_sub(1));
            *times.counts.entry((time + unit / 2) / unit * unit).or_default() += 1;
        }
        times
    }

    pub fn merge(&mut self, other: &AnswerTimes) {
        self.first = self.first.max(other.first);
        self.worst = self.worst.max(other.worst);
        for (&time, &count) in &other.counts {
            let total = self.counts.entry(time).or_default();
            *total = total.saturating_add(count);
        }
    }

    /// The time within which this share of the later answers came.
    pub fn quantile(&self, share: f64) -> u64 {
        let mut left = share * self.counts.values().map(|&count| f64::from(count)).sum::<f64>();
        let reached = self.counts.iter().find(|(_, &count)| {
            left -= f64::from(count);
            left <= 0.0
        });
        reached.map_or(0, |(&time, _)| time.min(self.worst))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_span_games_and_leave_out_first_answers() {
        let game = |micros: &[u64]| {
            AnswerTimes::of_game(micros.iter().copied().map(Duration::from_micros))
        };
        let mut times = game(&[900_000, 48_765, 31_400]);
        times.merge(&game(&[1234; 1500]));
        assert_eq!((times.quantile(0.5), times.quantile(0.999)), (1200, 31_000));
        assert_eq!((times.first, times.worst, times.quantile(1.0)), (900_000, 48_765, 48_765));
    }
}
