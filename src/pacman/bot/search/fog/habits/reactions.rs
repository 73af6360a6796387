//! How an enemy bends its habits near our pacs: it shuns its hunters, goes for its prey, and
//! switches to lie in wait.

use super::situation::Impression;
use super::tendencies::Tendencies;
use crate::pacman::bot::search::fog::kernels::dot;
use crate::pacman::bot::search::fog::stride::Stride;
use crate::pacman::bot::search::fog::terrain::Terrain;
use crate::pacman::rules::{Cell, Pac};

/// An enemy takes no heed of a pac of ours this far away.
pub(super) const HEEDED: u8 = 10;
/// Two pacs farther apart than this cannot meet in one turn.
pub(crate) const CONTACT: u8 = 4;

/// The log odds of a stride, for one of our pacs.
#[inline(always)]
pub(super) fn reaction(
    terrain: &Terrain,
    tendencies: &Tendencies,
    pac: &Pac,
    stride: &Stride,
    Impression { pac: ours, freshness }: &Impression,
) -> f32 {
    let nearness =
        |cell: Cell| f32::from(HEEDED.saturating_sub(terrain.distance(ours.cell, cell))) / 5.0;
    let (before, after) = (nearness(pac.cell), nearness(stride.end()));
    let [boosts, switches] = stride.ability_flags();
    let is_in_sight = f32::from(terrain.sight(pac.cell).contains(ours.cell));
    let is_in_reach = u16::from(terrain.distance(ours.cell, stride.end())) <= ours.reach();
    let approach = after * after - before * before;
    let features = [
        approach,
        approach * freshness,
        boosts * before,
        switches * before,
        is_in_sight * f32::from(is_in_reach),
        before * f32::from(!terrain.sight(pac.cell).contains(stride.end())),
    ];
    let relation = (3 + ours.kind.index() - pac.kind.index()) % 3;
    let is_exposed = ours.kind.beats(pac.kind) && is_in_reach;
    let (stays, is_stronger) = (is_exposed && switches == 0.0, stride.pac.kind.beats(ours.kind));
    let contact = [
        stays && *freshness >= 1.0,
        stays && *freshness < 1.0,
        is_stronger && is_exposed && is_in_sight > 0.0,
        is_stronger && approach > 0.0 && terrain.distance(ours.cell, pac.cell) <= CONTACT,
    ];
    let lies_in_wait = switches * before * f32::from(is_stronger);
    dot(&tendencies.reactions[relation], &features)
        + dot(&tendencies.contact, &contact.map(f32::from))
        + lies_in_wait * dot(&tendencies.ambush, &[1.0, f32::from(!ours.is_ready()), is_in_sight])
}
