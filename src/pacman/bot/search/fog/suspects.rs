//! The states that the enemies near our pacs may be in.

use super::belief::{Belief, Particle};
use super::habits::Walker;
use super::terrain::Terrain;
use crate::pacman::rules::{Cell, Pac, TEAM};
use arrayvec::ArrayVec;

/// Pacs farther apart than this are no danger to each other yet.
pub(crate) const RANGE: u8 = 9;
/// A particle under this part of a negligible chance is not worth merging with others.
const MIN_MERGED_SHARE: f32 = 0.125;
/// The most states of one enemy that are told apart.
const MAX_STATES: usize = 96;

/// A state that an enemy may be in.
#[derive(Clone, Copy)]
pub(crate) struct Suspect {
    pub enemy: usize,
    pub walker: Walker,
    pub chance: f32,
    /// The likeliest of the enemy's particles in this state.
    pub particle: usize,
}

pub(crate) struct Suspects {
    /// Likeliest first.
    all: ArrayVec<Suspect, { TEAM * MAX_STATES }>,
    scratch: Vec<Suspect>,
}

impl Suspects {
    /// `particles` is the most that one enemy has.
    pub fn new(particles: usize) -> Suspects {
        Suspects { all: ArrayVec::new(), scratch: Vec::with_capacity(particles) }
    }

    pub fn all(&self) -> &[Suspect] {
        &self.all
    }

    /// Those in range of a cell.
    pub fn near<'a>(
        &'a self,
        terrain: &'a Terrain,
        cell: Cell,
    ) -> impl Iterator<Item = &'a Suspect> {
        self.all.iter().filter(move |it| terrain.distance(cell, it.walker.pac.cell) <= RANGE)
    }

    /// States that are less likely than `negligible` are passed over.
    pub fn refresh(&mut self, terrain: &Terrain, belief: &Belief, negligible: f32) {
        let is_near = |pac: &Pac| {
            belief.view.living().any(|own| terrain.distance(own.cell, pac.cell) <= RANGE)
        };
        self.all.clear();
        for enemy in 0..TEAM {
            self.add(enemy, belief.particles(enemy), is_near, negligible);
        }
        self.all.sort_unstable_by(likeliest_first);
    }

    /// Merges an enemy's particles by state, and keeps the likeliest states.
    fn add(
        &mut self,
        enemy: usize,
        particles: &[Particle],
        is_near: impl Fn(&Pac) -> bool,
        negligible: f32,
    ) {
        let least_weight = negligible * MIN_MERGED_SHARE;
        let states = &mut self.scratch;
        states.clear();
        for (particle, &Particle { walker, weight, .. }) in particles.iter().enumerate() {
            if weight >= least_weight && walker.pac.alive && is_near(&walker.pac) {
                states.push(Suspect { enemy, walker, chance: weight, particle });
            }
        }
        states.sort_unstable_by(|a, b| a.walker.cmp(&b.walker).then_with(|| likeliest_first(a, b)));
        states.dedup_by(|next, kept| {
            let is_same = next.walker == kept.walker;
            if is_same {
                kept.chance += next.chance;
            }
            is_same
        });
        states.retain(|state| state.chance >= negligible);
        states.sort_unstable_by(likeliest_first);
        self.all.extend(states.iter().take(MAX_STATES).copied());
    }
}

/// No two compare as equal, so the order is the same under any compiler's sort.
fn likeliest_first(a: &Suspect, b: &Suspect) -> std::cmp::Ordering {
    b.chance.total_cmp(&a.chance).then((a.enemy, a.particle).cmp(&(b.enemy, b.particle)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pacman::rules::Kind;

    #[test]
    fn the_likeliest_states_are_kept_wherever_their_particles_stand() {
        let particle = |cell: usize, weight: f32| {
            let walker = Walker::new(Pac::new(Cell::new(cell), Kind::Rock));
            Particle { walker, weight, ..Particle::default() }
        };
        let mut particles = Vec::from_iter((0..200).map(|cell| particle(cell, 0.002)));
        particles.extend([particle(300, 0.25), particle(300, 0.35)]);
        let mut suspects = Suspects::new(particles.len());
        suspects.add(0, &particles, |_| true, 0.001);
        let likeliest = suspects.all()[0];
        assert_eq!(suspects.all().len(), MAX_STATES);
        assert_eq!(
            (likeliest.walker.pac.cell, likeliest.chance, likeliest.particle),
            (Cell::new(300), 0.6, 201)
        );
    }
}
