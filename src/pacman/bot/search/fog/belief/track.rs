//! A particle filter of what one enemy has done since it was last seen.

use super::evidence::{Clues, Evidence, MAX_CLUES};
use crate::common::{bits, Rng};
use crate::pacman::bot::search::fog::habits::{Traits, Walker};
use crate::pacman::bot::search::fog::terrain::Field;
use crate::pacman::rules::{Cell, CellSet, ARENA_CELLS};

/// The likelihood of a mismatch: a particle whose trail turns out to hold a pellet.
const SLIP: f32 = 0.0004;
/// How far the particles are believed about the pellets that they eat.
pub(super) const TRAIL_TRUST: f32 = 0.985;

/// One story of an enemy's moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Particle {
    pub walker: Walker,
    /// The cells that it entered.
    pub trail: CellSet,
    pub weight: f32,
    /// How much more often it showed each trait than the habits expected.
    pub surprises: Traits,
}

/// A particle carried one turn further. Most are dropped, so the trail is not copied yet.
#[derive(Clone, Copy)]
pub(crate) struct Branch {
    pub parent: u32,
    pub walker: Walker,
    pub entered: [Option<Cell>; 2],
    pub weight: f32,
    pub surprises: Traits,
    pub clues: Clues,
    /// The chances that it ate no, one and two ordinary pellets in this turn.
    pub pellets_eaten: [f32; 3],
    /// The chance that this stride was made at random.
    pub chance_of_random: f32,
}

impl Branch {
    /// A particle before this turn's move, weighed against what the evidence says of its trail.
    pub fn unmoved(parent: usize, particle: &Particle, evidence: &Evidence) -> Branch {
        let Particle { walker, trail, weight, surprises } = *particle;
        let is_consistent = (trail & evidence.untouched).is_empty();
        Branch {
            parent: parent as u32,
            walker,
            entered: [None; 2],
            weight: weight * if is_consistent { 1.0 } else { SLIP },
            surprises,
            clues: evidence.explained_by(&trail),
            pellets_eaten: [1.0, 0.0, 0.0],
            chance_of_random: 0.0,
        }
    }
}

/// Rival stories of one stretch of an enemy's game. Their weights sum to 1.
pub(crate) struct Track {
    pub particles: Vec<Particle>,
    pub branches: Vec<Branch>,
    /// The chance that the enemy entered each cell.
    pub visit_chance: Field<f32>,
    spare: Vec<Particle>,
}

impl Track {
    pub fn new() -> Track {
        Track {
            particles: Vec::new(),
            branches: Vec::new(),
            visit_chance: [0.0; ARENA_CELLS],
            spare: Vec::new(),
        }
    }

    /// Starts again from an enemy that is known exactly.
    pub fn restart(&mut self, walker: Walker) {
        self.particles.clear();
        if walker.pac.alive {
            self.particles.push(Particle { walker, weight: 1.0, ..Particle::default() });
        }
        self.visit_chance.fill(0.0);
    }

    /// Carries each particle on unchanged, for a stretch that is over.
    pub fn hold(&mut self, evidence: &Evidence) {
        self.branches.clear();
        let particles = self.particles.iter().enumerate();
        self.branches.extend(particles.map(|(parent, it)| Branch::unmoved(parent, it, evidence)));
    }

    pub fn mass(&self) -> f32 {
        self.branches.iter().map(|branch| branch.weight).sum()
    }

    pub fn normalise(&mut self) {
        let scale = 1.0 / self.mass().max(f32::MIN_POSITIVE);
        self.branches.iter_mut().for_each(|branch| branch.weight *= scale);
    }

    /// The chance that this track accounts for each clue.
    pub fn explanations(&self) -> [f32; MAX_CLUES] {
        let mut chances = [0.0; MAX_CLUES];
        for branch in &self.branches {
            bits(branch.clues).for_each(|clue| chances[clue] += branch.weight);
        }
        chances
    }

    /// Multiplies each branch by the factors of the clues that it accounts for.
    pub fn credit(&mut self, factors: &[f32; MAX_CLUES]) {
        /// Keeps a product of many factors finite.
        const MOST: f32 = 1e12;
        for branch in &mut self.branches {
            let factors = bits(branch.clues).map(|clue| factors[clue]);
            branch.weight *= factors.fold(1.0, |product, factor| MOST.min(product * factor));
        }
        self.normalise();
    }

    /// Turns at most `capacity` branches into the new particles. A branch is kept by the square
    /// root of its weight, without bias, so that unlikely stories live on for the day of a
    /// surprise.
    pub fn resample(&mut self, capacity: usize, untouched: &CellSet, rng: &mut Rng) {
        let roots = self.branches.iter().map(|branch| branch.weight.sqrt());
        let spacing = roots.sum::<f32>() / capacity as f32;
        let (mut credit, mut total) = (rng.unit(), 0.0);
        self.spare.clear();
        for branch in self.branches.iter().filter(|branch| branch.weight > 0.0) {
            let chance = (branch.weight.sqrt() / spacing).min(1.0);
            credit += chance;
            if credit >= 1.0 {
                credit -= 1.0;
                let mut trail = self.particles[branch.parent as usize].trail;
                branch.entered.iter().flatten().for_each(|&cell| trail.insert(cell));
                self.spare.push(Particle {
                    walker: branch.walker,
                    trail: trail - *untouched,
                    weight: branch.weight / chance,
                    surprises: branch.surprises,
                });
                total += branch.weight / chance;
            }
        }
        std::mem::swap(&mut self.particles, &mut self.spare);
        self.particles.iter_mut().for_each(|particle| particle.weight /= total);
    }

    /// Adds up the trails over the cells that are still `in_doubt`.
    pub fn tally(&mut self, in_doubt: &CellSet) {
        self.visit_chance.fill(0.0);
        for particle in &self.particles {
            for cell in (particle.trail & *in_doubt).iter() {
                self.visit_chance[cell] += particle.weight;
            }
        }
    }

    /// The mean over the particles.
    pub fn surprises(&self) -> Traits {
        std::array::from_fn(|kind| {
            self.particles.iter().map(|it| it.weight * it.surprises[kind]).sum()
        })
    }

    /// How unsure the track is of the cells that the enemy entered.
    pub fn variance(&self) -> f32 {
        self.visit_chance.iter().map(|chance| chance * (1.0 - chance)).sum()
    }

    /// Lowers each pellet's probability by the chance that this enemy ate it.
    pub fn take_eaten_from(&self, pellets: &mut Field<f32>) {
        for (pellet, visit) in pellets.iter_mut().zip(&self.visit_chance) {
            *pellet *= 1.0 - TRAIL_TRUST * visit;
        }
    }
}

/// Visits `count` particles, evenly spaced by weight, starting `offset` of a space in.
pub(crate) fn systematic_sample(
    particles: &[Particle],
    count: usize,
    offset: f32,
) -> impl Iterator<Item = usize> + '_ {
    let (mut index, mut passed) = (0, 0.0);
    let samples = if particles.is_empty() { 0 } else { count };
    (0..samples).map(move |sample| {
        let mark = (sample as f32 + offset) / count as f32;
        while index + 1 < particles.len() && passed + particles[index].weight <= mark {
            passed += particles[index].weight;
            index += 1;
        }
        index
    })
}
