//! The win chance's weights, written by `pacarena fit-chance tron`.
//! A row for each feature, and a column for each of these:
//!
//! - two drones: 148367 positions from 1461 games of `search:work=50`, `search:work=60`, `search:work=70`
//! - three or four drones: 73310 positions from 700 games of `search:work=50`, `search:work=60`, `search:work=70`

#[rustfmt::skip]
pub(super) const WEIGHTS: &[[f32; 2]] = &[
    [  0.008,  -0.013], // square root of the territory
    [  1.051,   1.380], // logarithm of the evaluation's chance
    [ -0.011,  -0.465], // the evaluation's chance
    [ -0.052,  -0.047], // has no safe action
    [  0.268,   0.111], // has just one
];
