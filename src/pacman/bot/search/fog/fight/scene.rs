//! What all the fights of one turn share.

use super::super::belief::Belief;
use super::super::judgement::Judgement;
use super::super::suspects::Suspects;
use super::super::terrain::Terrain;
use super::parameters::FightParameters;
use super::stakes::Stakes;

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub terrain: &'a Terrain,
    pub belief: &'a Belief,
    pub suspects: &'a Suspects,
    pub judgement: &'a Judgement,
    pub parameters: &'a FightParameters,
    pub stakes: Stakes,
}
