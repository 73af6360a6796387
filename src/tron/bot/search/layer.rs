//! One of the network's hidden layers, as a vector.

/// The units of a layer: a multiple of 8, so that they fill whole AVX2 registers.
pub(crate) const HIDDEN: usize = 24;

/// A value for each hidden unit.
pub(crate) type Layer = [f32; HIDDEN];

#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value * factor;
    }
}

/// The ReLU.
#[inline(always)]
pub(super) fn rectify(units: &mut Layer) {
    for unit in units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
}
