//! The numbers of the particle filter.

use crate::common::parameters;

parameters! {
    /// How evidence is weighed.
    BeliefParameters in [3, 4] {
        /// The likelihood of a mismatch: a particle whose trail turns out to hold a pellet.
        slip = 0.0004, 0.00001, 0.1;
        /// The weight of a move that no particle foresees.
        stray = 0.0001, 0.00001, 0.02;
        /// What is left of that weight a cell farther.
        stray_fade = 0.65, 0.2, 0.9;
        /// The chance that a missing pellet has a cause outside the particles.
        missing_doubt = 0.007, 0.001, 0.2;
        /// The chance that a bump, a death or a lost super pellet has a cause outside the
        /// particles.
        mishap_doubt = 0.004, 0.0001, 0.05;
        /// 1 counts a run of missing pellets as one clue; 0 counts each pellet.
        clue_overlap = 0.15, 0.0, 1.0;
        /// The likelihood that is left where a particle does not fit the rival's score.
        score_doubt = 0.003, 0.001, 0.5;
        /// The chance in a turn that a hidden pellet is eaten outside the particles.
        leak = 0.0005, 0.0, 0.03;
        /// How far the particles are believed about the pellets that they eat.
        trail_trust = 0.985, 0.7, 0.999;
        /// The first guess at the share of an enemy's strides that are made at random.
        whim = 0.01, 0.001, 0.2;
        /// How fast the game corrects that share of random strides.
        whim_learning = 0.15, 0.0, 0.6;
        /// The prior chance of league 3, where the dead are not listed.
        league_three = 0.2, 0.01, 1.0;
        /// What an enemy thinks is on a cell that we ate out of its sight.
        ghost_food = 0.2, 0.0, 1.0;
        /// How much an enemy leaves food to a teammate that is close to it.
        teamwork = 0.4, 0.0, 1.0;
        /// How much an enemy gives up food that is close to our pacs.
        rivalry = 0.6, -1.0, 1.0;
        /// The appeal to an enemy of a super pellet that it is nearest to.
        own_super_lure = 28.0, 2.0, 60.0;
        /// The appeal to an enemy of a super pellet that a teammate is nearer to.
        other_super_lure = 9.0, 0.0, 15.0;
    }
}
