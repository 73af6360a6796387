//! The features of a pac's stride that have nothing to do with where our pacs are.

use super::situation::{Lanes, Situation};
use super::tendencies::DEEDS;
use super::walker::Walker;
use crate::pacman::bot::search::fog::stride::Stride;
use crate::pacman::bot::search::fog::terrain::{Field, Terrain};
use crate::pacman::rules::CellSet;

/// `food` has the worth of each cell's pellet, leaving aside the enemy's `trail`.
#[inline(always)]
pub(super) fn deeds(
    terrain: &Terrain,
    situation: &Situation,
    food: &Field<Lanes>,
    id: usize,
    walker: &Walker,
    trail: &CellSet,
    stride: &Stride,
) -> [f32; DEEDS] {
    let (Walker { pac, came_from, holds_back }, path) = (*walker, stride.path());
    let (early, [boosts, switches]) = (situation.share_left, stride.ability_flags());
    let turns_back = f32::from(path.first() == Some(&came_from));
    let is_half_step = f32::from(path.len() == 1 && pac.is_boosted());
    let ways_on = terrain.exits(stride.end()).len();
    let is_echo = f32::from(situation.echoes.get(id) == Some(&Some(*stride)));
    let (mut bites, mut retreads) = (0.0, 0.0);
    for &cell in path {
        if trail.contains(cell) {
            retreads += 1.0;
        } else {
            bites += food[cell.index()][id].min(1.0);
        }
    }
    [
        boosts,
        boosts * early,
        boosts * f32::from(holds_back),
        boosts * f32::from(situation.is_start),
        boosts * situation.stake,
        boosts * f32::from(terrain.pocket(pac.cell).depth > 0),
        switches,
        switches * early,
        switches * f32::from(holds_back),
        switches * f32::from(situation.is_start),
        switches * situation.stake,
        f32::from(path.is_empty()) - boosts - switches,
        is_half_step,
        is_half_step * f32::from(ways_on > 2),
        is_half_step * f32::from(ways_on == 1),
        turns_back * early,
        turns_back * f32::from(terrain.exits(pac.cell).len() > 2),
        turns_back * f32::from(pac.is_boosted()),
        bites,
        bites * f32::from(pac.is_ready()),
        retreads,
        is_echo,
        is_echo * early * early,
    ]
}
