//! Prices each stride of our pacs by the fights that it can lead to in this turn.
//!
//! Each pair of our pac and a state that an enemy may be in is a small simultaneous game. A payoff
//! is a kill or a death now, or the chance of a forced one from where the two end up.

mod chase;
mod duel;
mod game;
mod stakes;

pub(crate) use stakes::{FightParameters, Stakes};

use super::belief::{Belief, OwnMemory};
use super::habits::{Walker, OUR_LANE};
use super::stride::{Stride, Strides, MAX_STRIDES};
use super::terrain::Terrain;
use crate::common::Rng;
use crate::pacman::rules::{CellSet, Order, Pac, TEAM};
use arrayvec::ArrayVec;
use duel::Duel;
use std::array::from_fn;

/// Pacs farther apart than this are no danger to each other yet.
const RANGE: u8 = 9;
/// A particle under this part of a negligible chance is not worth merging with others.
const SLIVER: f32 = 0.125;
/// The most states of one enemy that are told apart.
const MAX_SUSPECTS: usize = 96;

/// A state that an enemy may be in, with its probability and the likeliest trail that leads to it.
struct Suspect<'a> {
    walker: Walker,
    chance: f32,
    trail: &'a CellSet,
}

pub(crate) struct Fights<'a> {
    pub terrain: &'a Terrain,
    pub belief: &'a Belief,
    pub parameters: &'a FightParameters,
    pub stakes: Stakes,
    /// Enemy states less likely than this are passed over.
    pub negligible: f32,
}

impl Fights<'_> {
    /// Each living pac's strides, with their expected worth in pellets; and for each enemy, the chance that
    /// these fights can kill it.
    pub fn price(&self, rng: &mut Rng) -> ([Strides; TEAM], [f32; TEAM]) {
        let Fights { terrain, belief, .. } = *self;
        let suspects: [_; TEAM] = from_fn(|enemy| self.suspects(enemy));
        let mut doomed = [0.0; TEAM];
        let strides = from_fn(|id| {
            let (pac, own) = (belief.view.ours[id], belief.own[id]);
            if !pac.alive {
                return Strides::new();
            }
            let walker = Walker { pac, came_from: own.came_from };
            let mut strides = belief.habits.strides(terrain, OUR_LANE, &walker, &CellSet::EMPTY);
            let mut worths = [0.0; MAX_STRIDES];
            for (enemy, suspects) in suspects.iter().enumerate() {
                for suspect in
                    suspects.iter().filter(|suspect| terrain.distance(pac.cell, suspect.walker.pac.cell) <= RANGE)
                {
                    let (row, best) = Duel::new(self, id, enemy, suspect).price(&strides, rng);
                    worths = from_fn(|stride| worths[stride] + suspect.chance * row[stride]);
                    doomed[enemy] += suspect.chance * best.max(0.0) / self.stakes.kill;
                }
            }
            for ((stride, worth), fights) in strides.iter_mut().zip(worths) {
                *worth = fights + self.bias(stride, &own);
            }
            strides
        });
        (strides, doomed)
    }

    /// What a stride is worth apart from any enemy that the belief shows.
    fn bias(&self, stride: &Stride, own: &OwnMemory) -> f32 {
        match stride.ability {
            Some(Order::Speed) => self.parameters.boost_bonus,
            Some(_) => self.parameters.switch_bonus,
            None if stride.path().contains(&own.denied) => -self.parameters.bump_cost * f32::from(own.bumps),
            None => 0.0,
        }
    }

    /// An enemy's particles near our pacs, merged by state.
    fn suspects(&self, enemy: usize) -> ArrayVec<Suspect<'_>, MAX_SUSPECTS> {
        let ours = &self.belief.view.ours;
        let in_range =
            |pac: &Pac| ours.iter().any(|own| own.alive && self.terrain.distance(own.cell, pac.cell) <= RANGE);
        let mut suspects = ArrayVec::<Suspect, MAX_SUSPECTS>::new();
        for particle in self.belief.particles(enemy) {
            let (walker, chance) = (particle.walker, particle.weight);
            if chance < self.negligible * SLIVER || !walker.pac.alive || !in_range(&walker.pac) {
                continue;
            }
            match suspects
                .iter()
                .position(|known| known.walker.came_from == walker.came_from && known.walker.pac == walker.pac)
            {
                Some(place) => suspects[place].chance += chance,
                None if suspects.is_full() => {}
                None => suspects.push(Suspect { walker, chance, trail: &particle.trail }),
            }
        }
        suspects.retain(|suspect| suspect.chance >= self.negligible);
        suspects
    }
}
