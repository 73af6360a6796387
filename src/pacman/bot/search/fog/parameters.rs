//! What a competitor may turn. Every other price is a learnt weight, in `judgement/`.

use crate::common::parameters;

parameters! {
    /// The numbers of the fog planner.
    Parameters in [3, 4] {
        /// What is left of a pellet's worth a turn later.
        discount = 0.963, 0.75, 0.99;
        /// The number of cells in a route.
        route_cells: usize = 16, 8, 32;
        /// What is left of the worth of leftover food, a step farther from the end of a route.
        territory_fade = 0.88, 0.7, 0.97;
        /// The worth of our pac, as a part of the swing that it makes in the shares of the food
        /// left.
        life = 2.16, 0.1, 3.0;
        /// The worth of an enemy, as a part of the same swing.
        bounty = 1.2, 0.1, 2.0;
        /// The worth of any pac on top of that, in pellets.
        life_floor = 1.05, 0.1, 6.0;
        /// How much less a later meeting counts with an enemy that is in sight now.
        forewarned = 0.56, 0.0, 1.0;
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
        /// How much more an enemy minds its own death than it wants ours.
        caution = 1.0, 0.2, 3.0;
        /// The pellets that our pac is taken to give up for a stride that is e times less usual.
        own_habit = 1.1, 0.0, 3.0;
        /// The pellets that an enemy in sight is taken to give up for such a stride.
        their_habit = 1.5, 0.0, 5.0;
        /// The first guess at the chance that the rival goes for any prey in reach, whatever the
        /// risk.
        aggression = 0.15, 0.0, 1.0;
        /// How fast the game corrects what we expect of this rival's switches, waits and hunts.
        reading = 1.0, 0.0, 3.0;
        /// The pellets by which a stride is worse if our mixed strategy plays it e times less
        /// often.
        fight_temperature = 0.5, 0.1, 3.0;
        /// What is left of an enemy's knowledge of our pac after a turn out of sight.
        awareness = 0.6, 0.0, 0.95;
        /// The cost in pellets of trying the same cell again, for each bump so far.
        bump_cost = 0.25, 0.05, 2.0;
        /// The bonus for the stride drawn from our mixed strategy in a guessing game, as a part of
        /// what a wrong guess costs.
        resolve = 0.08, 0.0, 0.5;
        /// The later turns of fights that a millisecond of the budget solves.
        sequels = 100.0, 0.0, 1000.0;
        /// The particles for each enemy that a millisecond of the budget buys.
        hypotheses = 64.0, 1.0, 400.0;
        /// The sampled worlds of the forecast that a millisecond of the budget buys.
        worlds = 30.0, 1.0, 200.0;
    }
}
