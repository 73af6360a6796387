//! A meeting as a game of simultaneous moves.

use crate::pacman::bot::search::fog::stride::MAX_STRIDES;
use arrayvec::ArrayVec;

/// A number for each stride of one side.
pub(crate) type Row = [f32; MAX_STRIDES];

/// One side: what it would do if it saw no danger, and how sharply it answers the other side.
pub(crate) struct Side {
    pub log_odds: ArrayVec<f32, MAX_STRIDES>,
    pub sharpness: f32,
}

impl Side {
    /// Its own leaning, bent toward the strides that pay.
    fn reply(&self, payoff: impl Fn(usize) -> f32) -> Row {
        let mut mix = Row::default();
        for (stride, log_odds) in self.log_odds.iter().enumerate() {
            mix[stride] = log_odds + self.sharpness * payoff(stride);
        }
        softmax(&mut mix[..self.log_odds.len()]);
        mix
    }
}

/// Turns log odds into probabilities.
pub(crate) fn softmax(values: &mut [f32]) {
    let most = values.iter().copied().fold(f32::MIN, f32::max);
    values.iter_mut().for_each(|value| *value = (*value - most).exp());
    let scale = 1.0 / values.iter().sum::<f32>();
    values.iter_mut().for_each(|value| *value *= scale);
}

/// Both sides' mixed strategies, ours first, by smoothed fictitious play: each keeps answering the
/// other's average. `payoffs` has a row for each of our strides, and ours first in each pair.
pub(crate) fn solve(payoffs: &[[f32; 2]], ours: &Side, theirs: &Side, rounds: usize) -> [Row; 2] {
    let (rows, columns) = (ours.log_odds.len(), theirs.log_odds.len());
    let payoff = |a: usize, b: usize, side: usize| payoffs[a * columns + b][side];
    let our_reply =
        |mix: &Row| ours.reply(|a| (0..columns).map(|b| payoff(a, b, 0) * mix[b]).sum());
    let their_reply =
        |mix: &Row| theirs.reply(|b| (0..rows).map(|a| payoff(a, b, 1) * mix[a]).sum());
    let mut our_mix = ours.reply(|_| 0.0);
    let mut their_mix = their_reply(&our_mix);
    let rounds = if ours.sharpness > 0.0 { rounds } else { 0 };
    for round in 0..rounds {
        let step = 2.0 / (round + 3) as f32;
        blend(&mut our_mix, &our_reply(&their_mix), step);
        blend(&mut their_mix, &their_reply(&our_mix), step);
    }
    [our_mix, their_mix]
}

fn blend(mean: &mut Row, new: &Row, step: f32) {
    for (mean, new) in mean.iter_mut().zip(new) {
        *mean += step * (new - *mean);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guessing_game_is_mixed_even_against_a_lopsided_habit() {
        let payoffs = [1.0, -1.0, -1.0, 1.0].map(|ours| [ours, -ours]);
        let side =
            || Side { log_odds: [0.9, 0.1].into_iter().map(f32::ln).collect(), sharpness: 10.0 };
        let mixes = solve(&payoffs, &side(), &side(), 24);
        assert!(mixes.iter().all(|mix| (0.35..0.65).contains(&mix[0])), "{mixes:?}");
    }
}
