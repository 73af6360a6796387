//! The network's hidden layer, as a vector.

/// The hidden units: a multiple of 8, so that they fill whole AVX2 registers.
pub(crate) const HIDDEN: usize = 24;

/// A value for each hidden unit.
pub(crate) type Layer = [f32; HIDDEN];

#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value * factor;
    }
}
