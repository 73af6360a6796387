//! Draws worlds from the belief, plays their enemies forward by habit, and counts where they go.

use super::super::belief::{systematic_sample, Belief};
use super::super::habits::Walker;
use super::super::terrain::{Field, Terrain};
use crate::common::Rng;
use crate::pacman::rules::{CellSet, Order, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;
use std::array::from_fn;

/// How many turns the enemies are played forward, and for how many a meeting counts.
const TURNS: usize = 20;
pub(crate) const MEETING_TURNS: usize = 10;
/// A tick is one of a turn's two steps.
pub(crate) const TICKS: usize = 2 * TURNS;
pub(crate) const MAX_WORLDS: usize = 512;

/// A field for each of the three types.
pub(crate) type ByKind = [Field<f32>; 3];

pub(crate) struct Worlds {
    pub count: f32,
    /// By tick: in how many worlds an enemy first enters a cell.
    pub taken: Vec<Field<f32>>,
    /// By turn, axis of arrival and type: in how many worlds an enemy is on a cell.
    pub present: Vec<[ByKind; 2]>,
    /// By turn and type: in how many worlds an enemy is helpless in the dead end behind a cell.
    pub helpless: Vec<ByKind>,
    /// How much a meeting with each enemy counts.
    meeting_weights: [f32; TEAM],
}

impl Worlds {
    pub fn new() -> Worlds {
        let by_kind = [[0.0; ARENA_CELLS]; 3];
        Worlds {
            count: 1.0,
            taken: vec![[0.0; ARENA_CELLS]; TICKS],
            present: vec![[by_kind; 2]; MEETING_TURNS + 1],
            helpless: vec![by_kind; MEETING_TURNS + 1],
            meeting_weights: [1.0; TEAM],
        }
    }

    pub fn sample(
        &mut self,
        terrain: &Terrain,
        belief: &Belief,
        meeting_weights: [f32; TEAM],
        count: usize,
        rng: &mut Rng,
    ) {
        (self.count, self.meeting_weights) = (count as f32, meeting_weights);
        let by_kind = self.present.iter_mut().flatten().chain(&mut self.helpless);
        for field in by_kind.flatten().chain(&mut self.taken) {
            field[..terrain.span].fill(0.0);
        }
        let mut draws: [ArrayVec<u16, MAX_WORLDS>; TEAM] = from_fn(|id| {
            systematic_sample(belief.particles(id), count, rng.unit())
                .map(|index| index as u16)
                .collect()
        });
        for _ in 0..count {
            let (mut walkers, mut eaten) = ([Walker::default(); TEAM], CellSet::EMPTY);
            for (id, draws) in draws.iter_mut().enumerate().filter(|(_, draws)| !draws.is_empty()) {
                let drawn = draws.swap_remove(rng.below(draws.len()));
                let particle = &belief.particles(id)[usize::from(drawn)];
                (walkers[id], eaten) = (particle.walker, eaten | particle.trail);
            }
            self.play_out(terrain, belief, (walkers, eaten), TURNS, rng);
        }
    }

    /// Plays one world forward: its enemies, and the cells that they have eaten.
    pub fn play_out(
        &mut self,
        terrain: &Terrain,
        belief: &Belief,
        (mut walkers, mut eaten): ([Walker; TEAM], CellSet),
        turns: usize,
        rng: &mut Rng,
    ) {
        for turn in 0..turns {
            for (id, walker) in
                walkers.iter_mut().enumerate().filter(|(_, walker)| walker.pac.alive)
            {
                if walker.pac.is_ready() && belief.habits.boosts(rng) {
                    walker.pac.use_ability(Order::Speed);
                    self.count_presence(terrain, turn, id, walker);
                } else {
                    for step in 0..usize::from(walker.pac.reach()) {
                        belief.habits.wander(terrain, id, walker, &eaten, rng);
                        let cell = walker.pac.cell;
                        self.taken[2 * turn + step][cell.index()] +=
                            f32::from(!eaten.contains(cell));
                        eaten.insert(cell);
                        self.count_presence(terrain, turn, id, walker);
                    }
                }
                walker.pac.tick();
            }
        }
    }

    #[inline(always)]
    fn count_presence(&mut self, terrain: &Terrain, turn: usize, id: usize, walker: &Walker) {
        if turn <= MEETING_TURNS {
            let (pac, weight) = (&walker.pac, self.meeting_weights[id]);
            let (kind, pocket) = (pac.kind.index(), terrain.pocket(pac.cell));
            let axis = terrain.axis(walker.came_from, pac.cell);
            self.present[turn][axis][kind][pac.cell.index()] += weight;
            if pocket.depth > 0 && pac.cooldown > pocket.depth.saturating_add(1) {
                self.helpless[turn][kind][pocket.mouth.index()] += weight / f32::from(pac.reach());
            }
        }
    }
}
