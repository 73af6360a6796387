//! The numbers of the search that a user can set.

use crate::common::parameters;

parameters! {
    /// The numbers of the search. Those of the evaluation are fitted.
    Parameters {
        /// The exploration constant of the tree search in a crowd.
        curiosity = 0.045, 0.005, 0.3;
        /// How much a drone in a crowd prefers a small chance to none.
        hope = 0.3, 0.0, 1.0;
        /// The distance within which a drone in a crowd plans an answer to each action of another.
        heed: usize = 4, 0, 22;
        /// The share of their visits that a crowd's trees keep from one turn to the next.
        recall = 0.6, 0.0, 0.9;
        /// The distance within which a duel is solved as a simultaneous game.
        standoff_range = 2.0, 0.0, 8.0;
        /// How far to count on a rival giving way at a contested cell, once it has been seen to.
        trust = 0.8, 0.0, 1.0;
        /// A rival is not trusted to give way where that leaves us a chance above this.
        cornered = 0.9, 0.5, 1.0;
        /// The chance of coming first that the bot gives up to avoid a draw in a duel.
        contempt = 0.25, 0.0, 0.4;
        /// How far outside the window a duel prunes a position, in usual swings of the evaluation.
        margin = 1.0, 0.1, 10.0;
        /// The share of a position's own evaluation in its score, beside the duel's search below it.
        blend = 0.15, 0.0, 0.5;
    }
}
