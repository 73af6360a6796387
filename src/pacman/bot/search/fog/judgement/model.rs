//! From the fitted weights and the state of the game to this turn's coefficients.

use super::cells::CellFeatures;
use super::heads::{lasts, Head, CELL_FEATURES, COEFFICIENTS};
use crate::common::Shipped;
use crate::pacman::bot::search::fog::belief::Belief;
use crate::pacman::bot::search::fog::habits::TENDENCIES;
use crate::pacman::bot::search::fog::kernels::{add_scaled, dot};
use crate::pacman::bot::search::fog::terrain::Field;
use crate::pacman::rules::ARENA_CELLS;
use std::array::from_fn;

pub(crate) const CONTEXTS: usize = 5;
pub(crate) const PRICE_WEIGHTS: usize = COEFFICIENTS * CONTEXTS;
/// Stored weights are whole multiples of this.
pub(crate) const WEIGHT_UNIT: f32 = 1.0 / 32.0;
/// The least and the most logarithm of a factor, whatever the weights.
const LOG_FACTORS: [f32; 2] = [-10.0, 3.0];
/// The finer prices fade out over the last points, about one a pac, where a turn's delay costs so
/// little that they would outweigh it.
const LAST_POINTS: f32 = 10.0;

pub(crate) static SHIPPED: Shipped = Shipped::new(
    "pacman",
    PRICE_WEIGHTS + TENDENCIES,
    include_bytes!("../../../../champion.weights"),
);

/// The state of the game: 1, how early it is, how late, our team's size, and our lead in pacs.
pub(crate) type Context = [f32; CONTEXTS];

/// All that is fitted.
#[derive(Clone)]
pub(crate) struct Weights {
    /// For each coefficient, its weight on each part of the context.
    pub prices: [Context; COEFFICIENTS],
    pub habits: [f32; TENDENCIES],
}

impl Weights {
    /// The numbers of a weights file.
    pub fn stored(numbers: &[i32]) -> Weights {
        Weights::from_list(&Vec::from_iter(numbers.iter().map(|&it| WEIGHT_UNIT * it as f32)))
    }

    /// The list has the prices' weights, then the habits'.
    pub fn from_list(list: &[f32]) -> Weights {
        Weights {
            prices: from_fn(|row| from_fn(|column| list[row * CONTEXTS + column])),
            habits: from_fn(|index| list[PRICE_WEIGHTS + index]),
        }
    }
}

/// The scale of each part is the size that we expect of its effects. Early and late are separate
/// parts; with one, the many exact trials of the endgame would set the weights of the opening.
fn context(belief: &Belief) -> Context {
    let ours = belief.view.living().count() as f32;
    let lead = (ours - belief.enemy_count()).clamp(-2.0, 2.0);
    let early = (2.0 * (belief.share_left() - 0.3)).clamp(0.0, 0.9);
    let late = (4.0 * (0.3 - belief.share_left())).clamp(0.0, 0.9);
    [1.0, early, late, 0.35 * ours - 1.15, 0.35 * lead]
}

/// The coefficients of one turn.
pub(crate) struct Judgement {
    pub context: Context,
    /// What is left of each coefficient, if it does not last to the end of a game.
    pub shares: [f32; COEFFICIENTS],
    pub coefficients: [f32; COEFFICIENTS],
}

impl Judgement {
    pub fn new(weights: &Weights, belief: &Belief) -> Judgement {
        let (context, trust) = (context(belief), (belief.points_left / LAST_POINTS).min(1.0));
        let shares = from_fn(|index| if lasts(index) { 1.0 } else { trust });
        let coefficients = from_fn(|index| shares[index] * dot(&weights.prices[index], &context));
        Judgement { context, shares, coefficients }
    }

    pub fn sum<const N: usize>(&self, head: Head<N>, features: &[f32; N]) -> f32 {
        head.unit * dot(&self.coefficients[head.start..], features)
    }

    pub fn factor<const N: usize>(&self, head: Head<N>, features: &[f32; N]) -> f32 {
        factor(self.sum(head, features))
    }

    /// The factor of each case.
    pub fn factors<const N: usize>(&self, head: Head<N>) -> [f32; N] {
        from_fn(|case| factor(head.unit * self.coefficients[head.start + case]))
    }

    /// `sum` for every cell.
    pub fn cell_sums(&self, head: Head<CELL_FEATURES>, features: &CellFeatures) -> Field<f32> {
        let mut sums = [0.0; ARENA_CELLS];
        for (coefficient, field) in self.coefficients[head.start..].iter().zip(&features.fields) {
            add_scaled(&mut sums[..features.cells], head.unit * coefficient, field);
        }
        sums
    }

    /// `factor` for every cell.
    pub fn cell_factors(&self, head: Head<CELL_FEATURES>, features: &CellFeatures) -> Field<f32> {
        let mut factors = self.cell_sums(head, features);
        factors[..features.cells].iter_mut().for_each(|sum| *sum = factor(*sum));
        factors
    }
}

fn factor(logarithm: f32) -> f32 {
    logarithm.clamp(LOG_FACTORS[0], LOG_FACTORS[1]).exp()
}
