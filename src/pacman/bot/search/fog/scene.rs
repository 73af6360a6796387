//! What the bot knows and thinks before it weighs any move.

use super::belief::Belief;
use super::judgement::Judgement;
use super::parameters::Parameters;
use super::suspects::{Suspect, RANGE};
use super::terrain::Terrain;
use crate::pacman::rules::Cell;

pub(crate) struct Scene {
    pub terrain: Terrain,
    pub belief: Belief,
    /// Likeliest first.
    pub suspects: Vec<Suspect>,
    pub judgement: Judgement,
    pub parameters: Parameters,
    pub stakes: Stakes,
}

impl Scene {
    pub fn suspects_near(&self, cell: Cell) -> impl Iterator<Item = &Suspect> {
        let distances = self.terrain.distances(cell);
        self.suspects.iter().filter(|it| distances[it.walker.pac.cell.index()] <= RANGE)
    }
}

/// The worth in pellets of losing a pac, and of killing one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stakes {
    pub death: f32,
    pub kill: f32,
}

impl Stakes {
    /// A team eats in proportion to its size, so a death shifts the shares of what is left.
    pub fn new(belief: &Belief, parameters: &Parameters) -> Stakes {
        let ours = belief.view.living().count().max(1) as f32;
        let (theirs, left) = (belief.enemy_count().max(1.0), belief.points_left);
        let swing = 2.0 * left / ((ours + theirs) * (ours + theirs - 1.0));
        Stakes {
            death: parameters.life_floor + parameters.life * swing * theirs,
            kill: parameters.life_floor + parameters.bounty * swing * ours,
        }
    }

    /// The mean of the two.
    pub fn life(&self) -> f32 {
        0.5 * (self.death + self.kill)
    }
}
