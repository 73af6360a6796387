//! The win chance's weights, written by `pacarena fit-chance pacman`.
//! A row for each feature, and a column for each of these:
//!
//! - league 1: 74337 positions from 400 games of `search:work=50`, `search:work=70`
//! - league 2: 51561 positions from 600 games of `search:work=50`, `search:work=70`
//! - leagues 3 and 4: 95299 positions from 1500 games of `search:work=50`, `search:work=70`

#[rustfmt::skip]
pub(super) const WEIGHTS: &[[f32; 3]] = &[
    [  2.351,   1.811,   1.521], // lead, always
    [  2.330,   0.970,  -0.708], // lead, early
    [  0.793,   1.157,   0.845], // share of the pellets, always
    [  1.004,   0.466,   0.611], // share of the super pellets, always
    [  1.069,   0.681,   0.378], // nearest to super pellets, always
    [  0.399,   0.419,   0.129], // first on super pellets, always
    [  1.419,   1.182,   0.750], // pellets on its way, always
    [ -0.063,  -0.299,  -0.293], // time to those, always
    [ -0.368,  -0.243,   0.324], // rival's share of those, always
    [  0.257,   0.144,   0.258], // share of the others, always
    [  0.693,   0.292,  -0.012], // closeness to the others, always
    [  0.000,   0.000,  -0.040], // pacs, always
    [  0.000,   0.000,   1.526], // workforce, always
    [  0.000,   0.000,  -0.690], // root of the pacs, by the points left, always
    [  0.000,   0.000,   0.050], // turns of speed, always
    [  0.000,   0.000,   0.028], // turns of speed, by the food, always
    [  0.000,   0.000,  -0.016], // cooldown, always
    [  0.000,   0.000,   0.106], // cooldown, by the food, always
    [  0.000,   0.000,  -0.990], // hunted, always
    [  0.000,   0.000,   0.055], // outgunned, always
    [  0.000,   0.000,  -1.467], // cornered, always
    [ -1.005,  -1.371,  -0.903], // share of the pellets, early
    [  0.382,   0.317,  -0.026], // share of the super pellets, early
    [  0.473,   0.264,  -0.153], // nearest to super pellets, early
    [  0.098,  -0.056,  -0.336], // first on super pellets, early
    [  0.305,   0.038,  -0.441], // pellets on its way, early
    [ -0.512,  -0.461,   0.203], // time to those, early
    [  0.217,  -0.032,  -0.492], // rival's share of those, early
    [ -0.297,  -0.135,  -0.384], // share of the others, early
    [ -0.884,  -0.130,   0.091], // closeness to the others, early
    [  0.000,   0.000,  -0.022], // pacs, early
    [  0.000,   0.000,   0.836], // workforce, early
    [  0.000,   0.000,   0.987], // root of the pacs, by the points left, early
    [  0.000,   0.000,   0.033], // turns of speed, early
    [  0.000,   0.000,   0.096], // turns of speed, by the food, early
    [  0.000,   0.000,   0.077], // cooldown, early
    [  0.000,   0.000,   0.003], // cooldown, by the food, early
    [  0.000,   0.000,   0.879], // hunted, early
    [  0.000,   0.000,  -0.063], // outgunned, early
    [  0.000,   0.000,  -0.571], // cornered, early
];
