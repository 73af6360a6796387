//! A meeting as a game of simultaneous moves.

use super::super::stride::{Strides, MAX_STRIDES};

/// A number for each stride of one side.
pub(crate) type Row = [f32; MAX_STRIDES];

/// Rounds of replies; the mixes change little after these.
const ROUNDS: usize = 24;

/// One side: what it would do if it saw no danger, and how sharply it answers the other side.
pub(crate) struct Side {
    habit: Row,
    count: usize,
    sharpness: f32,
}

impl Side {
    /// The habit is the strides' odds to the power `firmness`.
    pub fn new(strides: &Strides, firmness: f32, sharpness: f32) -> Side {
        let mut habit = [0.0; MAX_STRIDES];
        habit.iter_mut().zip(strides).for_each(|(odds, (_, chance))| *odds = chance.powf(firmness));
        Side { habit: normalised(habit), count: strides.len(), sharpness }
    }

    /// The habit, bent toward the strides that pay.
    fn reply(&self, payoff: impl Fn(usize) -> f32) -> Row {
        let mut mix = self.habit;
        if self.sharpness > 0.0 {
            (0..self.count).for_each(|stride| mix[stride] *= (self.sharpness * payoff(stride)).exp());
        }
        normalised(mix)
    }
}

fn normalised(odds: Row) -> Row {
    let scale = 1.0 / odds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    odds.map(|odds| scale * odds)
}

/// Our payoff for one of our strides against the enemy's mix.
pub(crate) fn expect(payoffs: &Row, mix: &[f32]) -> f32 {
    payoffs.iter().zip(mix).map(|(payoff, chance)| payoff * chance).sum()
}

/// Both sides' mixed strategies, ours first, by smoothed fictitious play: each keeps answering the
/// other's average. `payoffs` are ours, by our stride and then the enemy's.
pub(crate) fn solve(payoffs: &[Row], ours: &Side, theirs: &Side) -> [Row; 2] {
    let their_reply =
        |mix: &Row| theirs.reply(|b| -payoffs.iter().zip(mix).map(|(row, chance)| row[b] * chance).sum::<f32>());
    let mut mixes = [ours.habit, their_reply(&ours.habit)];
    for round in (0..ROUNDS).filter(|_| ours.sharpness > 0.0) {
        let step = 2.0 / (round + 3) as f32;
        let blend = |mean: &mut Row, reply: Row| {
            mean.iter_mut().zip(reply).for_each(|(mean, new)| *mean += step * (new - *mean))
        };
        let reply = ours.reply(|a| expect(&payoffs[a], &mixes[1][..theirs.count]));
        blend(&mut mixes[0], reply);
        let reply = their_reply(&mixes[0]);
        blend(&mut mixes[1], reply);
    }
    mixes
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::array::from_fn;

    #[test]
    fn a_guessing_game_is_mixed_even_against_a_lopsided_habit() {
        let row = |values: [f32; 2]| from_fn(|index| values.get(index).copied().unwrap_or(0.0));
        let side = || Side { habit: row([0.9, 0.1]), count: 2, sharpness: 10.0 };
        let mixes = solve(&[row([1.0, -1.0]), row([-1.0, 1.0])], &side(), &side());
        assert!(mixes.iter().all(|mix| (0.35..0.65).contains(&mix[0])), "{mixes:?}");
    }
}
