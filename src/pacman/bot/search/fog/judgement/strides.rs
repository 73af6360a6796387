//! The features of one stride of one of our pacs.

use super::heads::STRIDE_FEATURES;
use crate::pacman::bot::search::fog::belief::Belief;
use crate::pacman::bot::search::fog::habits::OUR_LANE;
use crate::pacman::bot::search::fog::stride::Stride;
use crate::pacman::bot::search::fog::suspects::Suspect;
use crate::pacman::bot::search::fog::terrain::Terrain;
use crate::pacman::rules::{Cell, Pac};

pub(crate) type StrideFeatures = [f32; STRIDE_FEATURES];

/// A pac counts as near by how much closer it is than this.
const NEAR: u8 = 8;
/// More than this is the appeal of a super pellet, which the routes price well.
const MAX_APPEAL: f32 = 10.0;

pub(crate) fn stride_features(
    terrain: &Terrain,
    belief: &Belief,
    suspects: &[Suspect],
    id: usize,
    stride: &Stride,
) -> StrideFeatures {
    let (pac, end) = (stride.after(), stride.end());
    let nearness = |cell: Cell| f32::from(NEAR.saturating_sub(terrain.distance(end, cell))) / 4.0;
    // By the enemy's type.
    let [mut near, mut revealed, mut oncoming, mut cornered, mut contested] = [[0.0; 3]; 5];
    for suspect in suspects {
        let Pac { cell, kind, .. } = suspect.walker.pac;
        let presence = suspect.chance * nearness(cell);
        near[kind.index()] += presence;
        let is_oncoming =
            terrain.distance(end, suspect.walker.came_from) > terrain.distance(end, cell);
        oncoming[kind.index()] += presence * f32::from(is_oncoming);
        cornered[kind.index()] += presence * f32::from(terrain.pocket(cell).depth > 0);
        let is_in_reach = terrain.maze.distance(end, cell) <= suspect.walker.pac.reach();
        contested[kind.index()] += suspect.chance * f32::from(is_oncoming && is_in_reach);
        revealed[kind.index()] += suspect.chance * f32::from(terrain.sight(end).contains(cell));
    }
    let [twin, hunter, prey] = pac.kind.relations();
    let [boosts, switches] = stride.ability_flags();
    let steps = stride.path().len();
    let is_pocketed = f32::from(terrain.pocket(end).depth > 0);
    let is_blind = f32::from(!terrain.sight(stride.pac.cell).contains(end));
    let doubt = |cell: usize| belief.pellet_posterior[cell] * (1.0 - belief.pellet_posterior[cell]);
    let teammates = belief.view.living().filter(|other| other.cell != stride.pac.cell);
    let company: f32 = teammates.map(|other| nearness(other.cell)).sum();
    // The most food that lies ahead of a pac.
    let appeal = |cell: Cell, back: Cell| {
        let appeals = terrain.exits(cell).iter();
        let appeals = appeals.map(|exit| belief.habits.appeal(OUR_LANE, exit, exit.to == back));
        appeals.fold(0.0, f32::max).min(MAX_APPEAL)
    };
    let appeal_now = appeal(stride.pac.cell, stride.pac.cell);
    let is_boosted = f32::from(pac.is_boosted());
    // A route does not show what a standoff is for: it holds the way to the food behind the pac.
    let (own, [our_score, their_score]) = (&belief.own[id], belief.view.scores.map(|it| it as f32));
    let insists = f32::from(own.bumps > 0 && stride.path().contains(&own.denied));
    let lead = (4.0 * (our_score - their_score) / (belief.points_left + 8.0)).clamp(-1.0, 1.0);
    [
        boosts,
        switches,
        f32::from(steps == 0 && stride.ability.is_none()),
        f32::from(steps == 1 && stride.pac.is_boosted()),
        f32::from(stride.path().first() == Some(&own.came_from)),
        2.0 * near[hunter],
        2.0 * near[prey],
        near[twin],
        2.0 * boosts * near[hunter],
        2.0 * boosts * near[prey],
        2.0 * boosts * near[twin],
        boosts * is_pocketed,
        boosts * f32::from(own.unseen_for == 0),
        switches * near[prey],
        2.0 * f32::from(!pac.is_boosted()) * f32::from(pac.cooldown > 1) * near[hunter],
        2.0 * is_pocketed * near[hunter],
        3.0 * is_blind * near[hunter],
        3.0 * is_blind * near[prey],
        2.0 * revealed[hunter],
        2.0 * revealed[prey],
        terrain.sight(end).iter().map(doubt).sum(),
        company,
        stride.path().iter().map(|cell| 0.7 * belief.pellet_posterior[cell.index()]).sum(),
        0.5 * (appeal(end, stride.last_vacated().unwrap_or(end)) - appeal_now),
        0.15 * steps as f32 * (appeal_now - 4.0),
        is_boosted * near[hunter],
        is_boosted * near[prey],
        f32::from(pac.is_ready()) * near[twin],
        oncoming[twin],
        2.0 * oncoming[prey],
        2.0 * cornered[prey],
        2.0 * insists,
        0.4 * insists * (appeal(stride.pac.cell, own.denied) - 4.0),
        insists * company,
        2.0 * insists * near[hunter],
        2.0 * insists * lead,
        2.0 * contested[twin],
        0.4 * contested[twin] * (appeal(stride.pac.cell, stride.steps[0]) - 4.0),
    ]
}
