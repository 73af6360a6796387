//! How a pac usually moves: it boosts when it can, leans toward food, and seldom turns back.

use super::stride::{Stride, Strides};
use super::terrain::{Exit, Field, Terrain};
use crate::common::{parameters, Rng};
use crate::pacman::rules::{Cell, CellSet, Order, Pac, TEAM};
use std::array::from_fn;

parameters! {
    /// The model of an enemy's moves.
    HabitParameters in [3, 4] {
        /// What is left of a pellet's appeal one step farther away.
        appeal_fade = 0.89, 0.6, 0.97;
        /// The appeal of a way with no food; more makes the choice of way less certain.
        appeal_floor = 0.6, 0.05, 4.0;
        /// The odds of a way are its appeal to this power.
        appeal_power: u32 = 4, 1, 10;
        /// What is left of the appeal beyond a corridor that the pac has already walked.
        retread = 1.05, 0.2, 1.5;
        /// The odds of turning back, against going on.
        turn_back = 0.095, 0.005, 1.0;
        /// The chance that a pac that is ready uses `SPEED`.
        boost_odds = 0.83, 0.3, 0.97;
        /// The chance that a pac that is ready makes each of its two switches.
        switch_odds = 0.008, 0.0005, 0.015;
        /// The odds that a pac switches to beat a hunter that it sees in reach.
        parry_odds = 0.1, 0.01, 2.0;
        /// The chance that a pac stands still.
        stall_odds = 0.005, 0.001, 0.2;
        /// The chance that a pac takes one step where two are possible.
        half_step_odds = 0.012, 0.005, 0.3;
    }
}

/// One value for each enemy by id, then ours. Eight lanes let one sweep serve them all.
pub(crate) type Lanes = [f32; 8];
/// The lane of our own pacs.
pub(crate) const OUR_LANE: usize = TEAM;

/// Passes over the maze, in alternate directions, that carry the appeal of food outward.
const SWEEPS: usize = 6;

/// The least chance of using no ability, whatever the odds of the abilities add up to.
const MIN_WALKING: f32 = 0.005;

/// A pac on its way.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Walker {
    pub pac: Pac,
    /// The cell that it last left; its own if it has no heading.
    pub came_from: Cell,
}

impl Walker {
    pub fn new(pac: Pac) -> Walker {
        Walker { pac, came_from: pac.cell }
    }

    pub fn after(&self, stride: &Stride) -> Walker {
        Walker { pac: stride.after(), came_from: stride.last_left().unwrap_or(self.came_from) }
    }
}

pub(crate) struct Habits {
    parameters: HabitParameters,
    /// For each edge, the faded food on the best walk that never turns back: with the first
    /// corridor full, and with it eaten.
    appeal: Vec<[Lanes; 2]>,
    /// The same as odds.
    pull: Vec<[Lanes; 2]>,
}

impl Habits {
    pub fn new(terrain: &Terrain, parameters: HabitParameters) -> Habits {
        Habits {
            parameters,
            appeal: vec![[[0.0; 8]; 2]; terrain.edges],
            pull: vec![[[1.0; 8]; 2]; terrain.edges],
        }
    }

    /// Works out where the food draws each pac.
    pub fn survey(&mut self, terrain: &Terrain, food: &Field<Lanes>) {
        let HabitParameters { appeal_floor, appeal_power, .. } = self.parameters;
        let count = terrain.maze.cell_count();
        self.appeal.fill([[0.0; 8]; 2]);
        for sweep in 0..SWEEPS {
            for index in 0..count {
                let cell = Cell::new(if sweep % 2 == 0 { index } else { count - 1 - index });
                terrain.exits(cell).iter().for_each(|exit| self.relax(terrain, food, cell, exit));
            }
        }
        let pulls = self.pull.as_flattened_mut().as_flattened_mut();
        let appeals = self.appeal.as_flattened().as_flattened();
        pulls.fill(1.0);
        for _ in 0..appeal_power {
            for (pull, appeal) in pulls.iter_mut().zip(appeals) {
                *pull *= appeal + appeal_floor;
            }
        }
    }

    fn relax(&mut self, terrain: &Terrain, food: &Field<Lanes>, from: Cell, exit: &Exit) {
        let HabitParameters { appeal_fade, retread, .. } = self.parameters;
        let onward = terrain.exits(exit.to);
        let (mut best, mut beyond) = ([0.0; 8], [0.0; 8]);
        for next in onward.iter().filter(|next| next.to != from || onward.len() == 1) {
            let [full, eaten] = &self.appeal[usize::from(next.edge)];
            best = from_fn(|lane| if full[lane] > best[lane] { full[lane] } else { best[lane] });
            beyond = if onward.len() > 2 { best.map(|appeal| retread * appeal) } else { *eaten };
        }
        // The way out of a dead end was eaten on the way in.
        let is_way_out = terrain.pocket(from).depth > terrain.pocket(exit.to).depth;
        let bite = if is_way_out { &[0.0; 8] } else { &food[exit.to.index()] };
        let full = from_fn(|lane| bite[lane] + appeal_fade * best[lane]);
        self.appeal[usize::from(exit.edge)] = [full, beyond.map(|appeal| appeal_fade * appeal)];
    }

    /// The faded food that lies beyond an exit.
    pub fn appeal(&self, lane: usize, exit: &Exit, is_eaten: bool) -> f32 {
        self.appeal[usize::from(exit.edge)][usize::from(is_eaten)][lane]
    }

    /// The odds of each exit, where going `back` counts for only `back_odds`.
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

    /// Every stride that a pac can make, with its probability. `trail` has the cells that it has
    /// eaten.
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

    /// Raises the odds of the switch that beats `hunter`, if the pac sees that within reach of it.
    pub fn allow_for_parry(
        &self,
        terrain: &Terrain,
        strides: &mut Strides,
        pac: &Pac,
        hunter: &Pac,
    ) {
        let is_in_reach = u16::from(terrain.distance(hunter.cell, pac.cell)) <= hunter.reach();
        if hunter.kind.beats(pac.kind)
            && is_in_reach
            && terrain.sight(pac.cell).contains(hunter.cell)
        {
            let parries =
                strides.iter_mut().filter(|(stride, _)| stride.pac.kind.beats(hunter.kind));
            parries.for_each(|(_, odds)| *odds = self.parameters.parry_odds);
        }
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

    /// Whether a pac that is ready uses `SPEED` now.
    pub fn boosts(&self, rng: &mut Rng) -> bool {
        rng.chance(self.parameters.boost_odds)
    }
}
