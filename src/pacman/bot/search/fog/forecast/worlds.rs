//! Draws worlds from the belief, plays their enemies forward by habit, and counts where they go.

use crate::common::Rng;
use crate::pacman::bot::search::fog::belief::{systematic_sample, Particle};
use crate::pacman::bot::search::fog::habits::Walker;
use crate::pacman::bot::search::fog::scene::Scene;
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

/// An enemy of one world.
struct Mover {
    id: usize,
    walker: Walker,
    /// Where it began the turn.
    start: Cell,
    /// How much a meeting with it counts.
    weight: f32,
}

pub(crate) struct Worlds {
    pub count: f32,
    /// By tick: in how many worlds an enemy first enters a cell.
    pub taken: Vec<Field<f32>>,
    /// By turn, approach and type: in how many worlds an enemy is on a cell.
    pub present: Vec<[ByKind; APPROACHES]>,
    /// By turn and type: in how many worlds an enemy is helpless in the dead end behind a cell.
    pub helpless: Vec<ByKind>,
    /// The cells that the enemies of the world in play have entered.
    eaten: CellSet,
}

impl Worlds {
    pub fn new() -> Worlds {
        let by_kind = [[0.0; ARENA_CELLS]; 3];
        Worlds {
            count: 1.0,
            taken: vec![[0.0; ARENA_CELLS]; TICKS],
            present: vec![[by_kind; APPROACHES]; MEETING_TURNS + 1],
            helpless: vec![by_kind; MEETING_TURNS + 1],
            eaten: CellSet::EMPTY,
        }
    }

    /// Each enemy is left out of a world with its chance in `doomed`.
    pub fn sample(&mut self, scene: &Scene, doomed: [f32; TEAM], count: usize, rng: &mut Rng) {
        let Scene { terrain, belief, parameters, .. } = scene;
        self.count = count as f32;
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
            let mut movers = ArrayVec::<_, TEAM>::new();
            self.eaten = CellSet::EMPTY;
            for (id, draws) in draws.iter_mut().enumerate().filter(|(_, draws)| !draws.is_empty()) {
                let drawn = draws.swap_remove(rng.below(draws.len()));
                let Particle { walker, trail, .. } = belief.particles(id)[usize::from(drawn)];
                self.eaten = self.eaten | trail;
                if !rng.chance(doomed[id]) && walker.pac.alive {
                    let is_in_sight = f32::from(belief.view.enemies[id].is_some());
                    let weight = 1.0 - parameters.forewarned * is_in_sight;
                    movers.push(Mover { id, walker, start: walker.pac.cell, weight });
                }
            }
            for turn in 0..TURNS {
                movers.iter_mut().for_each(|it| self.play_turn(scene, turn, it, rng));
            }
        }
    }

    #[inline(always)]
    fn play_turn(&mut self, scene: &Scene, turn: usize, mover: &mut Mover, rng: &mut Rng) {
        let (terrain, habits) = (&scene.terrain, &scene.belief.habits);
        let (pac, tick) = (mover.walker.pac, 2 * turn);
        mover.start = pac.cell;
        if turn < HEEDFUL_TURNS || (pac.is_ready() && turn < AMBUSH_TURNS) {
            let strides = habits.expect(terrain, mover.id, &mover.walker, &self.eaten);
            let chances = ArrayVec::<_, MAX_STRIDES>::from_iter(strides.iter().map(|it| it.1));
            let (stride, _) = strides[rng.weighted(&chances)];
            mover.walker.pac = stride.pac;
            for (step, &cell) in stride.path().iter().enumerate() {
                self.step(terrain, tick + step, mover, cell);
            }
            if stride.path().is_empty() {
                self.tally_presence(terrain, tick, mover);
            }
        } else if pac.is_ready() && habits.boosts(&mover.walker, rng) {
            mover.walker.pac.use_ability(Order::Speed);
            self.tally_presence(terrain, tick, mover);
        } else {
            for step in 0..usize::from(pac.reach()) {
                let cell = habits.wander(terrain, mover.id, &mover.walker, &self.eaten, rng);
                self.step(terrain, tick + step, mover, cell);
            }
        }
        mover.walker.holds_back = mover.walker.pac.is_ready();
        mover.walker.pac.tick();
    }

    #[inline(always)]
    fn step(&mut self, terrain: &Terrain, tick: usize, mover: &mut Mover, cell: Cell) {
        mover.walker.came_from = std::mem::replace(&mut mover.walker.pac.cell, cell);
        self.taken[tick][cell.index()] += f32::from(!self.eaten.contains(cell));
        self.eaten.insert(cell);
        self.tally_presence(terrain, tick, mover);
    }

    #[inline(always)]
    fn tally_presence(&mut self, terrain: &Terrain, tick: usize, mover: &Mover) {
        let turn = tick / 2;
        if turn <= MEETING_TURNS {
            let Mover { walker: Walker { pac, came_from, .. }, start, weight, .. } = *mover;
            let (kind, pocket) = (pac.kind.index(), terrain.pocket(pac.cell));
            let approach = terrain.approach([start, came_from, pac.cell], tick);
            self.present[turn][approach][kind][pac.cell.index()] += weight;
            if pocket.depth > 0 && pac.cooldown > pocket.depth.saturating_add(1) {
                self.helpless[turn][kind][pocket.mouth.index()] += weight / f32::from(pac.reach());
            }
        }
    }
}
