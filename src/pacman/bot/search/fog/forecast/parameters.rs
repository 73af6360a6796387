//! The numbers of the forecast's prices.

use crate::common::parameters;

parameters! {
    /// What pellets and meetings in the turns to come are worth.
    ForecastParameters in [3, 4] {
        /// What is left of a pellet's worth a turn later.
        discount = 0.963, 0.75, 0.99;
        /// The worth of a super pellet, in ordinary ones.
        super_worth = 10.8, 4.0, 20.0;
        /// The worth of keeping a pellet from the rival, against that of eating it.
        spite = 1.57, 0.0, 2.0;
        /// How far the forecast is believed about the pellets that the enemies will take.
        forecast_trust = 0.997, 0.3, 1.0;
        /// The part of a life that crossing the path of a hunter costs.
        hunter_path = 0.63, 0.0, 1.0;
        /// The part of a life that crossing the path of a prey gains.
        prey_path = 0.41, 0.0, 1.0;
        /// The cost in pellets of crossing the path of an enemy of the same type.
        twin_path = 0.63, 0.0, 3.0;
        /// The part of a life that a hunter at the mouth of our dead end costs.
        cornered = 0.05, 0.0, 0.6;
        /// The part of a life that a helpless prey in a dead end gains.
        cornering = 0.18, 0.0, 0.8;
        /// What is left of a meeting's weight a turn later.
        meeting_fade = 0.85, 0.4, 0.98;
        /// How much a meeting counts if the two come along one line, in sight of each other.
        open_meeting = 0.12, 0.0, 1.0;
        /// How much it counts if they miss each other by a turn.
        near_miss = 0.26, 0.0, 1.0;
        /// How much less it counts with an enemy that is in sight now.
        forewarned = 0.56, 0.0, 1.0;
        /// How much less a pellet is worth in a dead end, where it is slow food for the rival too.
        dead_end_cut = 0.21, 0.0, 0.7;
        /// How much more it is worth on a junction, which the rival's routes all need.
        junction_bonus = 0.42, -0.5, 0.8;
    }
}
