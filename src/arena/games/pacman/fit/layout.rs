//! The weights as one list, as a fit stores them: the prices', then the habits'.

use crate::pacman::bot::search::fog::judgement::{Weights, COEFFICIENTS, CONTEXTS};
use std::array::from_fn;

pub(super) const PRICE_WEIGHTS: usize = COEFFICIENTS * CONTEXTS;

pub(super) fn as_list(weights: &Weights) -> Vec<f32> {
    [weights.prices.as_flattened(), &weights.habits].concat()
}

pub(super) fn from_list(list: &[f32]) -> Weights {
    Weights {
        prices: from_fn(|row| from_fn(|column| list[row * CONTEXTS + column])),
        habits: from_fn(|index| list[PRICE_WEIGHTS + index]),
    }
}
