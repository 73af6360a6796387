//! Plays the enemies forward in many sampled worlds, and boils that down to what each cell is
//! worth to us at each moment.

mod prices;

use super::belief::{systematic_sample, Belief};
use super::fight::Stakes;
use super::habits::Walker;
use super::terrain::{Field, Terrain};
use crate::common::{parameters, Rng};
use crate::pacman::rules::{CellSet, Order, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;
use std::array::from_fn;

parameters! {
    /// What pellets and meetings in the turns to come are worth.
    ForecastParameters {
        /// What is left of a pellet's worth a turn later.
        discount = 0.948, 0.75, 0.99;
        /// The worth of a super pellet, in ordinary ones.
        super_worth = 10.0, 4.0, 20.0;
        /// The worth of keeping a pellet from the rival, against that of eating it.
        spite = 1.05, 0.0, 2.0;
        /// How far the forecast is believed about the pellets that the enemies will take.
        forecast_trust = 0.97, 0.3, 1.0;
        /// The parts of a life that crossing the path of a hunter costs, and that of a prey gains.
        hunter_path = 0.48, 0.0, 1.0;
        prey_path = 0.5, 0.0, 1.0;
        /// The cost in pellets of crossing the path of an enemy of the same type.
        twin_path = 0.4, 0.0, 3.0;
        /// The parts of a life that a hunter at the mouth of our dead end costs, and a prey in one gains.
        cornered = 0.03, 0.0, 0.6;
        cornering = 0.16, 0.0, 0.8;
        /// What is left of a meeting's weight a turn later.
        meeting_fade = 0.8, 0.4, 0.98;
        /// How much a meeting counts if the two come along one line, in sight of each other.
        open_meeting = 0.15, 0.0, 1.0;
        /// How much it counts if they miss each other by a turn.
        near_miss = 0.25, 0.0, 1.0;
        /// How much less it counts with an enemy that is in sight now.
        forewarned = 0.5, 0.0, 1.0;
        /// How much less a pellet is worth in a dead end, where it is slow food for the rival too.
        dead_end_cut = 0.24, 0.0, 0.7;
        /// How much more it is worth on a junction, which the rival's routes all need.
        junction_bonus = 0.38, -0.5, 0.8;

    }
}

/// How many turns the enemies are played forward, and for how many a meeting counts.
pub(crate) const TURNS: usize = 20;
pub(crate) const MEETING_TURNS: usize = 10;
/// A tick is one of a turn's two steps.
pub(crate) const TICKS: usize = 2 * TURNS;
/// The worth of one pellet in `Forecast::leftover`.
pub(crate) const LEFTOVER_UNIT: f32 = 64.0;
pub(crate) const MAX_WORLDS: usize = 512;

/// A field for each of the three types.
type ByKind = [Field<f32>; 3];
/// The same, for the pacs that enter a cell along a row and along a column.
type ByAxis = [ByKind; 2];

pub(crate) struct Forecast {
    parameters: ForecastParameters,
    /// By tick: the worth of being the first of our pacs on a cell. The last row, for never, is 0.
    pub gain: Vec<Field<f32>>,
    /// By turn, axis of arrival and our type: the expected worth of meeting enemies on a cell. The last is 0.
    pub meeting: Vec<ByAxis>,
    /// The food that the enemies leave.
    pub leftover: Field<i16>,
    /// By tick: in how many worlds an enemy first enters a cell.
    taken: Vec<Field<f32>>,
    /// By turn and the enemy's type: in how many worlds one is on a cell, and is helpless in the
    /// dead end behind a cell.
    present: Vec<ByAxis>,
    helpless: Vec<ByKind>,
    /// How much a meeting with each enemy counts.
    meeting_weights: [f32; TEAM],
}

impl Forecast {
    pub fn new(parameters: ForecastParameters) -> Forecast {
        let by_turn = vec![[[[0.0; ARENA_CELLS]; 3]; 2]; MEETING_TURNS + 1];
        let by_tick = vec![[0.0; ARENA_CELLS]; TICKS + 1];
        Forecast {
            parameters,
            gain: by_tick.clone(),
            meeting: by_turn.clone(),
            leftover: [0; ARENA_CELLS],
            taken: by_tick,
            meeting_weights: [1.0; TEAM],
            helpless: vec![[[0.0; ARENA_CELLS]; 3]; MEETING_TURNS + 1],
            present: by_turn,
        }
    }

    /// `doomed` has the chance of killing each enemy that the fights already count.
    pub fn refresh(
        &mut self,
        terrain: &Terrain,
        belief: &Belief,
        (stakes, doomed): (Stakes, [f32; TEAM]),
        worlds: usize,
        rng: &mut Rng,
    ) {
        let is_seen = |id: usize| f32::from(belief.view.enemies[id].is_some());
        self.meeting_weights =
            from_fn(|id| (1.0 - doomed[id]).max(0.0).powi(2) * (1.0 - self.parameters.forewarned * is_seen(id)));
        let counts = self.present.iter_mut().flatten().chain(&mut self.helpless).flatten();
        counts.chain(&mut self.taken).for_each(|field| field[..terrain.span].fill(0.0));
        let mut draws: [ArrayVec<u16, MAX_WORLDS>; TEAM] = from_fn(|id| {
            systematic_sample(belief.particles(id), worlds, rng.unit()).map(|index| index as u16).collect()
        });
        for _ in 0..worlds {
            let (mut walkers, mut eaten) = ([Walker::default(); TEAM], CellSet::EMPTY);
            for (id, draws) in draws.iter_mut().enumerate().filter(|(_, draws)| !draws.is_empty()) {
                let particle = &belief.particles(id)[usize::from(draws.swap_remove(rng.below(draws.len())))];
                (walkers[id], eaten) = (particle.walker, eaten | particle.trail);
            }
            self.play_out(terrain, belief, (walkers, eaten), TURNS, rng);
        }
        self.price_pellets(terrain, belief, 1.0 / worlds as f32);
        self.price_meetings(terrain, stakes, 1.0 / worlds as f32);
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
            for (id, walker) in walkers.iter_mut().enumerate().filter(|(_, walker)| walker.pac.alive) {
                if walker.pac.is_ready() && belief.habits.boosts(rng) {
                    walker.pac.use_ability(Order::Speed);
                    self.count_presence(terrain, turn, walker, self.meeting_weights[id]);
                } else {
                    for step in 0..usize::from(walker.pac.reach()) {
                        belief.habits.wander(terrain, id, walker, &eaten, rng);
                        self.taken[2 * turn + step][walker.pac.cell.index()] +=
                            f32::from(!eaten.contains(walker.pac.cell));
                        eaten.insert(walker.pac.cell);
                        self.count_presence(terrain, turn, walker, self.meeting_weights[id]);
                    }
                }
                walker.pac.tick();
            }
        }
    }

    fn count_presence(&mut self, terrain: &Terrain, turn: usize, Walker { pac, came_from }: &Walker, weight: f32) {
        if turn <= MEETING_TURNS {
            let (kind, pocket) = (pac.kind.index(), terrain.pocket(pac.cell));
            self.present[turn][terrain.axis(*came_from, pac.cell)][kind][pac.cell.index()] += weight;
            if pocket.depth > 0 && pac.cooldown > pocket.depth.saturating_add(1) {
                self.helpless[turn][kind][pocket.mouth.index()] += weight / f32::from(pac.reach());
            }
        }
    }
}
