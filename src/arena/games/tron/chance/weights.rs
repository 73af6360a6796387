//! The win chance's weights, written by `pacarena fit-chance tron`.
//! A row for each feature, and a column for each of these:
//!
//! - two drones: 50560 positions from 483 games of `search:work=100`
//! - three or four drones: 18885 positions from 200 games of `search:work=100`

#[rustfmt::skip]
pub(super) const WEIGHTS: &[[f32; 2]] = &[
    [  0.016,  -0.014], // square root of the territory
    [  0.892,   1.084], // logarithm of the evaluation's chance
    [  0.618,   0.178], // the evaluation's chance
    [ -0.017,  -0.020], // has no safe action
    [  0.107,   0.094], // has just one
];
