//! How a pac usually moves: it boosts when it can, leans toward food, and seldom turns back.

mod deeds;
mod reactions;
mod situation;
mod style;
mod tendencies;
#[cfg(test)]
mod tests;
mod walker;

pub(crate) use reactions::CONTACT;
pub(crate) use situation::{Impression, Situation};
pub(crate) use style::{traits_of, Style, Traits, HUNTS, SWITCHES, WAITS};
pub(crate) use tendencies::{Tendencies, FACTOR_UNIT, SURVEYED, TENDENCIES};
pub(crate) use walker::Walker;

use super::kernels::dot;
use super::stride::{Stride, Strides};
use super::terrain::{Exit, Field, Terrain};
use crate::common::Rng;
use crate::pacman::rules::{Cell, CellSet, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;
use deeds::deeds;
use reactions::{reaction, HEEDED};
use situation::Lanes;
use std::array::from_fn;

/// The lane of our own pacs. The tendencies apply to it too, as a guess at what any pac would do.
pub(crate) const OUR_LANE: usize = TEAM;

/// Passes over the maze, in alternate directions, that carry the appeal of food outward.
const SWEEPS: usize = 6;

/// The most by which the tendencies multiply or divide the appeal of a way.
const MAX_TILT: f32 = 4.0;
/// Keeps the odds finite, whatever the weights.
const MAX_LOG_ODDS: f32 = 20.0;

pub(crate) struct Habits {
    pub tendencies: Tendencies,
    pub style: Style,
    pub situation: Situation,
    /// The worth of each cell's pellet, which the survey starts from.
    pub food: Box<Field<Lanes>>,
    /// For each edge, the faded food on the best walk that never turns back: with the first
    /// corridor full, and with it eaten.
    appeal: Vec<[Lanes; 2]>,
    /// The same as odds, which go with its fourth power.
    pull: Vec<[Lanes; 2]>,
}

impl Habits {
    pub fn new(terrain: &Terrain, tendencies: Tendencies, reading: f32) -> Habits {
        Habits {
            tendencies,
            style: Style { doubts: [reading; 3], ..Style::default() },
            situation: Situation::default(),
            food: Box::new([[0.0; 8]; ARENA_CELLS]),
            appeal: vec![[[0.0; 8]; 2]; terrain.edges],
            pull: vec![[[1.0; 8]; 2]; terrain.edges],
        }
    }

    /// Works out where the food draws each pac. `draw` has the sum of each cell's other features.
    pub fn survey(&mut self, terrain: &Terrain, draw: &Field<f32>) {
        let count = terrain.maze.cell_count();
        self.appeal.fill([[0.0; 8]; 2]);
        for sweep in 0..SWEEPS {
            for index in 0..count {
                let cell = Cell::new(if sweep % 2 == 0 { index } else { count - 1 - index });
                for exit in terrain.exits(cell) {
                    self.relax(terrain, cell, exit);
                }
            }
        }
        for cell in terrain.maze.cells() {
            for exit in terrain.exits(cell) {
                self.set_pull(exit, 1.0 + draw[exit.to.index()] - draw[cell.index()]);
            }
        }
    }

    fn set_pull(&mut self, exit: &Exit, tilt: f32) {
        let (edge, food) = (usize::from(exit.edge), &self.food[exit.to.index()]);
        for (is_eaten, bite) in [self.tendencies.next_bite, 0.0].into_iter().enumerate() {
            self.pull[edge][is_eaten] = from_fn(|lane| {
                let tilt =
                    (tilt + bite * food[lane].clamp(0.0, 1.0)).clamp(1.0 / MAX_TILT, MAX_TILT);
                let appeal = tilt * (self.appeal[edge][is_eaten][lane] + self.tendencies.floor);
                (appeal * appeal) * (appeal * appeal)
            });
        }
    }

    fn relax(&mut self, terrain: &Terrain, from: Cell, exit: &Exit) {
        let Tendencies { fade, retread, .. } = self.tendencies;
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
        let full = from_fn(|lane| bite[lane] + fade * best[lane]);
        self.appeal[usize::from(exit.edge)] = [full, beyond.map(|appeal| fade * appeal)];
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

    /// Every stride that a pac can make, with its probability. `trail` has the cells that it has
    /// eaten. In `OUR_LANE` it minds only the food.
    pub fn expect(
        &self,
        terrain: &Terrain,
        lane: usize,
        walker: &Walker,
        trail: &CellSet,
    ) -> Strides {
        let (Habits { tendencies, situation, food, style, .. }, pac) = (self, &walker.pac);
        let (mut strides, mut total) = (self.strides(terrain, lane, walker, trail), 0.0);
        let heeded =
            situation.ours.iter().filter(|ours| terrain.distance(ours.pac.cell, pac.cell) < HEEDED);
        let (heeded, traits) =
            (ArrayVec::<_, TEAM>::from_iter(heeded), traits_of(terrain, situation, pac));
        for (stride, odds) in &mut strides {
            let deeds = deeds(terrain, situation, food, lane, walker, trail, stride);
            let mut log_odds = dot(&tendencies.strides, &deeds);
            if lane != OUR_LANE {
                log_odds += dot(&style.log_odds, &traits(stride));
                for ours in &heeded {
                    log_odds += reaction(terrain, tendencies, pac, stride, ours);
                }
            }
            *odds *= log_odds.clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS).exp();
            total += *odds;
        }
        strides.iter_mut().for_each(|(_, odds)| *odds /= total);
        strides
    }

    /// Each stride with odds of 1, but for the walks, which share those by the pull of the food.
    fn strides(&self, terrain: &Terrain, lane: usize, walker: &Walker, trail: &CellSet) -> Strides {
        let (pac, exits) = (walker.pac, terrain.exits(walker.pac.cell));
        let standing = Stride::abilities(pac).chain([Stride::stay(pac)]);
        let mut strides = Strides::from_iter(standing.map(|stride| (stride, 1.0)));
        let odds = self.odds(lane, exits, trail, walker.came_from, self.tendencies.turn_back);
        let total = odds.iter().sum::<f32>();
        for (first, odds) in exits.iter().zip(odds) {
            let (onward, share) = (terrain.exits(first.to), odds / total);
            strides.push((Stride::walk(pac, first.to, first.to), share));
            if pac.is_boosted() {
                let next_odds = self.odds(lane, onward, trail, pac.cell, 0.0);
                let total = next_odds.iter().sum::<f32>();
                for (second, odds) in onward.iter().zip(next_odds).filter(|it| it.0.to != pac.cell)
                {
                    strides.push((Stride::walk(pac, first.to, second.to), share * (odds / total)));
                }
            }
        }
        strides
    }

    /// The cell of a random step. It turns back only where it must.
    pub fn wander(
        &self,
        terrain: &Terrain,
        lane: usize,
        walker: &Walker,
        trail: &CellSet,
        rng: &mut Rng,
    ) -> Cell {
        match terrain.exits(walker.pac.cell) {
            [] => walker.pac.cell,
            [only] => only.to,
            [back, on] | [on, back] if back.to == walker.came_from => on.to,
            exits => exits[rng.weighted(&self.odds(lane, exits, trail, walker.came_from, 0.0))].to,
        }
    }

    /// Whether a pac that is ready uses `SPEED` now, leaving aside where it is.
    pub fn boosts(&self, walker: &Walker, rng: &mut Rng) -> bool {
        let [always, _, after_holding_back, ..] = self.tendencies.strides;
        let log_odds = always + f32::from(walker.holds_back) * after_holding_back;
        rng.chance(1.0 / (1.0 + (self.style.log_odds[WAITS] - log_odds).exp()))
    }
}
