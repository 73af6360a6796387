//! The win chance's weights, written by `pacarena fit-chance tron`.
//! A row for each feature, and a column for each of these:
//!
//! - two drones: 55378 positions from 482 games of `search:work=100`
//! - three or four drones: 19076 positions from 200 games of `search:work=100`

#[rustfmt::skip]
pub(super) const WEIGHTS: &[[f32; 2]] = &[
    [  0.005,  -0.028], // square root of the territory
    [  0.543,   1.195], // logarithm of the evaluation's chance
    [  1.127,   0.003], // the evaluation's chance
    [ -0.052,  -0.004], // has no safe action
    [  0.208,   0.100], // has just one
];
