//! The fog planner's belief, for a user's own bot. Only chances leave this file, so the particle
//! filter behind them is free to change.

use super::search::fog::judgement::Weights;
use super::search::fog::{Belief, Tendencies, Terrain, View};
use super::search::Rules;
use crate::common::{Rng, Settings};
use crate::pacman::rules::{Cell, Kind, Maze, Observation, Orders, Pac, State, TEAM};
use std::sync::Arc;

/// The particles for each enemy: what `search` uses at 4 ms, which leaves the turn to the user.
const PARTICLES: usize = 256;

/// The odds of what the fog hides: each pellet, and each enemy's cell, type and timers.
///
/// Call [`observe`](Tracker::observe) and [`played`](Tracker::played) in every turn. In leagues 1
/// and 2 each chance is 0 or 1. In a game larger than the arena's, it knows only what it has seen.
/// The same calls give the same chances, but a later release may give better ones.
pub struct Tracker {
    pub(super) maze: Arc<Maze>,
    observation: Observation,
    orders: Orders,
    filter: Option<(Terrain, Belief)>,
    rng: Rng,
    pellets: Vec<f32>,
    /// By id: each living state of the enemy, with its chance, the likeliest first.
    enemies: Vec<Vec<(Pac, f32)>>,
}

impl Tracker {
    /// A tracker for one game.
    pub fn new(maze: &Arc<Maze>) -> Tracker {
        Tracker {
            maze: Arc::clone(maze),
            observation: Observation::default(),
            orders: Orders::default(),
            filter: None,
            rng: Rng::new(0),
            pellets: vec![1.0; maze.cell_count()],
            enemies: Vec::new(),
        }
    }

    /// Takes in a turn's input.
    pub fn observe(&mut self, observation: &Observation) {
        self.observation.clone_from(observation);
        self.enemies.clear();
        if Rules::of(&self.maze, observation) == Rules::Fog {
            self.run_filter(observation);
        } else {
            self.filter = None;
        }
        self.note_what_is_seen(observation);
        self.orders = Orders::default();
    }

    /// Learns the turn's orders. A pac that then fails to arrive has met an enemy.
    pub fn played(&mut self, orders: &Orders) {
        self.orders = *orders;
    }

    /// The chance that a cell holds a pellet of either size.
    pub fn pellet_chance(&self, cell: Cell) -> f32 {
        self.pellets[cell.index()]
    }

    /// The states that an enemy may be in, each with its chance, the likeliest first. They add up
    /// to the chance that it is alive, so a dead enemy and an unused id have none.
    pub fn enemy_states(&self, id: usize) -> impl Iterator<Item = (Pac, f32)> + '_ {
        self.enemies.get(id).into_iter().flatten().copied()
    }

    /// The chance that an enemy is alive and stands on a cell.
    pub fn cell_chance(&self, id: usize, cell: Cell) -> f32 {
        self.chance_that(id, |pac| pac.cell == cell)
    }

    /// The chance that an enemy is alive and of a type.
    pub fn kind_chance(&self, id: usize, kind: Kind) -> f32 {
        self.chance_that(id, |pac| pac.kind == kind)
    }

    /// A whole game to search in, with the bot as player 0. Each hidden pellet and enemy is drawn
    /// by its own chance, so two enemies may share a cell. `None` for a game larger than the
    /// arena's, as from [`State::observed`].
    pub fn sample(&self, rng: &mut Rng) -> Option<State> {
        let mut state = State::observed(&self.maze, &self.observation)?;
        for cell in self.maze.cells() {
            if state.pellet_at(cell) == 0 && rng.chance(self.pellet_chance(cell)) {
                state.set_pellet(cell, 1);
            }
        }
        for id in 0..TEAM {
            let mut mark = rng.unit();
            let drawn = self.enemy_states(id).find(|(_, chance)| {
                mark -= chance;
                mark < 0.0
            });
            if let Some((pac, _)) = drawn {
                state.team_mut(1)[id] = pac;
                state.set_pellet(pac.cell, 0);
            }
        }
        Some(state)
    }

    fn chance_that(&self, id: usize, holds: impl Fn(&Pac) -> bool) -> f32 {
        let fitting = self.enemy_states(id).filter(|(pac, _)| holds(pac));
        fitting.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
    }

    fn run_filter(&mut self, observation: &Observation) {
        let belief = if let Some((terrain, belief)) = &mut self.filter {
            belief.update(terrain, View::new(terrain, observation), &self.orders, &mut self.rng);
            belief
        } else {
            let defaults = Settings::default();
            let fade = super::search::fog::PlanParameters::new(&defaults).territory_fade;
            let terrain = Terrain::new(&self.maze, fade);
            let view = View::new(&terrain, observation);
            let tendencies = Tendencies::new(&Weights::shipped(1.0).habits);
            let belief = Belief::new(&terrain, view, &defaults, tendencies, PARTICLES);
            &mut self.filter.insert((terrain, belief)).1
        };
        self.pellets.copy_from_slice(&belief.pellet_posterior[..self.maze.cell_count()]);
        for id in 0..TEAM {
            let particles = belief.particles(id).iter();
            self.enemies
                .push(merged(particles.map(|particle| (particle.walker.pac, particle.weight))));
        }
    }

    fn note_what_is_seen(&mut self, observation: &Observation) {
        if observation.has_full_vision() {
            self.pellets.fill(0.0);
        }
        for seen in observation.mine() {
            let in_sight = self.maze.sight(seen.pac.cell).chain([seen.pac.cell]);
            in_sight.for_each(|cell| self.pellets[cell.index()] = 0.0);
        }
        for pellet in &observation.pellets {
            self.pellets[pellet.cell.index()] = 1.0;
        }
        for seen in observation.enemies() {
            self.enemies.resize(self.enemies.len().max(seen.id + 1), Vec::new());
            self.enemies[seen.id] = vec![(seen.pac, 1.0)];
        }
    }
}

/// The particles' living states, each once with the sum of its weights, the heaviest first.
fn merged(particles: impl Iterator<Item = (Pac, f32)>) -> Vec<(Pac, f32)> {
    let mut particles =
        Vec::from_iter(particles.filter(|&(pac, weight)| pac.alive && weight > 0.0));
    particles.sort_by_key(|&(pac, _)| pac);
    let alike = particles.chunk_by(|a, b| a.0 == b.0);
    let total = |run: &[(Pac, f32)]| run.iter().map(|(_, weight)| weight).sum::<f32>().min(1.0);
    let mut states = Vec::from_iter(alike.map(|run| (run[0].0, total(run))));
    states.sort_by(|a, b| b.1.total_cmp(&a.1));
    states
}
