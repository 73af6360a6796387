//! The belief under fog: where each enemy is, and which pellets remain.
//!
//! Each enemy has an exact set of possible states, and on top of it a track of weighted hypotheses.
//! When it is seen, its track is closed but kept, since later evidence still tells which way it
//! came. Tracks are treated as independent, and share each piece of evidence by what the others
//! already explain.

mod enemy;
mod evidence;
mod food;
mod possible;
mod track;
mod view;
mod weigh;

pub(super) use track::{spread, Hypothesis};
pub(crate) use view::View;

use super::habits::{HabitParameters, Habits, Walker};
use super::terrain::{Field, Terrain};
use crate::common::{parameters, Rng, Settings};
use crate::pacman::rules::{Cell, CellSet, Orders, Pac, ARENA_CELLS, SUPER_VALUE, TEAM};
use enemy::{Enemy, Update};
use evidence::Evidence;
use possible::Possible;
use std::array::from_fn;
use track::Track;

parameters! {
    /// How evidence is weighed.
    BeliefParameters {
        /// What is left of a hypothesis whose trail turns out to hold a pellet.
        slip = 0.0004, 0.00001, 0.1;
        /// The weight of a move that no hypothesis foresees, and what is left of it a cell farther.
        stray = 0.0001, 0.00001, 0.02;
        stray_fade = 0.65, 0.2, 0.9;
        /// The chances that a missing pellet, or a bump or theft, has a cause outside the hypotheses.
        missing_doubt = 0.007, 0.001, 0.2;
        mishap_doubt = 0.004, 0.0001, 0.05;
        /// 1 counts a run of missing pellets as one clue; 0 counts each pellet.
        clue_overlap = 0.15, 0.0, 1.0;
        /// The likelihood that is left where a hypothesis does not fit the rival's score.
        score_doubt = 0.003, 0.001, 0.5;
        /// The chance in a turn that a hidden pellet is eaten outside the hypotheses.
        leak = 0.0005, 0.0, 0.03;
        /// How far the hypotheses are believed about the pellets that they eat.
        trail_trust = 0.985, 0.7, 0.999;
        /// The odds that an enemy stays in reach of our hunter, seen and unseen, and that it closes on our prey.
        flight = 0.03, 0.002, 1.0;
        blind_flight = 0.7, 0.05, 1.0;
        pursuit = 1.25, 0.5, 5.0;
        /// The first guess at the share of an enemy's strides that are made at random, and how fast the game corrects it.
        whim = 0.01, 0.001, 0.2;
        whim_learning = 0.15, 0.0, 0.6;
        /// The prior chance of league 3, where the dead are not listed.
        league_three = 0.2, 0.01, 1.0;
        /// What an enemy thinks is on a cell that we ate out of its sight.
        ghost_food = 0.2, 0.0, 1.0;
        /// How much an enemy leaves food to a teammate that is close to it.
        teamwork = 0.4, 0.0, 1.0;
        /// How much an enemy gives up food that is close to our pacs.
        rivalry = 0.6, -1.0, 1.0;
        /// The appeal to an enemy of a super pellet that it is nearest to, and of any other.
        own_super_lure = 28.0, 2.0, 60.0;
        other_super_lure = 9.0, 0.0, 15.0;
    }
}

/// How many closed tracks are kept, and how many hypotheses in each.
const CLOSED_TRACKS: usize = 10;
const CLOSED_CAPACITY: usize = 48;

/// What we remember of one of our own pacs.
#[derive(Clone, Copy, Default)]
pub(crate) struct Own {
    pub came_from: Cell,
    /// The turns since an enemy was last seen to see it. The start is known to both sides.
    pub unseen_for: u8,
    /// For how many turns in a row it has been blocked, and from which cell.
    pub bumps: u8,
    pub denied: Cell,
}

pub(crate) struct Belief {
    pub view: View,
    pub own: [Own; TEAM],
    pub habits: Habits,
    /// The probability of a pellet on each cell.
    pub odds: Field<f32>,
    /// The points that are still on the board.
    pub points_left: f32,
    parameters: BeliefParameters,
    /// The most hypotheses for one enemy.
    capacity: usize,
    enemies: [Enemy; TEAM],
    /// Oldest first. One without hypotheses is free.
    closed: Vec<Track>,
    /// The odds of each pellet, leaving aside the tracks; 0 where it is known to be gone.
    stock: Field<f32>,
    /// The cells that we ate, and that no enemy has been seen to look at since.
    ghosts: CellSet,
    total_points: u32,
    /// The share of the rival's strides that its habits do not explain.
    whim: f32,
    /// Whether the dead are listed, once that is known.
    lists_dead: Option<bool>,
}

impl Belief {
    /// Starts from the first turn, when each enemy stands opposite our pac of its id.
    pub fn new(terrain: &Terrain, view: View, settings: &Settings, capacity: usize) -> Belief {
        let parameters = BeliefParameters::new(settings);
        let is_start = view.scores == [0, 0];
        let mut stock = from_fn(|cell| f32::from(cell < terrain.maze.cell_count()));
        let enemies = from_fn(|id| {
            let ours = view.ours[id];
            let opposite = Pac { cell: terrain.maze.mirror(ours.cell).unwrap_or(ours.cell), ..ours };
            let pac = view.enemies[id].unwrap_or(opposite);
            [ours, pac].iter().filter(|pac| pac.alive).for_each(|pac| stock[pac.cell.index()] = 0.0);
            // People also feed a bot a game from its middle.
            let is_lost = pac.alive && view.enemies[id].is_none() && (!is_start || view.visible.contains(pac.cell));
            if is_lost {
                Enemy::lost(terrain, pac, &view.visible)
            } else {
                Enemy::new(pac)
            }
        });
        let mut belief = Belief {
            view,
            own: view.ours.map(|pac| Own { came_from: pac.cell, ..Own::default() }),
            habits: Habits::new(terrain, HabitParameters::new(settings)),
            odds: [0.0; ARENA_CELLS],
            points_left: 0.0,
            parameters,
            capacity,
            enemies,
            closed: Vec::from_iter((0..CLOSED_TRACKS).map(|_| Track::new())),
            total_points: stock.iter().sum::<f32>() as u32 + u32::from(SUPER_VALUE - 1) * view.supers.len(),
            stock,
            ghosts: CellSet::EMPTY,
            whim: parameters.whim,
            lists_dead: view.lists_a_dead_pac.then_some(true),
        };
        belief.restock(CellSet::EMPTY);
        belief.estimate_food(terrain);
        belief
    }

    /// Takes in a turn's input. `orders` are those played in the turn before.
    pub fn update(&mut self, terrain: &Terrain, view: View, orders: &Orders, rng: &mut Rng) {
        let evidence = Evidence::new(terrain, [&self.view, &view], orders, &self.stock, &self.parameters);
        if view.lists_a_dead_pac || evidence.attempts.iter().any(|attempt| !attempt.survived) {
            self.lists_dead = Some(view.lists_a_dead_pac);
        }
        let quiet_death = self.lists_dead.map_or(self.parameters.league_three, |listed| f32::from(!listed));
        let update = Update {
            terrain,
            habits: &self.habits,
            parameters: &self.parameters,
            view: &view,
            evidence: &evidence,
            quiet_death,
            whim: self.whim,
        };
        self.enemies.iter_mut().enumerate().for_each(|(id, enemy)| enemy.branch(id, &update, rng));
        for track in &mut self.closed {
            track.hold(&evidence, self.parameters.slip);
            track.normalise();
        }
        self.weigh_clues(&evidence);
        self.weigh_score(&evidence);
        self.learn_whim();
        self.remember_own(terrain, &view, &evidence);
        self.view = view;
        self.restock(evidence.missing | evidence.trodden);
        self.select(terrain, &evidence.untouched, rng);
        self.estimate_food(terrain);
    }

    /// The guesses about an enemy; none if it is known to be dead.
    pub fn hypotheses(&self, id: usize) -> &[Hypothesis] {
        &self.enemies[id].track.hypotheses
    }

    /// Every state that the rules allow an enemy to be in.
    pub fn possible(&self, id: usize) -> &Possible {
        &self.enemies[id].possible
    }

    /// The expected number of living enemies.
    pub fn enemy_count(&self) -> f32 {
        let all = (0..TEAM).flat_map(|id| self.hypotheses(id));
        all.filter(|hypothesis| hypothesis.walker.pac.alive).map(|hypothesis| hypothesis.weight).sum()
    }

    /// The chance that no enemy has entered a cell since that enemy was last seen.
    pub fn unvisited(&self, cell: usize) -> f32 {
        self.enemies.iter().map(|enemy| 1.0 - enemy.track.passage[cell]).product()
    }

    fn remember_own(&mut self, terrain: &Terrain, view: &View, evidence: &Evidence) {
        let watched = view.sighted().fold(CellSet::EMPTY, |cells, enemy| cells | *terrain.sight(enemy.cell));
        self.ghosts = (self.ghosts | (evidence.trodden - evidence.missing)) - watched;
        let ids = (0..TEAM).filter(|&id| self.view.ours[id].alive);
        for (id, attempt) in ids.zip(&evidence.attempts) {
            let (own, pac, stride) = (&mut self.own[id], view.ours[id], &attempt.stride);
            own.unseen_for = if watched.contains(pac.cell) { 0 } else { own.unseen_for.saturating_add(1) };
            own.bumps = if attempt.mishap == 0 { 0 } else { own.bumps.saturating_add(1) };
            own.denied = stride.steps[usize::from(pac.cell == stride.steps[0])];
            if pac.cell != stride.pac.cell {
                own.came_from = terrain.maze.toward(pac.cell, stride.pac.cell);
            }
        }
    }

    /// Cuts each track down to size, and closes those of the enemies in sight.
    fn select(&mut self, terrain: &Terrain, untouched: &CellSet, rng: &mut Rng) {
        let in_doubt = terrain.maze.cells().filter(|cell| self.stock[cell.index()] > 0.0).collect();
        for track in &mut self.closed {
            track.select(4 * CLOSED_CAPACITY, untouched, rng);
            track.tally(&in_doubt);
        }
        for id in 0..TEAM {
            let (report, track) = (self.view.enemies[id], &mut self.enemies[id].track);
            track.select(if report.is_some() { CLOSED_CAPACITY } else { self.capacity }, untouched, rng);
            track.tally(&in_doubt);
            if let Some(pac) = report {
                let likeliest = track.hypotheses.iter().max_by(|a, b| a.weight.total_cmp(&b.weight));
                let came_from = likeliest.map_or(pac.cell, |hypothesis| hypothesis.walker.came_from);
                self.close(id);
                self.enemies[id].fix(Walker { pac, came_from });
            }
        }
    }

    /// Keeps an enemy's track among the closed ones, in place of the one that is most certain.
    fn close(&mut self, id: usize) {
        let doubt = |track: &Track| track.passage.iter().map(|chance| chance * (1.0 - chance)).sum::<f32>();
        let open = &mut self.enemies[id].track;
        let surest = self.closed.iter_mut().map(|track| (doubt(track), track)).min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, track)) = surest.filter(|(least, _)| *least < doubt(open)) {
            std::mem::swap(track, open);
        }
        let trust = self.parameters.trail_trust;
        self.stock.iter_mut().zip(&open.passage).for_each(|(stock, passage)| *stock *= 1.0 - trust * passage);
    }
}
