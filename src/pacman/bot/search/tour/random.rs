//! The distributions that the search draws from.

use crate::common::Rng;

/// An exponentially distributed number with the mean 1.
pub(super) fn exponential(rng: &mut Rng) -> f32 {
    -(1.0 - rng.unit()).ln()
}

/// A number below `bound` that is more often small.
pub(super) fn skewed_below(rng: &mut Rng, bound: usize) -> usize {
    (rng.unit().powi(2) * bound as f32) as usize
}

/// One of the items, if there are any.
pub(super) fn choose<T: Copy>(rng: &mut Rng, items: &[T]) -> Option<T> {
    items.get(rng.below(items.len())).copied()
}
