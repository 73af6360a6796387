//! The fitted part of the habits. With all of it at 0, the parameters alone count.

use std::array::from_fn;

/// The number of weights.
pub(crate) const TENDENCIES: usize = 65;
/// So many of the first act through the survey of the food.
pub(crate) const SURVEYED: usize = 20;
/// The features of a stride.
pub(super) const DEEDS: usize = 24;
/// The features of a cell that an enemy moves toward, or away from.
pub(crate) const DRAWS: usize = 8;

/// The fields take the weights in their order, and `fit/names.rs` names each.
#[derive(Clone, Copy)]
pub(crate) struct Tendencies {
    /// Factors on the appeal that is lost with each step, on `appeal_floor`, and on `retread`.
    pub appeal: [f32; 3],
    /// Factors on `ghost_food`, `teamwork`, `rivalry` and the two lures of a super pellet; and on
    /// the appeal of one that we are nearer to, of a pellet in a dead end and of one on a junction.
    pub tastes: [f32; 8],
    /// How much a pellet on the very next cell adds to the appeal of a way.
    pub next_bite: f32,
    /// How much a way's appeal grows with its gain in each feature.
    pub draws: [f32; DRAWS],
    /// Log odds, by what a stride does.
    pub strides: [f32; DEEDS],
    /// Log odds beside a pac of ours that looks like the enemy's twin, hunter or prey.
    pub reactions: [[f32; 6]; 3],
    /// Log odds of the switch that would beat a pac of ours nearby: always, if that cannot answer,
    /// and if it is in sight.
    pub ambush: [f32; 3],
}

impl Tendencies {
    pub fn new(weights: &[f32; TENDENCIES]) -> Tendencies {
        /// What a weight of 1 amounts to, where the effect is raised to `appeal_power`.
        const APPEAL_UNIT: f32 = 0.25;
        let mut weights = weights.iter();
        let mut next = || weights.next().map_or(0.0, |weight| weight.clamp(-6.0, 6.0));
        Tendencies {
            appeal: from_fn(|_| (2.0 * APPEAL_UNIT * next()).exp()),
            tastes: from_fn(|_| (2.0 * APPEAL_UNIT * next()).exp()),
            next_bite: APPEAL_UNIT * next(),
            draws: from_fn(|_| APPEAL_UNIT * next()),
            strides: from_fn(|_| next()),
            reactions: from_fn(|_| from_fn(|_| next())),
            ambush: from_fn(|_| next()),
        }
    }
}
