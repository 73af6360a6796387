//! Draws worlds from the belief, plays their enemies forward by habit, and counts where they go.

use crate::common::Rng;
use crate::pacman::bot::search::fog::belief::{systematic_sample, Belief};
use crate::pacman::bot::search::fog::habits::Walker;
use crate::pacman::bot::search::fog::stride::MAX_STRIDES;
use crate::pacman::bot::search::fog::terrain::{Field, Terrain, APPROACHES};
use crate::pacman::rules::{Cell, CellSet, Order, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;
use std::array::from_fn;

/// How many turns the enemies are played forward, and for how many a meeting counts.
const TURNS: usize = 20;
pub(crate) const MEETING_TURNS: usize = 10;
/// For so many turns an enemy may also switch, wait, turn back, and mind our pacs where they are.
const HEEDFUL_TURNS: usize = 2;
/// The same in a turn in which it can use an ability.
const AMBUSH_TURNS: usize = 6;
/// A tick is one of a turn's two steps.
pub(crate) const TICKS: usize = 2 * TURNS;
pub(crate) const MAX_WORLDS: usize = 512;

/// A field for each of the three types.
pub(crate) type ByKind = [Field<f32>; 3];

/// An enemy's id, the cell where it began the turn, and how it stands now.
type Mover<'a> = (usize, Cell, &'a Walker);

pub(crate) struct Worlds {
    pub count: f32,
    /// By tick: in how many worlds an enemy first enters a cell.
    pub taken: Vec<Field<f32>>,
    /// By turn, approach and type: in how many worlds an enemy is on a cell.
    pub present: Vec<[ByKind; APPROACHES]>,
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
            present: vec![[by_kind; APPROACHES]; MEETING_TURNS + 1],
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
            self.play_out(terrain, belief, walkers, eaten, rng);
        }
    }

    /// Plays one world forward: its enemies, and the cells that they have eaten.
    fn play_out(
        &mut self,
        terrain: &Terrain,
        belief: &Belief,
        mut walkers: [Walker; TEAM],
        mut eaten: CellSet,
        rng: &mut Rng,
    ) {
        for turn in 0..TURNS {
            for (id, walker) in
                walkers.iter_mut().enumerate().filter(|(_, walker)| walker.pac.alive)
            {
                let start = walker.pac.cell;
                let heedful_turns =
                    if walker.pac.is_ready() { AMBUSH_TURNS } else { HEEDFUL_TURNS };
                if turn < heedful_turns {
                    let strides = belief.habits.expect(terrain, id, walker, &eaten);
                    let chances =
                        ArrayVec::<_, MAX_STRIDES>::from_iter(strides.iter().map(|it| it.1));
                    let (stride, _) = strides[rng.weighted(&chances)];
                    walker.pac = stride.pac;
                    for (step, &cell) in stride.path().iter().enumerate() {
                        walker.came_from = std::mem::replace(&mut walker.pac.cell, cell);
                        self.tally_step(terrain, 2 * turn + step, (id, start, walker), &mut eaten);
                    }
                    if stride.path().is_empty() {
                        self.tally_presence(terrain, 2 * turn, (id, start, walker));
                    }
                } else if walker.pac.is_ready() && belief.habits.boosts(walker, rng) {
                    walker.pac.use_ability(Order::Speed);
                    self.tally_presence(terrain, 2 * turn, (id, start, walker));
                } else {
                    for step in 0..usize::from(walker.pac.reach()) {
                        belief.habits.wander(terrain, id, walker, &eaten, rng);
                        self.tally_step(terrain, 2 * turn + step, (id, start, walker), &mut eaten);
                    }
                }
                walker.holds_back = walker.pac.is_ready();
                walker.pac.tick();
            }
        }
    }

    #[inline(always)]
    fn tally_step(&mut self, terrain: &Terrain, tick: usize, mover: Mover, eaten: &mut CellSet) {
        let cell = mover.2.pac.cell;
        self.taken[tick][cell.index()] += f32::from(!eaten.contains(cell));
        eaten.insert(cell);
        self.tally_presence(terrain, tick, mover);
    }

    #[inline(always)]
    fn tally_presence(&mut self, terrain: &Terrain, tick: usize, (id, start, walker): Mover) {
        let turn = tick / 2;
        if turn <= MEETING_TURNS {
            let (pac, weight) = (&walker.pac, self.meeting_weights[id]);
            let (kind, pocket) = (pac.kind.index(), terrain.pocket(pac.cell));
            let approach = terrain.approach([start, walker.came_from, pac.cell], tick);
            self.present[turn][approach][kind][pac.cell.index()] += weight;
            if pocket.depth > 0 && pac.cooldown > pocket.depth.saturating_add(1) {
                self.helpless[turn][kind][pocket.mouth.index()] += weight / f32::from(pac.reach());
            }
        }
    }
}
