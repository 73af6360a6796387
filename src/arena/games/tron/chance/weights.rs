//! The win chance's weights, written by `pacarena fit-chance tron`.
//! A row for each feature, and a column for each of these:
//!
//! - two drones: 149348 positions from 1433 games of `search:work=50`, `search:work=60`, `search:work=70`
//! - three or four drones: 73161 positions from 700 games of `search:work=50`, `search:work=60`, `search:work=70`

#[rustfmt::skip]
pub(super) const WEIGHTS: &[[f32; 2]] = &[
    [  0.034,   0.000], // square root of the territory
    [  0.650,   1.173], // logarithm of the evaluation's chance
    [  0.994,   0.025], // the evaluation's chance
    [ -0.069,   0.008], // has no safe action
    [  0.290,   0.301], // has just one
];
