//! What each player sees.

use super::PacmanReferee;
use crate::pacman::rules::{CellSet, Observation};

impl PacmanReferee {
    /// The cells that a player sees.
    pub fn visible(&self, player: usize) -> CellSet {
        self.state.visible(&self.maze, player)
    }

    /// What a player is told in this turn.
    pub fn observation(&self, player: usize) -> Observation {
        let mut observation = self.state.observation(&self.maze, player);
        if !self.league.lists_the_dead() {
            observation.pacs.retain(|seen| seen.pac.alive);
        }
        observation
    }
}
