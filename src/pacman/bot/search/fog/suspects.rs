//! The states that the enemies near our pacs may be in.

use super::belief::{Belief, Particle};
use super::habits::Walker;
use super::terrain::Terrain;
use crate::pacman::rules::TEAM;

/// Pacs farther apart than this are no danger to each other yet.
pub(crate) const RANGE: u8 = 9;
/// A particle under this part of a negligible chance is not worth merging with others.
const MIN_MERGED_SHARE: f32 = 0.125;
/// The most states that are told apart.
const MAX_STATES: usize = 256;

/// A state that an enemy may be in.
#[derive(Clone, Copy)]
pub(crate) struct Suspect {
    pub enemy: usize,
    pub walker: Walker,
    pub chance: f32,
    /// The likeliest of the enemy's particles in this state.
    pub particle: usize,
}

/// Likeliest first. States that are less likely than `negligible` are passed over.
pub(crate) fn suspects(terrain: &Terrain, belief: &Belief, negligible: f32) -> Vec<Suspect> {
    let mut states = Vec::with_capacity(TEAM * belief.capacity);
    for enemy in 0..TEAM {
        for (particle, &Particle { walker, weight, .. }) in (0..).zip(belief.particles(enemy)) {
            let distances = terrain.distances(walker.pac.cell);
            let is_near = || belief.view.living().any(|own| distances[own.cell.index()] <= RANGE);
            if weight >= negligible * MIN_MERGED_SHARE && walker.pac.alive && is_near() {
                states.push(Suspect { enemy, walker, chance: weight, particle });
            }
        }
    }
    likeliest_states(states, negligible)
}

/// Merges the particles by state.
fn likeliest_states(mut states: Vec<Suspect>, negligible: f32) -> Vec<Suspect> {
    let state = |suspect: &Suspect| (suspect.enemy, suspect.walker);
    states.sort_unstable_by(|a, b| state(a).cmp(&state(b)).then_with(|| likeliest_first(a, b)));
    states.dedup_by(|next, kept| {
        let is_same = state(next) == state(kept);
        if is_same {
            kept.chance += next.chance;
        }
        is_same
    });
    states.retain(|state| state.chance >= negligible);
    states.sort_unstable_by(likeliest_first);
    states.truncate(MAX_STATES);
    states
}

/// No two compare as equal, so the order is the same under any compiler's sort.
fn likeliest_first(a: &Suspect, b: &Suspect) -> std::cmp::Ordering {
    b.chance.total_cmp(&a.chance).then((a.enemy, a.particle).cmp(&(b.enemy, b.particle)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pacman::rules::{Cell, Kind, Pac};

    #[test]
    fn the_likeliest_states_are_kept_wherever_their_particles_stand() {
        let particles = (0..300).map(|cell| (cell, 0.001)).chain([(300, 0.25), (300, 0.35)]);
        let states = particles.enumerate().map(|(particle, (cell, chance))| {
            let walker = Walker::new(Pac::new(Cell::new(cell), Kind::Rock));
            Suspect { enemy: 0, walker, chance, particle }
        });
        let kept = likeliest_states(states.collect(), 0.001);
        assert_eq!((kept.len(), kept[0].chance, kept[0].particle), (MAX_STATES, 0.6, 301));
    }
}
