//! The learnt numbers of the habits.

use std::array::from_fn;

/// The number of weights.
pub(crate) const TENDENCIES: usize = 69;
/// So many of the first act through the survey of the food.
pub(crate) const SURVEYED: usize = 20;
/// The features of a stride.
pub(super) const DEEDS: usize = 23;
/// The features of a cell that an enemy moves toward, or away from.
pub(crate) const DRAWS: usize = 8;

/// What a weight of 1 adds to the logarithm of a factor.
pub(crate) const FACTOR_UNIT: f32 = 0.5;

/// The fields take the weights in their order, and `fit/names.rs` names each.
#[derive(Clone, Copy)]
pub(crate) struct Tendencies {
    /// What is left of a pellet's appeal a step away.
    pub fade: f32,
    /// The appeal of a way with no food.
    pub floor: f32,
    /// The factor on the appeal beyond a corridor that the pac has already walked.
    pub retread: f32,
    /// How food appeals to an enemy; `Belief::survey` names each.
    pub tastes: [f32; 8],
    /// How much a pellet on the very next cell adds to the appeal of a way.
    pub next_bite: f32,
    /// How much a way's appeal grows with its gain in each feature.
    pub draws: [f32; DRAWS],
    /// The odds of turning back, against going on.
    pub turn_back: f32,
    /// Log odds, by what a stride does.
    pub strides: [f32; DEEDS],
    /// Log odds beside a pac of ours that looks like the enemy's twin, hunter or prey.
    pub reactions: [[f32; 6]; 3],
    /// Log odds of the switch that would beat a pac of ours nearby: always, if that cannot answer,
    /// and if it is in sight.
    pub ambush: [f32; 3],
    /// Log odds where the two may meet in this turn: of staying in reach of a hunter that it sees,
    /// and of one that it does not; of switching to beat that hunter; and of closing on a prey.
    pub contact: [f32; 4],
}

impl Tendencies {
    pub fn new(weights: &[f32; TENDENCIES]) -> Tendencies {
        /// What a weight of 1 amounts to, where the effect is raised to the fourth power.
        const APPEAL_UNIT: f32 = 0.25;
        let mut weights = weights.iter();
        let mut next = || weights.next().map_or(0.0, |weight| weight.clamp(-10.0, 10.0));
        Tendencies {
            fade: (-(FACTOR_UNIT * next()).exp()).exp(),
            floor: (FACTOR_UNIT * next()).exp(),
            retread: (FACTOR_UNIT * next()).exp(),
            tastes: from_fn(|_| (FACTOR_UNIT * next()).exp()),
            next_bite: APPEAL_UNIT * next(),
            draws: from_fn(|_| APPEAL_UNIT * next()),
            turn_back: next().exp(),
            strides: from_fn(|_| next()),
            reactions: from_fn(|_| from_fn(|_| next())),
            ambush: from_fn(|_| next()),
            contact: from_fn(|_| next()),
        }
    }
}
