//! The win chance's weights, written by `pacarena fit-chance pacman`.
//! A row for each feature, and a column for each of these:
//!
//! - league 1: 56867 positions from 300 games of `search:work=150`
//! - league 2: 23699 positions from 300 games of `search:work=150`
//! - leagues 3 and 4: 49896 positions from 900 games of `search:work=30`

#[rustfmt::skip]
pub(super) const WEIGHTS: &[[f32; 3]] = &[
    [  1.419,   0.968,   1.237], // score, over the points left
    [  3.642,   2.803,   2.085], // score, over their square root
    [ -1.557,  -0.517,  -1.000], // score, in tens
    [  0.699,   0.557,   1.116], // territory, over the points left
    [  1.176,   0.633,   0.524], // territory, over their square root
    [ -0.972,  -0.441,  -0.420], // territory, in tens
    [  0.076,   0.053,   0.070], // super pellets, over the points left
    [  0.530,   0.562,   0.383], // super pellets, over their square root
    [  0.365,   0.595,  -0.047], // super pellets, in tens
    [  0.373,   0.266,   0.549], // close food, over the points left
    [  1.050,   0.982,   0.784], // close food, over their square root
    [ -0.331,   0.481,  -0.294], // close food, in tens
    [  0.114,   0.393,   1.130], // greedy haul, over the points left
    [  1.036,   1.134,   0.612], // greedy haul, over their square root
    [ -0.713,  -0.623,  -0.483], // greedy haul, in tens
    [  0.000,  -0.000,   0.088], // workforce, over the points left
    [  0.000,  -0.000,   0.484], // workforce, over their square root
    [  0.000,  -0.000,   0.662], // workforce, in tens
    [  0.000,   0.000,   0.161], // turns of speed, over the points left
    [  0.000,   0.000,  -0.363], // turns of speed, over their square root
    [  0.000,   0.000,  -0.522], // turns of speed, in tens
    [  0.000,   0.000,  -0.131], // cooldown, over the points left
    [  0.000,   0.000,   0.267], // cooldown, over their square root
    [  0.000,   0.000,   0.177], // cooldown, in tens
    [  0.000,   0.000,  -0.184], // hunted, over the points left
    [  0.000,   0.000,  -0.699], // hunted, over their square root
    [  0.000,   0.000,   0.430], // hunted, in tens
    [  0.000,   0.000,   0.011], // outgunned, over the points left
    [  0.000,   0.000,  -0.004], // outgunned, over their square root
    [  0.000,   0.000,  -0.153], // outgunned, in tens
    [  0.000,   0.000,  -0.088], // cornered, over the points left
    [  0.000,   0.000,  -0.586], // cornered, over their square root
    [  0.000,   0.000,  -0.361], // cornered, in tens
];
