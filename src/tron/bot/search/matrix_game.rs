//! Zero-sum games of one simultaneous move, solved by regret matching (Tammelin's "plus" form).

use super::layer::add_scaled;
use super::options::MAX_OPTIONS;
use std::array::from_fn;

const ROUNDS: usize = 64;
/// A probability below this is what the first rounds left behind.
const LEAST_PROBABILITY: f32 = 0.05;

/// A number for each of a player's actions.
type PerAction = [f32; MAX_OPTIONS];
/// A mixed strategy: the probability of each action.
pub(super) type Mix = PerAction;

#[derive(Clone, Copy)]
pub(super) struct MatrixGame {
    /// What the row player gets, and the column player loses.
    pub payoffs: [PerAction; MAX_OPTIONS],
    pub rows: usize,
    pub columns: usize,
}

impl MatrixGame {
    /// The row player's mix, and the column player's.
    pub fn equilibrium(&self) -> (Mix, Mix) {
        let mut row_player = Learner::new(self.rows);
        let mut column_player = Learner::new(self.columns);
        for round in 1..=ROUNDS {
            let column_mix = column_player.mix;
            row_player.learn(round, self.payoffs.map(|row| dot(row, column_mix)));
            let row_mix = row_player.mix;
            column_player.learn(round, from_fn(|column| -self.payoff(row_mix, column)));
        }
        (row_player.mean_mix(), column_player.mean_mix())
    }

    /// What a mix of rows gets against the best reply.
    pub fn worst_case(&self, mix: Mix) -> f32 {
        (0..self.columns).map(|column| self.payoff(mix, column)).fold(f32::MAX, f32::min)
    }

    /// What the best row gets against a column.
    pub fn best_against(&self, column: usize) -> f32 {
        self.payoffs[..self.rows].iter().map(|row| row[column]).fold(f32::MIN, f32::max)
    }

    fn payoff(&self, mix: Mix, column: usize) -> f32 {
        dot(self.payoffs.map(|row| row[column]), mix)
    }
}

struct Learner {
    actions: usize,
    /// How much more each action would have gained than the player did.
    regrets: PerAction,
    mix: Mix,
    /// The sum of all mixes so far, each weighed by its round.
    total: PerAction,
}

impl Learner {
    fn new(actions: usize) -> Learner {
        let zeros = PerAction::default();
        Learner { actions, regrets: zeros, mix: normalise(zeros, actions), total: zeros }
    }

    fn learn(&mut self, round: usize, gains: PerAction) {
        let expected = dot(self.mix, gains);
        for (regret, gain) in self.regrets[..self.actions].iter_mut().zip(gains) {
            *regret = (*regret + gain - expected).max(0.0);
        }
        self.mix = normalise(self.regrets, self.actions);
        add_scaled(&mut self.total, &self.mix, round as f32);
    }

    fn mean_mix(&self) -> Mix {
        let cut_off = |probability| if probability < LEAST_PROBABILITY { 0.0 } else { probability };
        normalise(normalise(self.total, self.actions).map(cut_off), self.actions)
    }
}

/// Scales the weights to add up to 1; all zeros become equal shares of the first `count`.
fn normalise(weights: PerAction, count: usize) -> Mix {
    let sum: f32 = weights.iter().sum();
    if sum > 0.0 {
        return weights.map(|weight| weight / sum);
    }
    from_fn(|index| f32::from(index < count) / count as f32)
}

fn dot(a: PerAction, b: PerAction) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solver_finds_the_textbook_mix() {
        let mut game = MatrixGame { payoffs: Default::default(), rows: 3, columns: 2 };
        game.payoffs[0][..2].copy_from_slice(&[0.9, 0.3]);
        game.payoffs[1][..2].copy_from_slice(&[0.4, 0.6]);
        game.payoffs[2][..2].copy_from_slice(&[0.3, 0.2]);
        let (mix, reply) = game.equilibrium();
        assert!((reply[0] - 0.375).abs() < 0.01, "{reply:?}");
        assert!((mix[0] - 0.25).abs() < 0.01 && (mix[1] - 0.75).abs() < 0.01, "{mix:?}");
        assert_eq!(mix[2], 0.0);
        assert!((game.worst_case(mix) - 0.525).abs() < 0.01);
    }
}
