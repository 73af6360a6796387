//! A conditional logit: a player's strength is a weighted sum of its features, and the chances are
//! the softmax of the strengths.

use crate::arena::base::Record;

/// What one game tells the model.
pub(crate) struct ChanceModel {
    /// The kinds of position that have weights of their own, such as `league 1`.
    pub cases: &'static [&'static str],
    pub feature_names: Vec<String>,
    /// By feature, then by case.
    pub weights: Vec<&'static [f32]>,
    /// The model is graded against the best fit on this many of its first features.
    pub baseline_features: usize,
    pub baseline_name: &'static str,
    /// The true position before each turn of a record.
    pub positions: fn(&Record) -> Vec<Position>,
}

/// A position in numbers.
pub(crate) struct Position {
    /// An index into [`ChanceModel::cases`].
    pub case: usize,
    /// By player; none for one that is out.
    pub features: Vec<Option<Vec<f32>>>,
}

impl ChanceModel {
    pub fn weights_of(&self, case: usize) -> Vec<f64> {
        self.weights.iter().map(|row| row[case].into()).collect()
    }

    /// Each player's chance before each turn's moves.
    pub fn chances(&self, record: &Record) -> Vec<Vec<f64>> {
        (self.positions)(record).iter().map(|position| self.chances_in(position)).collect()
    }

    /// By player.
    pub fn chances_in(&self, position: &Position) -> Vec<f64> {
        position.chances(&self.weights_of(position.case))
    }
}

impl Position {
    /// By player. Features past the last weight do not count.
    pub fn chances(&self, weights: &[f64]) -> Vec<f64> {
        let strength = |features: &Option<Vec<f32>>| match features {
            Some(features) => features.iter().zip(weights).map(|(&x, w)| f64::from(x) * w).sum(),
            None => f64::NEG_INFINITY,
        };
        let strengths = Vec::from_iter(self.features.iter().map(strength));
        let greatest = strengths.iter().copied().fold(f64::MIN, f64::max);
        let odds = Vec::from_iter(strengths.iter().map(|strength| (strength - greatest).exp()));
        let total: f64 = odds.iter().sum();
        odds.iter().map(|odds| odds / total).collect()
    }
}
