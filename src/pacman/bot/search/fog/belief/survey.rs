//! What each enemy probably has before it: the food as it sees it, and our pacs.

use super::track::systematic_sample;
use super::Belief;
use crate::pacman::bot::search::fog::habits::{Impression, Situation, OUR_LANE};
use crate::pacman::bot::search::fog::kernels::dot;
use crate::pacman::bot::search::fog::terrain::{Field, Terrain, FULL_CLOSENESS};
use crate::pacman::rules::{Cell, Pac, ARENA_CELLS, SUPER_VALUE, TEAM};
use std::array::from_fn;

/// How many particles stand for an enemy's whereabouts.
const WHEREABOUTS: usize = 8;
/// What is left of the rival's impression of our pac after a turn out of sight.
const FRESHNESS_FADE: f32 = 0.8;
/// About the points that are left for a pac in the middle of a game.
const MIDGAME_POINTS: f32 = 30.0;

impl Belief {
    /// Tells the habits what draws whom.
    pub fn survey(&mut self, terrain: &Terrain) {
        let [ghost_food, teamwork, rivalry, own_lure, other_lure, lost_lure, dead_end, junction] =
            self.habits.tendencies.tastes;
        let (teamwork, rivalry) = (1.0 - (-teamwork).exp(), rivalry.min(1.0));
        let nearness: [Field<f32>; TEAM] = from_fn(|id| self.nearness(terrain, id));
        let [ours, _] = terrain.closeness_to_nearest(self.view.living());
        let mut draw = [0.0; ARENA_CELLS];
        for place in terrain.maze.cells() {
            draw[place.index()] = self.draw(terrain, place, ours[place.index()]);
            let (cell, lanes) = (place.index(), &mut self.habits.food[place.index()]);
            let (mut nearest, mut second) = (0.0f32, 0.0f32);
            for near in nearness.iter().map(|field| field[cell]) {
                (nearest, second) = (nearest.max(near), second.max(nearest.min(near)));
            }
            self.enemy_closeness[cell] = nearest;
            let is_super = self.view.supers.contains(cell);
            // An enemy still counts on the pellets that we ate out of its sight.
            let imagined = ghost_food * f32::from(self.eaten_unseen.contains(cell));
            let ours = f32::from(ours[cell]) / FULL_CLOSENESS;
            let (depth, is_junction) =
                (terrain.pocket(place).depth, terrain.exits(place).len() > 2);
            let taste = match (is_super, depth) {
                (true, _) if ours > nearest => lost_lure,
                (false, 1..) => dead_end,
                (false, 0) if is_junction => junction,
                _ => 1.0,
            };
            for (id, enemy) in self.enemies.iter().enumerate() {
                let is_nearest = nearness[id][cell] >= nearest;
                let left_to_others = teamwork * if is_nearest { second } else { nearest };
                let pellet = enemy.leave_one_out[cell] + imagined;
                let worth = match (is_super, is_nearest) {
                    (true, true) => own_lure,
                    (true, false) => other_lure,
                    _ => pellet * (1.0 - left_to_others) * (1.0 - rivalry * ours * ours),
                };
                lanes[id] = taste * worth;
            }
            lanes[OUR_LANE] =
                if is_super { SUPER_VALUE.into() } else { self.pellet_posterior[cell] };
        }
        self.habits.situation = self.situation();
        self.habits.survey(terrain, &draw);
    }

    /// How much a cell draws an enemy, apart from its pellet. `ours` is its closeness to our pacs.
    fn draw(&self, terrain: &Terrain, cell: Cell, ours: i16) -> f32 {
        let depth = terrain.pocket(cell).depth;
        let region = 4.0 * self.food_in_region[cell.index()].clamp(-0.7, 0.7);
        let features = [
            f32::from(depth),
            f32::from(depth > 0),
            f32::from(terrain.exits(cell).len() > 2),
            8.0 * terrain.centrality[cell.index()],
            4.0 * self.food_nearby[cell.index()],
            region,
            region * self.share_left(),
            5.0 * (f32::from(ours) / FULL_CLOSENESS),
        ];
        dot(&self.habits.tendencies.draws, &features)
    }

    fn situation(&self) -> Situation {
        let living = self.view.ours.iter().zip(&self.own).filter(|(pac, _)| pac.alive);
        let ours = living.map(|(&pac, own)| Impression {
            pac: Pac { kind: own.shown, ..pac },
            freshness: FRESHNESS_FADE.powi(own.unseen_for.into()),
        });
        Situation {
            ours: ours.collect(),
            share_left: self.share_left(),
            stake: (self.points_left / self.enemy_count().max(1.0) / MIDGAME_POINTS).min(4.0),
            is_start: self.view.scores == [0, 0],
            echoes: [None; TEAM],
        }
    }

    /// An enemy's mean closeness to each cell, from 0 to 1.
    fn nearness(&self, terrain: &Terrain, id: usize) -> Field<f32> {
        let particles = self.particles(id);
        let pacs =
            systematic_sample(particles, WHEREABOUTS, 0.5).map(|index| particles[index].walker.pac);
        let mut sum = [0i16; ARENA_CELLS];
        for cell in pacs.filter(|pac| pac.alive).map(|pac| pac.cell) {
            for (sum, closeness) in sum.iter_mut().zip(terrain.closeness(cell)) {
                *sum += closeness;
            }
        }
        sum.map(|sum| f32::from(sum) * (1.0 / (FULL_CLOSENESS * WHEREABOUTS as f32)))
    }
}
