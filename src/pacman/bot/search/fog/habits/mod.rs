//! How a pac usually moves: it boosts when it can, leans toward food, and seldom turns back.

mod deeds;
mod parameters;
mod reactions;
mod situation;
mod tendencies;
#[cfg(test)]
mod tests;
mod walker;

pub(crate) use parameters::HabitParameters;
pub(crate) use reactions::CONTACT;
pub(crate) use situation::{Impression, Situation};
pub(crate) use tendencies::{Tendencies, SURVEYED, TENDENCIES};
pub(crate) use walker::Walker;

use super::kernels::dot;
use super::stride::{Stride, Strides, MAX_STRIDES};
use super::terrain::{Exit, Field, Terrain};
use crate::common::Rng;
use crate::pacman::rules::{Cell, CellSet, Order, ARENA_CELLS, TEAM};
use deeds::deeds;
use reactions::{odds_in_contact, reaction, HEEDED};
use situation::Lanes;
use std::array::from_fn;

/// The lane of our own pacs. The tendencies apply to it too, as a guess at what any pac would do.
pub(crate) const OUR_LANE: usize = TEAM;

/// Passes over the maze, in alternate directions, that carry the appeal of food outward.
const SWEEPS: usize = 6;

/// The least chance of using no ability, whatever the odds of the abilities add up to.
const MIN_WALKING: f32 = 0.005;
/// The most by which the tendencies multiply or divide the appeal of a way.
const MAX_TILT: f32 = 4.0;
/// Keeps the odds finite, whatever the weights.
const MAX_LOG_ODDS: f32 = 20.0;

pub(crate) struct Habits {
    pub tendencies: Tendencies,
    pub situation: Situation,
    /// The worth of each cell's pellet, which the survey starts from.
    pub food: Box<Field<Lanes>>,
    parameters: HabitParameters,
    /// For each edge, the faded food on the best walk that never turns back: with the first
    /// corridor full, and with it eaten.
    appeal: Vec<[Lanes; 2]>,
    /// The same as odds.
    pull: Vec<[Lanes; 2]>,
}

impl Habits {
    pub fn new(terrain: &Terrain, parameters: HabitParameters, tendencies: Tendencies) -> Habits {
        Habits {
            tendencies,
            situation: Situation::default(),
            food: Box::new([[0.0; 8]; ARENA_CELLS]),
            parameters,
            appeal: vec![[[0.0; 8]; 2]; terrain.edges],
            pull: vec![[[1.0; 8]; 2]; terrain.edges],
        }
    }

    /// Works out where the food draws each pac. `draw` has the sum of each cell's other features.
    pub fn survey(&mut self, terrain: &Terrain, draw: &Field<f32>) {
        let HabitParameters { appeal_fade, appeal_floor, retread, .. } = self.parameters;
        let [step_loss, floor_factor, retread_factor] = self.tendencies.appeal;
        let fades = [appeal_fade.powf(step_loss), retread * retread_factor];
        let count = terrain.maze.cell_count();
        self.appeal.fill([[0.0; 8]; 2]);
        for sweep in 0..SWEEPS {
            for index in 0..count {
                let cell = Cell::new(if sweep % 2 == 0 { index } else { count - 1 - index });
                for exit in terrain.exits(cell) {
                    self.relax(terrain, fades, cell, exit);
                }
            }
        }
        for cell in terrain.maze.cells() {
            for exit in terrain.exits(cell) {
                let tilt = 1.0 + draw[exit.to.index()] - draw[cell.index()];
                self.set_pull(exit, appeal_floor * floor_factor, tilt);
            }
        }
    }

    fn set_pull(&mut self, exit: &Exit, floor: f32, tilt: f32) {
        let (edge, food) = (usize::from(exit.edge), &self.food[exit.to.index()]);
        for (is_eaten, bite) in [self.tendencies.next_bite, 0.0].into_iter().enumerate() {
            let appeal: Lanes = from_fn(|lane| {
                let tilt =
                    (tilt + bite * food[lane].clamp(0.0, 1.0)).clamp(1.0 / MAX_TILT, MAX_TILT);
                tilt * (self.appeal[edge][is_eaten][lane] + floor)
            });
            let mut pull = appeal;
            for _ in 1..self.parameters.appeal_power {
                pull = from_fn(|lane| pull[lane] * appeal[lane]);
            }
            self.pull[edge][is_eaten] = pull;
        }
    }

    fn relax(
        &mut self,
        terrain: &Terrain,
        [appeal_fade, retread]: [f32; 2],
        from: Cell,
        exit: &Exit,
    ) {
        let onward = terrain.exits(exit.to);
        let (mut best, mut beyond) = ([0.0; 8], [0.0; 8]);
        for next in onward.iter().filter(|next| next.to != from || onward.len() == 1) {
            let [full, eaten] = &self.appeal[usize::from(next.edge)];
            best = from_fn(|lane| if full[lane] > best[lane] { full[lane] } else { best[lane] });
            beyond = if onward.len() > 2 { best.map(|appeal| retread * appeal) } else { *eaten };
        }
        // The way out of a dead end was eaten on the way in.
        let is_way_out = terrain.pocket(from).depth > terrain.pocket(exit.to).depth;
        let bite = if is_way_out { &[0.0; 8] } else { &self.food[exit.to.index()] };
        let full = from_fn(|lane| bite[lane] + appeal_fade * best[lane]);
        self.appeal[usize::from(exit.edge)] = [full, beyond.map(|appeal| appeal_fade * appeal)];
    }

    /// The faded food that lies beyond an exit.
    pub fn appeal(&self, lane: usize, exit: &Exit, is_eaten: bool) -> f32 {
        self.appeal[usize::from(exit.edge)][usize::from(is_eaten)][lane]
    }

    /// The odds of each exit, where going `back` counts for only `back_odds`.
    #[inline(always)]
    fn odds(
        &self,
        lane: usize,
        exits: &[Exit],
        trail: &CellSet,
        back: Cell,
        back_odds: f32,
    ) -> [f32; 4] {
        let mut odds = [0.0; 4];
        for (odds, exit) in odds.iter_mut().zip(exits) {
            let is_eaten = exit.to == back || trail.contains(exit.to);
            let pull = self.pull[usize::from(exit.edge)][usize::from(is_eaten)][lane];
            *odds = if exit.to == back { back_odds * pull } else { pull };
        }
        odds
    }

    /// Every stride that an enemy can make, with its probability. `trail` has the cells that it has
    /// eaten.
    pub fn expect(
        &self,
        terrain: &Terrain,
        id: usize,
        walker: &Walker,
        trail: &CellSet,
    ) -> Strides {
        let mut strides = self.strides(terrain, id, walker, trail);
        let Habits { parameters, tendencies, situation, food, .. } = self;
        let mut log_odds = [0.0; MAX_STRIDES];
        for ((stride, _), log_odds) in strides.iter().zip(&mut log_odds) {
            *log_odds = dot(
                &tendencies.strides,
                &deeds(terrain, situation, food, id, walker, trail, stride),
            );
        }
        for ours in situation
            .ours
            .iter()
            .filter(|ours| terrain.distance(ours.pac.cell, walker.pac.cell) < HEEDED)
        {
            for ((stride, odds), log_odds) in strides.iter_mut().zip(&mut log_odds) {
                *odds = odds_in_contact(terrain, parameters, &walker.pac, stride, ours, *odds);
                *log_odds += reaction(terrain, tendencies, &walker.pac, stride, ours);
            }
        }
        let mut total = 0.0;
        for ((_, odds), log_odds) in strides.iter_mut().zip(log_odds) {
            *odds *= log_odds.clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS).exp();
            total += *odds;
        }
        strides.iter_mut().for_each(|(_, odds)| *odds /= total);
        strides
    }

    /// The same for a pac that minds only the food.
    pub fn strides(
        &self,
        terrain: &Terrain,
        lane: usize,
        walker: &Walker,
        trail: &CellSet,
    ) -> Strides {
        let (parameters, pac) = (&self.parameters, walker.pac);
        let mut strides = Strides::new();
        let mut walking = 1.0f32;
        for stride in Stride::abilities(pac) {
            let chance = if stride.ability == Some(Order::Speed) {
                parameters.boost_odds
            } else {
                parameters.switch_odds
            };
            strides.push((stride, chance));
            walking -= chance;
        }
        let walking = walking.max(MIN_WALKING);
        strides.push((Stride::stay(pac), walking * parameters.stall_odds));
        let exits = terrain.exits(pac.cell);
        let odds = self.odds(lane, exits, trail, walker.came_from, parameters.turn_back);
        let scale = walking * (1.0 - parameters.stall_odds) / odds.iter().sum::<f32>();
        for (first, odds) in exits.iter().zip(odds) {
            let onward = terrain.exits(first.to);
            let goes_on = pac.is_boosted() && onward.len() > 1;
            let stopping = if goes_on { parameters.half_step_odds } else { 1.0 };
            strides.push((Stride::walk(pac, first.to, first.to), scale * odds * stopping));
            if goes_on {
                let next_odds = self.odds(lane, onward, trail, pac.cell, 0.0);
                let scale = scale * odds * (1.0 - stopping) / next_odds.iter().sum::<f32>();
                for (second, odds) in onward.iter().zip(next_odds) {
                    if second.to != pac.cell {
                        strides.push((Stride::walk(pac, first.to, second.to), scale * odds));
                    }
                }
            }
        }
        strides
    }

    /// Takes one step at random. It turns back only where it must.
    pub fn wander(
        &self,
        terrain: &Terrain,
        lane: usize,
        walker: &mut Walker,
        trail: &CellSet,
        rng: &mut Rng,
    ) {
        let next = match terrain.exits(walker.pac.cell) {
            [] => walker.pac.cell,
            [only] => only.to,
            [back, on] | [on, back] if back.to == walker.came_from => on.to,
            exits => exits[rng.weighted(&self.odds(lane, exits, trail, walker.came_from, 0.0))].to,
        };
        walker.came_from = std::mem::replace(&mut walker.pac.cell, next);
    }

    /// Whether a pac that is ready uses `SPEED` now, leaving aside where it is.
    pub fn boosts(&self, walker: &Walker, rng: &mut Rng) -> bool {
        let ([always, _, after_holding_back, ..], usual) =
            (self.tendencies.strides, self.parameters.boost_odds);
        let odds = usual * (always + f32::from(walker.holds_back) * after_holding_back).exp();
        rng.chance(odds / (odds + 1.0 - usual))
    }
}
