//! The win chance's weights, written by `pacarena fit-chance tron`.
//! A row for each feature, and a column for each of these:
//!
//! - two drones: 56853 positions from 488 games of `search:work=100`
//! - three or four drones: 19300 positions from 200 games of `search:work=100`

#[rustfmt::skip]
pub(super) const WEIGHTS: &[[f32; 2]] = &[
    [  0.004,   0.011], // square root of the territory
    [  0.829,   1.269], // logarithm of the evaluation's chance
    [  0.454,  -0.083], // the evaluation's chance
    [ -0.011,  -0.001], // has no safe action
    [  0.152,   0.086], // has just one
];
