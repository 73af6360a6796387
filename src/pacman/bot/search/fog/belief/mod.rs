//! The belief under fog: where each enemy is, and which pellets remain.
//!
//! Each enemy has an exact set of possible states, and on top of it a particle filter: its track.
//! When it is seen, its track is closed but kept, since later evidence still tells which way it
//! came. Tracks are treated as independent, and share each piece of evidence by what the others
//! already explain.

mod enemy;
mod evidence;
mod food;
mod possible;
mod survey;
mod track;
mod view;
mod weigh;

pub(super) use track::{systematic_sample, Particle};
pub(crate) use view::View;

use super::habits::{Habits, Tendencies, Walker, TENDENCIES};
use super::terrain::{Field, Terrain};
use crate::common::Rng;
use crate::pacman::rules::{Cell, CellSet, Kind, Orders, Pac, ARENA_CELLS, TEAM};
use enemy::{Enemy, Update};
use evidence::{Attempt, Evidence};
use possible::Possible;
use std::array::from_fn;
use track::Track;

/// How many closed tracks are kept, and how many particles in each.
const CLOSED_TRACKS: usize = 10;
const CLOSED_CAPACITY: usize = 48;
/// The least share of strides that are made at random, and the most: even the wildest rival keeps
/// some of its habits.
const RANDOM_MOVE_RATES: [f32; 2] = [0.01, 0.9];
/// The prior chance of league 3, where the dead are not listed.
const LEAGUE_THREE: f32 = 0.2;

/// What we remember of one of our own pacs.
#[derive(Clone, Copy, Default)]
pub(crate) struct OwnMemory {
    pub came_from: Cell,
    /// The turns since an enemy was last seen to see it. The start is known to both sides.
    pub unseen_for: u8,
    /// The type that it had then.
    pub shown: Kind,
    /// For how many turns in a row it has been blocked, and from which cell.
    pub bumps: u8,
    pub denied: Cell,
}

pub(crate) struct Belief {
    pub view: View,
    pub own: [OwnMemory; TEAM],
    pub habits: Habits,
    /// The probability of a pellet on each cell.
    pub pellet_posterior: Field<f32>,
    /// The points that are still on the board.
    pub points_left: f32,
    /// The mean closeness, from 0 to 1, of the enemy that is nearest to each cell.
    pub enemy_closeness: Field<f32>,
    /// The mean of `pellet_posterior` over the cells a few steps away.
    pub food_nearby: Field<f32>,
    /// How much nearer each cell is to the food than the mean cell is, as a part of that mean.
    pub food_in_region: Field<f32>,
    /// The most particles for one enemy.
    pub capacity: usize,
    enemies: [Enemy; TEAM],
    /// Oldest first. One without particles is free.
    closed: Vec<Track>,
    /// The odds of each pellet, leaving aside the tracks; 0 where it is known to be gone.
    pellet_prior: Field<f32>,
    /// The cells that we ate, and that no enemy has been seen to look at since.
    eaten_unseen: CellSet,
    total_points: u32,
    /// The share of the rival's strides that its habits do not explain.
    random_move_rate: f32,
    /// Whether the dead are listed, once that is known.
    lists_dead: Option<bool>,
}

impl Belief {
    /// Starts from the first turn, when each enemy stands opposite our pac of its id.
    pub fn new(
        terrain: &Terrain,
        view: View,
        weights: &[f32; TENDENCIES],
        reading: f32,
        capacity: usize,
    ) -> Belief {
        let is_start = view.scores == [0, 0];
        let mut pellet_prior = from_fn(|cell| f32::from(cell < terrain.maze.cell_count()));
        let enemies = from_fn(|id| {
            let ours = view.ours[id];
            let opposite =
                Pac { cell: terrain.maze.mirror(ours.cell).unwrap_or(ours.cell), ..ours };
            let pac = view.enemies[id].unwrap_or(opposite);
            for pac in [ours, pac].iter().filter(|pac| pac.alive) {
                pellet_prior[pac.cell.index()] = 0.0;
            }
            // People also feed a bot a game from its middle.
            let is_hidden = pac.alive && view.enemies[id].is_none();
            let may_be_opposite = is_start && !view.visible.contains(pac.cell);
            if is_hidden && !may_be_opposite {
                Enemy::lost(terrain, pac, &view.visible)
            } else {
                Enemy::new(pac)
            }
        });
        let pellets = pellet_prior.iter().sum::<f32>() as u32;
        let mut belief = Belief {
            view,
            own: view.ours.map(|pac| OwnMemory {
                came_from: pac.cell,
                shown: pac.kind,
                ..OwnMemory::default()
            }),
            habits: Habits::new(terrain, Tendencies::new(weights), reading),
            pellet_posterior: [0.0; ARENA_CELLS],
            points_left: 0.0,
            enemy_closeness: [0.0; ARENA_CELLS],
            food_nearby: [0.0; ARENA_CELLS],
            food_in_region: [0.0; ARENA_CELLS],
            capacity,
            enemies,
            closed: Vec::from_iter((0..CLOSED_TRACKS).map(|_| Track::new())),
            total_points: pellets + view.super_bonus(),
            pellet_prior,
            eaten_unseen: CellSet::EMPTY,
            random_move_rate: RANDOM_MOVE_RATES[0],
            lists_dead: view.lists_a_dead_pac.then_some(true),
        };
        belief.update_prior(CellSet::EMPTY);
        belief.estimate_food(terrain);
        belief
    }

    /// Takes in a turn's input. `orders` are those played in the turn before.
    pub fn update(&mut self, terrain: &Terrain, view: View, orders: &Orders, rng: &mut Rng) {
        let evidence = Evidence::new(terrain, [&self.view, &view], orders, &self.pellet_prior);
        if view.lists_a_dead_pac || evidence.attempts.iter().any(|attempt| !attempt.survived) {
            self.lists_dead = Some(view.lists_a_dead_pac);
        }
        let quiet_death = self.lists_dead.map_or(LEAGUE_THREE, |listed| f32::from(!listed));
        for attempt in &evidence.attempts {
            self.habits.situation.echoes[attempt.id] = attempt.stride.mirrored(terrain);
        }
        let update = Update {
            terrain,
            habits: &self.habits,
            view: &view,
            evidence: &evidence,
            quiet_death,
            random_move_rate: self.random_move_rate,
        };
        for (id, enemy) in self.enemies.iter_mut().enumerate() {
            enemy.branch(id, &update, rng);
        }
        for track in &mut self.closed {
            track.hold(&evidence);
            track.normalise();
        }
        self.weigh_clues(&evidence);
        self.weigh_score(&evidence);
        self.learn_random_move_rate();
        self.remember_own(terrain, &view, &evidence);
        self.view = view;
        self.update_prior(evidence.missing | evidence.trodden);
        self.resample(terrain, &evidence.untouched, rng);
        self.estimate_food(terrain);
    }

    /// The guesses about an enemy; none if it is known to be dead.
    pub fn particles(&self, id: usize) -> &[Particle] {
        &self.enemies[id].track.particles
    }

    /// Every state that the rules allow an enemy to be in.
    pub fn possible(&self, id: usize) -> &Possible {
        &self.enemies[id].possible
    }

    /// The part of all points that is still on the board.
    pub fn share_left(&self) -> f32 {
        (self.points_left / self.total_points.max(1) as f32).min(1.0)
    }

    /// The expected number of living enemies.
    pub fn enemy_count(&self) -> f32 {
        let all = (0..TEAM).flat_map(|id| self.particles(id));
        all.filter(|particle| particle.walker.pac.alive).map(|particle| particle.weight).sum()
    }

    /// The chance that no enemy has entered a cell since that enemy was last seen.
    pub fn unvisited(&self, cell: usize) -> f32 {
        self.enemies.iter().map(|enemy| 1.0 - enemy.track.visit_chance[cell]).product()
    }

    fn remember_own(&mut self, terrain: &Terrain, view: &View, evidence: &Evidence) {
        let sights = view.sighted().map(|enemy| *terrain.sight(enemy.cell));
        let watched = sights.fold(CellSet::EMPTY, |cells, sight| cells | sight);
        let held_pellets = evidence.trodden.iter().filter(|&cell| self.pellet_prior[cell] > 0.0);
        let eaten_by_us = CellSet::from_iter(held_pellets) - evidence.missing;
        self.eaten_unseen = (self.eaten_unseen | eaten_by_us) - watched;
        for &Attempt { id, stride, mishap, .. } in &evidence.attempts {
            let (own, pac) = (&mut self.own[id], view.ours[id]);
            own.unseen_for =
                if watched.contains(pac.cell) { 0 } else { own.unseen_for.saturating_add(1) };
            own.shown = if own.unseen_for == 0 { pac.kind } else { own.shown };
            own.bumps = if mishap == 0 { 0 } else { own.bumps.saturating_add(1) };
            own.denied = stride.steps[usize::from(pac.cell == stride.steps[0])];
            if pac.cell != stride.pac.cell {
                own.came_from = terrain.maze.toward(pac.cell, stride.pac.cell);
            }
        }
    }

    /// Cuts each track down to size, and closes those of the enemies in sight. Only then is it known
    /// what such an enemy did, and so what that says of the rival's style.
    fn resample(&mut self, terrain: &Terrain, untouched: &CellSet, rng: &mut Rng) {
        let in_doubt =
            terrain.maze.cells().filter(|cell| self.pellet_prior[cell.index()] > 0.0).collect();
        for track in &mut self.closed {
            track.resample(4 * CLOSED_CAPACITY, untouched, rng);
            track.tally(&in_doubt);
        }
        for id in 0..TEAM {
            let (report, track) = (self.view.enemies[id], &mut self.enemies[id].track);
            let capacity = if report.is_some() { CLOSED_CAPACITY } else { self.capacity };
            track.resample(capacity, untouched, rng);
            track.tally(&in_doubt);
            if let Some(pac) = report {
                let likeliest = track.particles.iter().max_by(|a, b| a.weight.total_cmp(&b.weight));
                let walker = likeliest.map_or(Walker::new(pac), |particle| particle.walker);
                self.habits.style.learn(track.surprises());
                self.close(id);
                self.enemies[id].fix(Walker { pac, ..walker });
            }
        }
    }

    /// Keeps an enemy's track among the closed ones, in place of the one that is most certain.
    fn close(&mut self, id: usize) {
        let open = &mut self.enemies[id].track;
        let closed = self.closed.iter_mut().map(|track| (track.variance(), track));
        let surest = closed.min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, track)) = surest.filter(|(least, _)| *least < open.variance()) {
            std::mem::swap(track, open);
        }
        open.take_eaten_from(&mut self.pellet_prior);
    }
}
