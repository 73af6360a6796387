//! How likely the habits made what the enemies really did, and how each tendency bore on that.

use crate::pacman::bot::search::fog::habits::{Tendencies, Walker, SURVEYED, TENDENCIES};
use crate::pacman::bot::search::fog::stride::Strides;
use crate::pacman::bot::search::fog::Fog;
use crate::pacman::rules::{CellSet, Pac};

/// The change in a weight by which its slope is measured. Some act through the whole survey of the
/// food, which has no derivative in closed form.
const NUDGE: f32 = 0.05;

/// What an enemy meant to do in the turn that the bot has just decided.
pub(crate) struct TrueStride {
    pub id: usize,
    pub walker: Walker,
    /// The cells that it had entered since it was last seen.
    pub trail: CellSet,
    pub after: Pac,
}

/// One true stride among those that the enemy could have made.
pub(crate) struct Sighting {
    pub made: usize,
    /// For each stride: its probability, and the slopes of the logarithm of that.
    pub strides: Vec<(f32, [f32; TENDENCIES])>,
}

impl Fog {
    /// Leaves out an enemy whose end no stride explains. The bot plays on as it would have.
    pub fn sightings(&mut self, truths: &[TrueStride]) -> Vec<Sighting> {
        let mut nudged = Vec::new();
        for index in 0..TENDENCIES {
            let mut weights = self.weights.habits;
            weights[index] += NUDGE;
            // One survey more, to undo the last nudge that bears on it.
            nudged.push(self.expect_under(&weights, index <= SURVEYED, truths));
        }
        let weights = self.weights.habits;
        let expected = self.expect_under(&weights, false, truths);
        let sighting = |(enemy, (truth, strides)): (usize, (&TrueStride, Strides))| {
            let made = strides.iter().position(|(stride, _)| stride.after() == truth.after)?;
            let with_slopes = strides.iter().enumerate().map(|(place, &(_, chance))| {
                let ratio = |index: usize| nudged[index][enemy][place].1 / chance;
                (chance, std::array::from_fn(|index| ratio(index).ln() / NUDGE))
            });
            Some(Sighting { made, strides: with_slopes.collect() })
        };
        truths.iter().zip(expected).enumerate().filter_map(sighting).collect()
    }

    fn expect_under(
        &mut self,
        weights: &[f32; TENDENCIES],
        surveys: bool,
        truths: &[TrueStride],
    ) -> Vec<Strides> {
        let (terrain, belief) = (&self.scene.terrain, &mut self.scene.belief);
        belief.habits.tendencies = Tendencies::new(weights);
        if surveys {
            belief.survey(terrain);
        }
        for (id, route) in
            self.plan.iter().enumerate().filter(|&(id, _)| belief.view.ours[id].alive)
        {
            belief.habits.situation.echoes[id] = route.stride.mirrored(terrain);
        }
        let expect = |it: &TrueStride| belief.habits.expect(terrain, it.id, &it.walker, &it.trail);
        truths.iter().map(expect).collect()
    }
}
