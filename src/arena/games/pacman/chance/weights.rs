//! The win chance's weights, written by `pacarena fit-chance pacman`.
//! A row for each feature, and a column for each of these:
//!
//! - league 1: 111663 positions from 600 games of `search:work=50`, `search:work=70`
//! - league 2: 68749 positions from 800 games of `search:work=50`, `search:work=70`
//! - leagues 3 and 4: 114021 positions from 1800 games of `search:work=50`, `search:work=70`

#[rustfmt::skip]
pub(super) const WEIGHTS: &[[f32; 3]] = &[
    [  0.851,   1.672,   2.005], // score, over the points left
    [  3.437,   2.694,   1.899], // score, over their square root
    [ -0.666,  -0.907,  -1.061], // score, in tens
    [  0.901,   1.015,   1.772], // territory, over the points left
    [  1.130,   0.901,   0.162], // territory, over their square root
    [ -0.976,  -0.810,  -0.266], // territory, in tens
    [  0.221,   0.069,  -0.112], // super pellets, over the points left
    [  1.290,   0.526,  -0.172], // super pellets, over their square root
    [  0.366,   0.347,   0.367], // super pellets, in tens
    [  0.488,   0.401,   0.758], // close food, over the points left
    [  1.212,   1.004,   1.014], // close food, over their square root
    [ -0.229,   0.315,  -0.363], // close food, in tens
    [  0.398,   1.635,   1.442], // greedy haul, over the points left
    [  0.991,   0.971,   0.495], // greedy haul, over their square root
    [ -0.713,  -0.718,  -0.389], // greedy haul, in tens
    [  0.000,   0.000,  -0.098], // workforce, over the points left
    [  0.000,  -0.000,   1.037], // workforce, over their square root
    [  0.000,   0.000,   0.054], // workforce, in tens
    [  0.000,   0.000,   0.496], // turns of speed, over the points left
    [  0.000,   0.000,  -0.213], // turns of speed, over their square root
    [  0.000,   0.000,  -0.737], // turns of speed, in tens
    [  0.000,   0.000,   0.061], // cooldown, over the points left
    [  0.000,   0.000,  -0.050], // cooldown, over their square root
    [  0.000,   0.000,   0.387], // cooldown, in tens
    [  0.000,   0.000,  -0.383], // hunted, over the points left
    [  0.000,   0.000,  -1.163], // hunted, over their square root
    [  0.000,   0.000,   0.762], // hunted, in tens
    [  0.000,   0.000,   0.038], // outgunned, over the points left
    [  0.000,   0.000,   0.205], // outgunned, over their square root
    [  0.000,   0.000,   0.100], // outgunned, in tens
    [  0.000,   0.000,  -0.097], // cornered, over the points left
    [  0.000,   0.000,  -0.684], // cornered, over their square root
    [  0.000,   0.000,  -0.460], // cornered, in tens
];
