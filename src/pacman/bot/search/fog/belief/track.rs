//! Weighted guesses at what one enemy has done since it was last seen.

use super::super::habits::Walker;
use super::super::terrain::Field;
use super::evidence::{Clues, Evidence, MAX_CLUES};
use crate::common::{bits, Rng};
use crate::pacman::rules::{Cell, CellSet, ARENA_CELLS};

/// One story of an enemy's moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hypothesis {
    pub walker: Walker,
    /// The cells that it entered.
    pub trail: CellSet,
    pub weight: f32,
}

/// A hypothesis carried one turn further. Most are dropped, so the trail is not copied yet.
#[derive(Clone, Copy)]
pub(crate) struct Branch {
    pub parent: u32,
    pub walker: Walker,
    pub entered: [Option<Cell>; 2],
    pub weight: f32,
    pub clues: Clues,
    /// The chances that it ate no, one and two ordinary pellets in this turn.
    pub bites: [f32; 3],
    /// The chance that this stride was made at random.
    pub whim: f32,
}

impl Branch {
    /// A hypothesis before this turn's move, weighed against what the evidence says of its trail.
    pub fn unmoved(parent: usize, hypothesis: &Hypothesis, evidence: &Evidence, slip: f32) -> Branch {
        let Hypothesis { walker, trail, weight } = *hypothesis;
        Branch {
            parent: parent as u32,
            walker,
            entered: [None; 2],
            weight: weight * if (trail & evidence.untouched).is_empty() { 1.0 } else { slip },
            clues: evidence.explained_by(&trail),
            bites: [1.0, 0.0, 0.0],
            whim: 0.0,
        }
    }
}

/// Rival stories of one stretch of an enemy's game. Their weights sum to 1.
pub(crate) struct Track {
    pub hypotheses: Vec<Hypothesis>,
    pub branches: Vec<Branch>,
    /// The chance that the enemy entered each cell.
    pub passage: Field<f32>,
    spare: Vec<Hypothesis>,
}

impl Track {
    pub fn new() -> Track {
        Track { hypotheses: Vec::new(), branches: Vec::new(), passage: [0.0; ARENA_CELLS], spare: Vec::new() }
    }

    /// Starts again from an enemy that is known exactly.
    pub fn restart(&mut self, walker: Walker) {
        self.hypotheses.clear();
        self.hypotheses.extend(walker.pac.alive.then_some(Hypothesis { walker, trail: CellSet::EMPTY, weight: 1.0 }));
        self.passage.fill(0.0);
    }

    /// Carries each hypothesis on unchanged, for a stretch that is over.
    pub fn hold(&mut self, evidence: &Evidence, slip: f32) {
        self.branches.clear();
        for (parent, hypothesis) in self.hypotheses.iter().enumerate() {
            self.branches.push(Branch::unmoved(parent, hypothesis, evidence, slip));
        }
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
            branch.weight *= bits(branch.clues).fold(1.0, |product, clue| MOST.min(product * factors[clue]));
        }
        self.normalise();
    }

    /// Turns at most `capacity` branches into the new hypotheses. A branch is kept by the square
    /// root of its weight, without bias, so that unlikely stories live on for the day of a surprise.
    pub fn select(&mut self, capacity: usize, untouched: &CellSet, rng: &mut Rng) {
        let spacing = self.branches.iter().map(|branch| branch.weight.sqrt()).sum::<f32>() / capacity as f32;
        let (mut credit, mut total) = (rng.unit(), 0.0);
        self.spare.clear();
        for branch in self.branches.iter().filter(|branch| branch.weight > 0.0) {
            let chance = (branch.weight.sqrt() / spacing).min(1.0);
            credit += chance;
            if credit >= 1.0 {
                credit -= 1.0;
                let mut trail = self.hypotheses[branch.parent as usize].trail;
                branch.entered.iter().flatten().for_each(|&cell| trail.insert(cell));
                self.spare.push(Hypothesis {
                    walker: branch.walker,
                    trail: trail - *untouched,
                    weight: branch.weight / chance,
                });
                total += branch.weight / chance;
            }
        }
        std::mem::swap(&mut self.hypotheses, &mut self.spare);
        self.hypotheses.iter_mut().for_each(|hypothesis| hypothesis.weight /= total);
    }

    /// Adds up the trails over the cells that are still `in_doubt`.
    pub fn tally(&mut self, in_doubt: &CellSet) {
        self.passage.fill(0.0);
        for hypothesis in &self.hypotheses {
            (hypothesis.trail & *in_doubt).iter().for_each(|cell| self.passage[cell] += hypothesis.weight);
        }
    }
}

/// Visits `count` hypotheses, evenly spaced by weight, starting `offset` of a space in.
pub(crate) fn spread(hypotheses: &[Hypothesis], count: usize, offset: f32) -> impl Iterator<Item = usize> + '_ {
    let (mut index, mut passed) = (0, 0.0);
    (0..count * usize::from(!hypotheses.is_empty())).map(move |sample| {
        let mark = (sample as f32 + offset) / count as f32;
        while index + 1 < hypotheses.len() && passed + hypotheses[index].weight <= mark {
            passed += hypotheses[index].weight;
            index += 1;
        }
        index
    })
}
