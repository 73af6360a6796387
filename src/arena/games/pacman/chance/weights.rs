//! The win chance's weights, written by `pacarena fit-chance pacman`.
//! A row for each feature, and a column for each of these:
//!
//! - league 1: 74337 positions from 400 games of `search:work=50`, `search:work=70`
//! - league 2: 51561 positions from 600 games of `search:work=50`, `search:work=70`
//! - leagues 3 and 4: 95234 positions from 1500 games of `search:work=50`, `search:work=70`

#[rustfmt::skip]
pub(super) const WEIGHTS: &[[f32; 3]] = &[
    [  2.310,   1.869,   1.500], // lead, always
    [  0.749,  -0.301,  -0.769], // lead, early
    [  0.697,   1.047,   0.769], // share of the pellets, always
    [  0.888,   0.380,   0.566], // share of the super pellets, always
    [  0.900,   0.547,   0.378], // nearest to super pellets, always
    [  0.335,   0.398,   0.370], // first on super pellets, always
    [  1.296,   1.178,   0.910], // pellets on its way, always
    [  0.009,  -0.304,  -0.267], // time to those, always
    [ -0.361,  -0.269,  -0.069], // rival's share of those, always
    [  0.210,   0.129,   0.045], // share of the others, always
    [  0.660,   0.269,   0.144], // closeness to the others, always
    [  0.000,   0.000,  -0.045], // pacs, always
    [  0.000,   0.000,   1.089], // workforce, always
    [  0.000,   0.000,  -0.097], // root of the pacs, by the points left, always
    [  0.000,   0.000,   0.091], // turns of speed, always
    [  0.000,   0.000,   0.103], // turns of speed, by the food, always
    [  0.000,   0.000,  -0.030], // cooldown, always
    [  0.000,   0.000,   0.113], // cooldown, by the food, always
    [  0.000,   0.000,  -0.665], // hunted, always
    [  0.000,   0.000,   0.290], // outgunned, always
    [  0.000,   0.000,  -0.938], // cornered, always
    [ -0.945,  -1.381,  -0.793], // share of the pellets, early
    [  0.137,   0.242,  -0.084], // share of the super pellets, early
    [  0.200,   0.035,  -0.320], // nearest to super pellets, early
    [ -0.016,  -0.195,  -0.327], // first on super pellets, early
    [  0.068,  -0.289,  -0.476], // pellets on its way, early
    [ -0.696,  -0.315,  -0.011], // time to those, early
    [  0.280,   0.014,  -0.286], // rival's share of those, early
    [ -0.232,  -0.133,  -0.031], // share of the others, early
    [ -0.958,  -0.186,  -0.105], // closeness to the others, early
    [  0.000,   0.000,  -0.034], // pacs, early
    [  0.000,   0.000,  -0.238], // workforce, early
    [  0.000,   0.000,   0.039], // root of the pacs, by the points left, early
    [  0.000,   0.000,   0.104], // turns of speed, early
    [  0.000,   0.000,   0.079], // turns of speed, by the food, early
    [  0.000,   0.000,   0.064], // cooldown, early
    [  0.000,   0.000,  -0.075], // cooldown, by the food, early
    [  0.000,   0.000,   0.559], // hunted, early
    [  0.000,   0.000,  -0.021], // outgunned, early
    [  0.000,   0.000,  -0.022], // cornered, early
];
