//! What is known and guessed about one enemy, and how a turn changes it.

use super::evidence::{Attempt, Clues, Evidence};
use super::possible::Possible;
use super::track::{systematic_sample, Branch, Particle, Track};
use super::view::View;
use crate::common::Rng;
use crate::pacman::bot::search::fog::habits::{
    traits_of, Habits, Traits, Walker, CONTACT, SWITCHES,
};
use crate::pacman::bot::search::fog::stride::Stride;
use crate::pacman::bot::search::fog::terrain::{Field, Terrain};
use crate::pacman::rules::{Cell, CellSet, Pac, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;
use std::array::from_fn;

/// How many particles are bent to fit evidence that the others fail to explain.
const STRAYS: usize = 24;
/// Their weight, and what is left of it a cell farther.
const STRAY_WEIGHT: f32 = 0.0001;
const STRAY_FADE: f32 = 0.65;
/// Strays are made only where they would hold at least this part of the weight.
const STRAY_SHARE: f32 = 0.02;

/// All that goes into one turn's update.
pub(crate) struct Update<'a> {
    pub terrain: &'a Terrain,
    pub habits: &'a Habits,
    pub view: &'a View,
    pub evidence: &'a Evidence,
    /// The chance that an enemy's death would go unlisted, as in league 3.
    pub quiet_death: f32,
    pub random_move_rate: f32,
}

pub(crate) struct Enemy {
    pub possible: Possible,
    pub track: Track,
    /// The odds of an ordinary pellet on each cell, leaving aside this enemy's own track.
    pub leave_one_out: Field<f32>,
}

impl Enemy {
    /// An enemy that is known exactly; a dead one stands for an unused id.
    pub fn new(pac: Pac) -> Enemy {
        let mut enemy = Enemy {
            possible: Possible::NOWHERE,
            track: Track::new(),
            leave_one_out: [0.0; ARENA_CELLS],
        };
        enemy.fix(Walker::new(pac));
        enemy
    }

    /// An enemy that may be on any cell out of sight.
    pub fn lost(terrain: &Terrain, pac: Pac, visible: &CellSet) -> Enemy {
        let mut enemy =
            Enemy { possible: Possible::anywhere(terrain, visible), ..Enemy::new(Pac::default()) };
        let weight = 1.0 / (terrain.maze.cell_count() as u32 - visible.len()) as f32;
        for cell in terrain.maze.cells().filter(|&cell| !visible.contains(cell)) {
            let walker = Walker::new(Pac { cell, ..pac });
            enemy.track.particles.push(Particle { walker, weight, ..Particle::default() });
        }
        enemy
    }

    pub fn fix(&mut self, walker: Walker) {
        self.possible =
            if walker.pac.alive { Possible::exactly(&walker.pac) } else { Possible::NOWHERE };
        self.track.restart(walker);
    }

    /// Lists, as the track's branches, what the enemy may have done in the last turn.
    pub fn branch(&mut self, id: usize, update: &Update, rng: &mut Rng) {
        let Update { terrain, view, evidence, .. } = *update;
        self.track.branches.clear();
        if self.track.particles.is_empty() {
            return;
        }
        let report = view.enemies[id];
        match &report {
            Some(pac) => self.possible = Possible::exactly(pac),
            None => self.possible.advance(terrain, &view.pellets, &view.visible),
        }
        for parent in 0..self.track.particles.len() {
            self.propagate(parent, id, update);
        }
        if self.track.mass() * STRAY_SHARE < STRAY_WEIGHT {
            if self.track.branches.is_empty() && self.possible.is_empty() {
                // The input contradicts the rules, or us.
                self.possible = Possible::anywhere(terrain, &(view.visible | evidence.untouched));
            }
            self.add_strays(update, rng);
        }
        self.track.normalise();
    }

    /// Adds a branch for each stride of one particle that fits the evidence.
    fn propagate(&mut self, parent: usize, id: usize, update: &Update) {
        let Update { terrain, habits, evidence, .. } = *update;
        let particle @ Particle { walker, trail, .. } = self.track.particles[parent];
        let mut unmoved = Branch::unmoved(parent, &particle, evidence);
        unmoved.chance_of_random = update.random_move_rate;
        let report = update.view.enemies[id];
        if !walker.pac.alive {
            if report.is_none() && update.quiet_death > 0.0 {
                self.track.branches.push(unmoved);
            }
            return;
        }
        let distance = |pac: &Pac| terrain.distance(pac.cell, walker.pac.cell);
        if report.is_some_and(|seen| u16::from(distance(&seen)) > walker.pac.reach()) {
            return;
        }
        let near = evidence.attempts.iter().filter(|ours| distance(&ours.stride.pac) <= CONTACT);
        let near = ArrayVec::<&Attempt, TEAM>::from_iter(near);
        let strides = habits.expect(terrain, id, &walker, &trail);
        let at_random = update.random_move_rate / strides.len() as f32;
        let traits = traits_of(terrain, &habits.situation, &walker.pac);
        let add = |sums: Traits, stride: &Stride, weight: f32| -> Traits {
            let traits = traits(stride);
            from_fn(|kind| sums[kind] + weight * traits[kind])
        };
        let less_expected =
            strides.iter().fold(particle.surprises, |sums, it| add(sums, &it.0, -it.1));
        for (stride, by_habit) in &strides {
            let surprises = add(less_expected, stride, 1.0);
            let Some((stride, mishaps)) = meet(stride, &near) else { continue };
            let walker = walker.after(&stride);
            let likelihood = self.likelihood(&walker.pac, report, update.quiet_death);
            let eaten = cells_eaten(&stride);
            if likelihood <= 0.0 || eaten.iter().any(|&cell| evidence.untouched.contains(cell)) {
                continue;
            }
            let chance = at_random + (1.0 - update.random_move_rate) * by_habit;
            let entered = [eaten.first().copied(), eaten.get(1).copied()];
            let found = eaten.iter().fold(0, |clues, cell| clues | evidence.clue_at[cell.index()]);
            self.track.branches.push(Branch {
                parent: unmoved.parent,
                walker,
                entered,
                weight: unmoved.weight * chance * likelihood,
                surprises,
                clues: unmoved.clues | mishaps | found,
                pellets_eaten: self.pellets_eaten(entered, &trail),
                chance_of_random: at_random / chance,
            });
        }
    }

    /// The chance of what the input reports about this enemy, if it ended the turn as `pac`.
    fn likelihood(&self, pac: &Pac, report: Option<Pac>, quiet_death: f32) -> f32 {
        match (report, pac.alive) {
            (Some(seen), false) => f32::from(!seen.alive && seen.cell == pac.cell),
            (None, false) => quiet_death,
            _ => f32::from(report.is_none_or(|seen| seen.alive) && self.possible.allows(pac)),
        }
    }

    /// The chances of no, one and two pellets on the cells that it entered.
    fn pellets_eaten(&self, entered: [Option<Cell>; 2], trail: &CellSet) -> [f32; 3] {
        let [a, b] = entered.map(|cell| match cell {
            Some(cell) if !trail.contains(cell) => self.leave_one_out[cell.index()],
            _ => 0.0,
        });
        [(1.0 - a) * (1.0 - b), a + b - 2.0 * a * b, a * b]
    }

    /// Moves some particles straight to nearby cells where the enemy can be.
    fn add_strays(&mut self, update: &Update, rng: &mut Rng) {
        let Update { terrain, evidence, .. } = *update;
        let cells = terrain.maze.cells().filter(|&cell| self.possible.allows_cell(cell));
        let cells = ArrayVec::<Cell, ARENA_CELLS>::from_iter(cells);
        let parents = systematic_sample(&self.track.particles, STRAYS, rng.unit());
        let parents = ArrayVec::<usize, STRAYS>::from_iter(parents);
        for parent in parents.into_iter().filter(|_| !cells.is_empty()) {
            let Particle { walker, trail, mut surprises, .. } = self.track.particles[parent];
            let likeness = |cell: Cell| {
                let distance = terrain.distance(walker.pac.cell, cell).min(20);
                STRAY_FADE.powi(distance.into())
            };
            let odds =
                ArrayVec::<f32, ARENA_CELLS>::from_iter(cells.iter().map(|&cell| likeness(cell)));
            let cell = cells[rng.weighted(&odds)];
            let came_from = terrain.maze.toward(cell, walker.pac.cell);
            let mut pac = Pac { cell, alive: true, ..walker.pac };
            pac.tick();
            let pac = self.possible.nearest_to(pac);
            surprises[SWITCHES] += f32::from(pac.kind != walker.pac.kind);
            let mismatches = (trail & evidence.untouched).len().min(4) as i32;
            self.track.branches.push(Branch {
                parent: parent as u32,
                walker: Walker { pac, came_from, holds_back: false },
                surprises,
                entered: [Some(came_from), Some(cell)],
                weight: STRAY_WEIGHT / STRAYS as f32
                    * odds.iter().sum::<f32>().min(1.0)
                    * STRAY_FADE.powi(mismatches),
                clues: evidence.explained_by(&trail)
                    | evidence.clue_at[cell.index()]
                    | evidence.clue_at[came_from.index()],
                pellets_eaten: [1.0 / 3.0; 3],
                chance_of_random: 1.0,
            });
        }
    }
}

/// A pac does not eat on the cell where it dies.
fn cells_eaten(stride: &Stride) -> &[Cell] {
    match stride.path().split_last() {
        Some((_, before)) if !stride.pac.alive => before,
        _ => stride.path(),
    }
}

/// How an enemy's stride came out against ours, and the mishaps that it accounts for; `None` if it
/// would have caused one that did not happen.
fn meet(stride: &Stride, near: &[&Attempt]) -> Option<(Stride, Clues)> {
    let (mut result, mut mishaps) = (*stride, 0);
    for ours in near.iter().filter(|ours| !ours.stride.is_apart_from(stride)) {
        let [our_result, theirs] = Stride::clash([&ours.stride, &result], true);
        result = theirs;
        if our_result != ours.stride {
            if ours.mishap == 0 || (ours.survived && !our_result.pac.alive) {
                return None;
            }
            mishaps |= if ours.survived == our_result.pac.alive { ours.mishap } else { 0 };
        }
    }
    Some((result, mishaps))
}
