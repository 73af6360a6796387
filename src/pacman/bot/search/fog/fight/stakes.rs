//! What a fight is worth.

use super::super::belief::Belief;
use crate::common::parameters;

parameters! {
    /// What fights are worth, and how well the two sides play them.
    FightParameters {
        /// The worth of our pac and of an enemy, as parts of the swing in the share of the food left.
        life = 1.35, 0.1, 3.0;
        bounty = 0.82, 0.1, 2.0;
        /// The worth of any pac on top of that, in pellets.
        life_floor = 1.0, 0.1, 6.0;
        /// The chance that a cornered prey dies, and what is left of it for each turn that this takes.
        trap_odds = 0.95, 0.3, 1.0;
        trap_fade = 0.92, 0.7, 1.0;
        /// The same for a prey that is slower than its hunter.
        chase_odds = 0.9, 0.2, 1.0;
        chase_fade = 0.85, 0.5, 1.0;
        /// The cost in pellets of each turn that our hunt will take.
        hunt_cost = 1.4, 0.0, 3.0;
        /// What is left of either chance if the hunter must switch first.
        switch_trap = 0.8, 0.0, 1.0;
        /// What is left of it if the hunter has not seen its prey: an enemy, and ours.
        blind_threat = 0.75, 0.0, 1.0;
        blind_hunt = 0.5, 0.0, 1.0;
        /// How sharply an enemy that sees our pac plays a fight.
        sharpness = 13.0, 1.0, 20.0;
        /// The pellets that our pac, and an enemy in sight, is taken to give up for a stride that is e times less usual.
        own_habit = 1.1, 0.0, 3.0;
        their_habit = 1.5, 0.0, 5.0;
        /// The chance that an enemy in sight guesses our stride, and makes its best answer.
        paranoia = 0.06, 0.0, 0.5;
        /// What is left of its knowledge of our pac after a turn out of sight.
        awareness = 0.6, 0.0, 0.95;
        /// The cost in pellets of being blocked, and of trying the same cell again, for each bump so far.
        block_cost = 0.15, 0.0, 3.0;
        bump_cost = 0.25, 0.05, 2.0;
        /// The bonus for the stride drawn from our mixed strategy in a guessing game, as a part of what a wrong guess costs.
        resolve = 0.08, 0.0, 0.5;
        /// The bonus in pellets for `SPEED`. A route that boosts in the next turn scores almost as much
        /// as one that boosts now, so without it a pac keeps putting that off.
        boost_bonus = 1.3, 0.0, 4.0;
        /// The bonus in pellets for a switch, whose surprise no route counts.
        switch_bonus = 1.1, -2.0, 4.0;
    }
}

/// The worth in pellets of losing a pac, and of killing one.
#[derive(Clone, Copy)]
pub(crate) struct Stakes {
    pub death: f32,
    pub kill: f32,
}

impl Stakes {
    /// A team eats in proportion to its size, so a death shifts the shares of what is left.
    pub fn new(belief: &Belief, parameters: &FightParameters) -> Stakes {
        let ours = belief.view.ours.iter().filter(|pac| pac.alive).count().max(1) as f32;
        let (theirs, left) = (belief.enemy_count().max(1.0), belief.points_left);
        let swing = 2.0 * left / ((ours + theirs) * (ours + theirs - 1.0));
        Stakes {
            death: parameters.life_floor + parameters.life * swing * theirs,
            kill: parameters.life_floor + parameters.bounty * swing * ours,
        }
    }
}
