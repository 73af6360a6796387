//! The features of one stride of one of our pacs.

use super::super::belief::Belief;
use super::super::stride::Stride;
use super::super::suspects::Suspects;
use super::super::terrain::Terrain;
use super::heads::STRIDE_FEATURES;
use crate::pacman::rules::{Cell, Order, Pac};

pub(crate) type StrideFeatures = [f32; STRIDE_FEATURES];

/// A pac counts as near by how much closer it is than this.
const NEAR: u8 = 8;

pub(crate) fn stride_features(
    terrain: &Terrain,
    belief: &Belief,
    suspects: &Suspects,
    id: usize,
    stride: &Stride,
) -> StrideFeatures {
    let (pac, end) = (stride.after(), stride.end());
    let nearness = |cell: Cell| f32::from(NEAR.saturating_sub(terrain.distance(end, cell))) / 4.0;
    // By the enemy's type.
    let (mut near, mut revealed) = ([0.0; 3], [0.0; 3]);
    for suspect in suspects.all() {
        let Pac { cell, kind, .. } = suspect.walker.pac;
        near[kind.index()] += suspect.chance * nearness(cell);
        revealed[kind.index()] += suspect.chance * f32::from(terrain.sight(end).contains(cell));
    }
    let [twin, hunter, prey] = pac.kind.relations();
    let boosts = f32::from(stride.ability == Some(Order::Speed));
    let switches = f32::from(matches!(stride.ability, Some(Order::Switch(_))));
    let steps = stride.path().len();
    let is_pocketed = f32::from(terrain.pocket(end).depth > 0);
    let is_blind = f32::from(!terrain.sight(stride.pac.cell).contains(end));
    let doubt = |cell: usize| belief.pellet_posterior[cell] * (1.0 - belief.pellet_posterior[cell]);
    let teammates = belief.view.living().filter(|other| other.cell != stride.pac.cell);
    [
        boosts,
        switches,
        f32::from(steps == 0 && stride.ability.is_none()),
        f32::from(steps == 1 && stride.pac.is_boosted()),
        f32::from(stride.path().first() == Some(&belief.own[id].came_from)),
        2.0 * near[hunter],
        2.0 * near[prey],
        near[twin],
        2.0 * boosts * near[hunter],
        2.0 * boosts * near[prey],
        2.0 * boosts * near[twin],
        boosts * is_pocketed,
        boosts * f32::from(belief.own[id].unseen_for == 0),
        switches * near[prey],
        2.0 * f32::from(!pac.is_boosted()) * f32::from(pac.cooldown > 1) * near[hunter],
        2.0 * is_pocketed * near[hunter],
        3.0 * is_blind * near[hunter],
        3.0 * is_blind * near[prey],
        2.0 * revealed[hunter],
        2.0 * revealed[prey],
        terrain.sight(end).iter().map(doubt).sum(),
        teammates.map(|other| nearness(other.cell)).sum(),
    ]
}
