//! The numbers that the habits start from. The fitted `Tendencies` correct them.

use crate::common::parameters;

parameters! {
    /// The model of an enemy's moves.
    HabitParameters in [3, 4] {
        /// What is left of a pellet's appeal one step farther away.
        appeal_fade = 0.89, 0.6, 0.97;
        /// The appeal of a way with no food; more makes the choice of way less certain.
        appeal_floor = 0.6, 0.05, 4.0;
        /// The odds of a way are its appeal to this power.
        appeal_power: u32 = 4, 1, 10;
        /// What is left of the appeal beyond a corridor that the pac has already walked.
        retread = 1.05, 0.2, 1.5;
        /// The odds of turning back, against going on.
        turn_back = 0.095, 0.005, 1.0;
        /// The chance that a pac that is ready uses `SPEED`.
        boost_odds = 0.83, 0.3, 0.97;
        /// The chance that a pac that is ready makes each of its two switches.
        switch_odds = 0.008, 0.0005, 0.015;
        /// The odds that a pac switches to beat a hunter that it sees in reach.
        parry_odds = 0.1, 0.01, 2.0;
        /// The chance that a pac stands still.
        stall_odds = 0.005, 0.001, 0.2;
        /// The chance that a pac takes one step where two are possible.
        half_step_odds = 0.012, 0.005, 0.3;
        /// The odds that an enemy stays in reach of a hunter of ours that it sees.
        flight = 0.03, 0.002, 1.0;
        /// The odds that an enemy stays in reach of a hunter of ours that it does not see.
        blind_flight = 0.7, 0.05, 1.0;
        /// The odds that an enemy closes on a pac of ours that it beats.
        pursuit = 1.25, 0.5, 5.0;
    }
}
