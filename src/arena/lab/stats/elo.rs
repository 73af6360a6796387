//! Scores as Elo, and how sure they are.

use super::sample::Sample;
use std::fmt;

/// The normal quantile of a two-sided 95% interval, and the probability in each tail.
pub(super) const QUANTILE: f64 = 1.959_964;
const TAIL: f64 = 0.025;

/// The share of first places that a bot takes when it is `elo` above each of the other players.
pub(super) fn score_of(elo: f64, players: usize) -> f64 {
    1.0 / (1.0 + (players - 1) as f64 * 10_f64.powf(-elo / 400.0))
}

/// The inverse of [`score_of`]. It is infinite at a score of 0 or 1.
pub(super) fn elo_of(score: f64, players: usize) -> f64 {
    400.0 * ((players - 1) as f64 * score / (1.0 - score)).log10()
}

/// A value with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// The mean score of a sample that is not empty. Merged matches may give some seeds more games,
    /// and so more weight.
    pub fn score(sample: &Sample) -> Option<Estimate> {
        let seeds = Some(sample.seeds() as f64).filter(|&seeds| seeds > 0.0)?;
        let all_games = sample.games() as f64;
        let value = sample.sum(|score, games| score * games) / all_games;
        let error = QUANTILE * sample.sum(|score, games| ((score - value) * games).powi(2)).sqrt()
            / all_games;
        if error < 1e-9 {
            // Seeds that all agree show no spread. This many others could still have been missed.
            let missed = 1.0 - TAIL.powf(1.0 / seeds);
            return Some(Estimate {
                value,
                low: value - missed * value,
                high: value + missed * (1.0 - value),
            });
        }
        Some(Estimate { value, low: (value - error).max(0.0), high: (value + error).min(1.0) })
    }

    /// The share of `points` in independent `games`, with Wilson's interval, which holds for a few
    /// games too.
    pub fn share(points: f64, games: f64) -> Estimate {
        let (value, pull) = (points / games, QUANTILE * QUANTILE);
        let middle = (points + pull / 2.0) / (games + pull);
        let error = QUANTILE * (points * (1.0 - value) + pull / 4.0).sqrt() / (games + pull);
        Estimate { value, low: (middle - error).max(0.0), high: (middle + error).min(1.0) }
    }

    /// This score as Elo.
    pub fn to_elo(self, players: usize) -> Estimate {
        self.map(|score| elo_of(score, players))
    }

    /// On another scale. The function must be rising.
    pub fn map(self, function: impl Fn(f64) -> f64) -> Estimate {
        let [value, low, high] = [self.value, self.low, self.high].map(function);
        Estimate { value, low, high }
    }

    /// Whether it is clearly above zero or clearly below; `None` if the interval holds zero.
    pub fn sign(self) -> Option<bool> {
        (self.low > 0.0 || self.high < 0.0).then_some(self.low > 0.0)
    }
}

/// As `+1.5 (-2.0 to +5.0)`.
impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:+.1} ({:+.1} to {:+.1})", self.value, self.low, self.high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn elo(pairs: [u64; 5]) -> Estimate {
        Estimate::score(&Sample::of_pairs(pairs)).unwrap().to_elo(2)
    }

    /// The figures are those that fastchess gives for these counts (github.com/Disservin/fastchess,
    /// `elo_test.cpp`).
    #[test]
    fn elo_and_its_error_agree_with_fastchess() {
        for (pairs, published, published_error) in [
            ([34, 54, 63, 64, 75], 55.58, 27.65),
            ([332, 433, 498, 333, 334], -8.64, 10.33),
            ([7895, 8757, 5685, 568, 9999], -21.04, 2.95),
        ] {
            let Estimate { value, low, high } = elo(pairs);
            assert!((value - published).abs() < 0.01, "{value}");
            assert!(((high - low) / 2.0 - published_error).abs() < 0.01, "{low} to {high}");
        }
    }

    #[test]
    fn a_seed_weighs_as_much_as_its_games() {
        let mut sample = Sample::of_pairs([1, 0, 0, 0, 0]);
        sample.add(6 * crate::arena::lab::stats::WHOLE_POINT, 6);
        assert_eq!(Estimate::score(&sample).unwrap().value, 0.75);
    }

    #[test]
    fn a_clean_sweep_has_a_finite_lower_bound() {
        let Estimate { value, low, high } = elo([0, 0, 0, 0, 10]);
        assert_eq!((value, low.round(), high), (f64::INFINITY, 140.0, f64::INFINITY));
    }

    #[test]
    fn a_few_level_pairs_do_not_prove_equality() {
        let (few, many) = (elo([0, 0, 2, 0, 0]), elo([0, 0, 2000, 0, 0]));
        assert!(few.value == 0.0 && few.high > 400.0 && many.high < 1.0);
    }

    #[test]
    fn par_is_zero_elo_for_any_number_of_players() {
        for players in 2..=4 {
            assert!(elo_of(1.0 / players as f64, players).abs() < 1e-9);
            assert!((elo_of(score_of(35.0, players), players) - 35.0).abs() < 1e-9);
        }
    }
}
