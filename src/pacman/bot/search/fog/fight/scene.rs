//! What all the fights of one turn share.

use super::stakes::Stakes;
use crate::pacman::bot::search::fog::belief::Belief;
use crate::pacman::bot::search::fog::judgement::Judgement;
use crate::pacman::bot::search::fog::parameters::Parameters;
use crate::pacman::bot::search::fog::suspects::Suspects;
use crate::pacman::bot::search::fog::terrain::Terrain;

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub terrain: &'a Terrain,
    pub belief: &'a Belief,
    pub suspects: &'a Suspects,
    pub judgement: &'a Judgement,
    pub parameters: &'a Parameters,
    pub stakes: Stakes,
}
