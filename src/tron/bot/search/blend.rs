//! A position's score as a mean of its evaluation and of the search below it.
//!
//! Plain minimax rests on one leaf, and so on that leaf's error. This rests on a whole line.

use super::evaluation::{Score, CERTAIN};

/// Only scores between these two matter.
pub(super) type Window = (Score, Score);

pub(super) struct Blend {
    pub estimate: Score,
    /// The evaluation's share, below 1.
    pub share: f32,
}

impl Blend {
    /// The blended score. `search` gets the window in which its own score matters.
    pub fn search(
        &self,
        (alpha, beta): Window,
        search: impl FnOnce(Window) -> Option<Score>,
    ) -> Option<Score> {
        let low = self.unblend(alpha).floor() as Score;
        // A null window stays one.
        let high = if beta == alpha + 1 { low + 1 } else { self.unblend(beta).ceil() as Score };
        let searched = search((low, high))?;
        let score = self.blend(searched);
        // Rounding must not turn a bound into an exact score.
        Some(match searched {
            _ if searched <= low => score.min(alpha),
            _ if searched >= high => score.max(beta),
            _ => score,
        })
    }

    /// A proof stands as it is.
    fn blend(&self, searched: Score) -> Score {
        if searched.abs() > CERTAIN {
            return searched;
        }
        searched + (self.share * (self.estimate - searched) as f32) as Score
    }

    fn unblend(&self, score: Score) -> f32 {
        if score.abs() > CERTAIN {
            return score as f32;
        }
        let searched = (score as f32 - self.share * self.estimate as f32) / (1.0 - self.share);
        searched.clamp(-CERTAIN as f32, CERTAIN as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tron::bot::search::evaluation::WIN;

    const BLEND: Blend = Blend { estimate: 1000, share: 0.25 };

    #[test]
    fn an_estimate_moves_towards_the_evaluation_and_a_proof_does_not() {
        let score = |searched| BLEND.search((-WIN, WIN), |_| Some(searched));
        assert_eq!([200, 5 - WIN].map(score), [Some(400), Some(5 - WIN)]);
    }

    #[test]
    fn a_search_that_only_knows_its_window_gives_the_right_side_of_ours() {
        for searched in -300..700 {
            let clamped = |(low, high): Window| Some(searched.clamp(low, high));
            let score = BLEND.search((250, 550), clamped).unwrap();
            assert_eq!(score, BLEND.blend(searched).clamp(250, 550), "{searched}");
        }
    }
}
