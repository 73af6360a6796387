//! The win chance's weights, written by `pacarena fit-chance pacman`.
//! A row for each feature, and a column for each of these:
//!
//! - league 1: 74337 positions from 400 games of `search:work=50`, `search:work=70`
//! - league 2: 51561 positions from 600 games of `search:work=50`, `search:work=70`
//! - leagues 3 and 4: 97370 positions from 1500 games of `search:work=50`, `search:work=70`

#[rustfmt::skip]
pub(super) const WEIGHTS: &[[f32; 3]] = &[
    [  2.310,   1.869,   1.469], // lead, always
    [  0.749,  -0.301,  -0.444], // lead, early
    [  0.697,   1.047,   0.772], // share of the pellets, always
    [  0.888,   0.380,   0.166], // share of the super pellets, always
    [  0.900,   0.547,   0.241], // nearest to super pellets, always
    [  0.335,   0.398,   0.549], // first on super pellets, always
    [  1.296,   1.178,   1.035], // pellets on its way, always
    [  0.009,  -0.304,  -0.282], // time to those, always
    [ -0.361,  -0.269,  -0.491], // rival's share of those, always
    [  0.210,   0.129,   0.158], // share of the others, always
    [  0.660,   0.269,  -0.026], // closeness to the others, always
    [  0.000,   0.000,  -0.293], // pacs, always
    [  0.000,   0.000,  -0.175], // workforce, always
    [  0.000,   0.000,   0.704], // root of the pacs, by the points left, always
    [  0.000,   0.000,   0.001], // turns of speed, always
    [  0.000,   0.000,   0.551], // turns of speed, by the food, always
    [  0.000,   0.000,   0.009], // cooldown, always
    [  0.000,   0.000,  -0.048], // cooldown, by the food, always
    [  0.000,   0.000,  -0.661], // hunted, always
    [  0.000,   0.000,  -0.007], // outgunned, always
    [  0.000,   0.000,  -1.167], // cornered, always
    [ -0.945,  -1.381,  -0.924], // share of the pellets, early
    [  0.137,   0.242,   0.106], // share of the super pellets, early
    [  0.200,   0.035,   0.140], // nearest to super pellets, early
    [ -0.016,  -0.195,  -0.448], // first on super pellets, early
    [  0.068,  -0.289,  -0.562], // pellets on its way, early
    [ -0.696,  -0.315,   0.039], // time to those, early
    [  0.280,   0.014,   0.243], // rival's share of those, early
    [ -0.232,  -0.133,  -0.256], // share of the others, early
    [ -0.958,  -0.186,   0.036], // closeness to the others, early
    [  0.000,   0.000,   0.021], // pacs, early
    [  0.000,   0.000,  -0.409], // workforce, early
    [  0.000,   0.000,   0.233], // root of the pacs, by the points left, early
    [  0.000,   0.000,   0.506], // turns of speed, early
    [  0.000,   0.000,   0.122], // turns of speed, by the food, early
    [  0.000,   0.000,  -0.057], // cooldown, early
    [  0.000,   0.000,  -0.273], // cooldown, by the food, early
    [  0.000,   0.000,   0.380], // hunted, early
    [  0.000,   0.000,  -0.130], // outgunned, early
    [  0.000,   0.000,  -0.255], // cornered, early
];
