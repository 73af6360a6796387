//! The difference between two bots that played the same seeds against the same rivals.

use super::elo::{elo_of, Estimate};
use super::sample::{Sample, WHOLE_POINT};
use serde::Serialize;
use std::fmt;

/// The seeds being counted. Comparing seed by seed takes out what the board decides.
#[derive(Default)]
pub(crate) struct Paired {
    /// The first bot's points together with those that the second missed.
    leads: Sample,
    points: [u64; 2],
    games: u64,
}

/// The first bot less the second.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Difference {
    pub seeds: u64,
    pub scores: [f64; 2],
    pub score_difference: Estimate,
    pub elo_difference: Estimate,
}

impl Paired {
    /// Adds a seed on which each bot took these points in this many games.
    pub fn add(&mut self, points: [u64; 2], games: u64) {
        self.leads.add(points[0] + games * WHOLE_POINT - points[1], 2 * games);
        self.points = [0, 1].map(|bot| self.points[bot] + points[bot]);
        self.games += games;
    }

    pub fn difference(&self, players: usize) -> Option<Difference> {
        let score_difference = Estimate::score(&self.leads)?.map(|lead| 2.0 * lead - 1.0);
        let scores = self.points.map(|points| points as f64 / (self.games * WHOLE_POINT) as f64);
        let middle = scores[0].midpoint(scores[1]);
        let elo = |score: f64| elo_of(score.clamp(0.0, 1.0), players);
        let in_elo = |gap: f64| {
            if gap == 0.0 {
                0.0
            } else {
                elo(middle + gap / 2.0) - elo(middle - gap / 2.0)
            }
        };
        let elo_difference = score_difference.map(in_elo);
        Some(Difference { seeds: self.leads.seeds(), scores, score_difference, elo_difference })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.scores.map(|score| 100.0 * score);
        let points = self.score_difference.map(|score| 100.0 * score);
        write!(out, "{first:.1}% against {second:.1}% over {} seeds; ", self.seeds)?;
        write!(out, "difference {points} points, Elo {}", self.elo_difference)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_board_decides_does_not_widen_the_interval() {
        let mut paired = Paired::default();
        for seed in 0..100 {
            let of_board = seed % 2 * WHOLE_POINT;
            paired.add([of_board + u64::from(seed < 20) * WHOLE_POINT, of_board], 2);
        }
        let Difference { scores, score_difference, elo_difference, .. } =
            paired.difference(2).unwrap();
        assert_eq!(scores, [0.35, 0.25]);
        assert_eq!(
            score_difference.map(|score| 100.0 * score).to_string(),
            "+10.0 (+6.1 to +13.9)"
        );
        assert_eq!(elo_difference.value.round(), 83.0);
    }
}
