//! The numbers of the fights.

use crate::common::parameters;

parameters! {
    /// What fights are worth, and how well the two sides play them.
    FightParameters in [3, 4] {
        /// The worth of our pac, as a part of the swing that it makes in the shares of the food
        /// left.
        life = 2.16, 0.1, 3.0;
        /// The worth of an enemy, as a part of the same swing.
        bounty = 1.2, 0.1, 2.0;
        /// The worth of any pac on top of that, in pellets.
        life_floor = 1.05, 0.1, 6.0;
        /// The chance that a cornered prey dies.
        trap_odds = 0.95, 0.3, 1.0;
        /// What is left of that chance for each turn that the kill takes.
        trap_fade = 0.92, 0.7, 1.0;
        /// The chance that a prey dies that is slower than its hunter.
        chase_odds = 0.9, 0.2, 1.0;
        /// What is left of that chance for each turn that the chase takes.
        chase_fade = 0.85, 0.5, 1.0;
        /// The cost in pellets of each turn that our hunt will take.
        hunt_cost = 1.1, 0.0, 3.0;
        /// What is left of either chance if the hunter must switch first.
        switch_trap = 0.8, 0.0, 1.0;
        /// What is left of an enemy's chance to catch our pac if it has not seen it.
        blind_threat = 0.73, 0.0, 1.0;
        /// What is left of our chance to catch an enemy that we have not seen.
        blind_hunt = 0.46, 0.0, 1.0;
        /// How sharply an enemy that sees our pac plays a fight.
        sharpness = 13.0, 1.0, 20.0;
        /// The pellets that our pac is taken to give up for a stride that is e times less usual.
        own_habit = 1.1, 0.0, 3.0;
        /// The pellets that an enemy in sight is taken to give up for such a stride.
        their_habit = 1.5, 0.0, 5.0;
        /// The chance that an enemy that sees our pac guesses our stride, and makes its best
        /// answer.
        paranoia = 0.05, 0.0, 0.5;
        /// The share of rivals that go for any prey in reach, whatever the risk.
        aggression = 0.15, 0.0, 1.0;
        /// The pellets by which a stride is worse if our mixed strategy plays it e times less
        /// often.
        fight_temperature = 0.5, 0.1, 3.0;
        /// What is left of an enemy's knowledge of our pac after a turn out of sight.
        awareness = 0.6, 0.0, 0.95;
        /// The cost in pellets of being blocked.
        block_cost = 0.2, 0.0, 3.0;
        /// The cost in pellets of trying the same cell again, for each bump so far.
        bump_cost = 0.25, 0.05, 2.0;
        /// The bonus for the stride drawn from our mixed strategy in a guessing game, as a part of
        /// what a wrong guess costs.
        resolve = 0.08, 0.0, 0.5;
        /// The bonus in pellets for `SPEED`. A route that boosts in the next turn scores almost as
        /// much as one that boosts now, so without it a pac keeps putting that off.
        boost_bonus = 1.57, 0.0, 4.0;
        /// The bonus in pellets for a switch, whose surprise no route counts.
        switch_bonus = 0.32, -2.0, 4.0;
    }
}
