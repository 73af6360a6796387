//! One of our pacs against one state that an enemy may be in.

use super::super::stride::{Stride, Strides, MAX_STRIDES};
use super::super::terrain::{Field, Terrain};
use super::chase::catch_chance;
use super::game::{expect, solve, Row, Side};
use super::{Fights, Suspect, RANGE};
use crate::common::Rng;
use crate::pacman::rules::{Pac, ARENA_CELLS};
use arrayvec::ArrayVec;
use std::array::from_fn;

/// A game is one of guessing if our best stride can lose this much of a life against its mean.
const GAMBLE: f32 = 0.3;

pub(super) struct Duel<'a> {
    fights: &'a Fights<'a>,
    theirs: Strides,
    our_helpers: Field<u8>,
    their_helpers: Field<u8>,
    /// Whether we see the enemy, and how well it knows where our pac is.
    in_sight: bool,
    awareness: f32,
}

impl<'a> Duel<'a> {
    pub fn new(fights: &'a Fights<'a>, id: usize, enemy: usize, suspect: &Suspect) -> Duel<'a> {
        let Fights { terrain, belief, parameters, .. } = *fights;
        let (pac, foe) = (belief.view.ours[id], suspect.walker.pac);
        let mut theirs = belief.habits.strides(terrain, enemy, &suspect.walker, suspect.trail);
        belief.habits.allow_for_parry(terrain, &mut theirs, &foe, &pac);
        Duel {
            fights,
            theirs,
            our_helpers: barrier(
                terrain,
                belief.view.ours.iter().filter(|other| other.alive && other.cell != pac.cell),
                &foe,
            ),
            their_helpers: barrier(terrain, belief.view.sighted().filter(|other| other.cell != foe.cell), &pac),
            in_sight: belief.view.enemies[enemy].is_some(),
            awareness: parameters.awareness.powi(belief.own[id].unseen_for.into()),
        }
    }

    /// The worth in pellets of each of our strides, and the best of their means.
    pub fn price(&self, ours: &Strides, rng: &mut Rng) -> (Row, f32) {
        let Fights { parameters, stakes, .. } = *self.fights;
        let life = 0.5 * (stakes.death + stakes.kill);
        let row = |stride| from_fn(|b| self.theirs.get(b).map_or(0.0, |(other, _)| self.payoff(stride, other) / life));
        let payoffs = ArrayVec::<Row, MAX_STRIDES>::from_iter(ours.iter().map(|(stride, _)| row(stride)));
        let [our_mix, their_mix] = self.solve(ours, &payoffs, life);
        let paranoia = f32::from(self.in_sight) * parameters.paranoia;
        let (mut worths, mut best, mut risk) = ([0.0; MAX_STRIDES], f32::MIN, 0.0);
        for (worth, row) in worths.iter_mut().zip(&payoffs) {
            let (mean, worst) =
                (expect(row, &their_mix), row[..self.theirs.len()].iter().copied().fold(f32::MAX, f32::min));
            *worth = life * (mean + paranoia * (worst - mean));
            if mean > best {
                (best, risk) = (mean, mean - worst);
            }
        }
        if self.in_sight && risk > GAMBLE {
            worths[rng.weighted(&our_mix)] += parameters.resolve * risk * life;
        }
        (worths, life * best)
    }

    /// We cannot answer an enemy that we do not see. Face to face, habits count for less the more a life is worth.
    fn solve(&self, ours: &Strides, payoffs: &[Row], life: f32) -> [Row; 2] {
        let parameters = self.fights.parameters;
        let firmness = |price: f32| if self.in_sight { (price * parameters.sharpness / life).min(1.0) } else { 1.0 };
        let our_side = Side::new(ours, firmness(parameters.own_habit), f32::from(self.in_sight) * parameters.sharpness);
        let their_side =
            Side::new(&self.theirs, firmness(parameters.their_habit), self.awareness * parameters.sharpness);
        solve(payoffs, &our_side, &their_side)
    }

    /// The worth to us, in pellets, of a pair of strides.
    fn payoff(&self, ours: &Stride, theirs: &Stride) -> f32 {
        let Fights { terrain, parameters, stakes, .. } = *self.fights;
        let [our_result, their_result] =
            if ours.is_clear_of(theirs) { [*ours, *theirs] } else { Stride::clash([ours, theirs], true) };
        let (pac, foe) = (our_result.after(), their_result.after());
        if !pac.alive || !foe.alive {
            return if pac.alive { stakes.kill } else { -stakes.death };
        }
        // A hunter follows up its chance for certain only if it knows where its prey is.
        let face_to_face = f32::from(terrain.sight(pac.cell).contains(foe.cell));
        let we_know = parameters.blind_hunt.max(f32::from(self.in_sight)).max(face_to_face);
        let they_know = parameters.blind_threat.max(self.awareness).max(face_to_face);
        let toll = parameters.hunt_cost / stakes.kill;
        let kill = we_know * catch_chance(terrain, parameters, [&pac, &foe], &self.our_helpers, toll);
        let death = they_know * catch_chance(terrain, parameters, [&foe, &pac], &self.their_helpers, 0.0);
        stakes.kill * kill - stakes.death * death - parameters.block_cost * f32::from(our_result.end() != ours.end())
    }
}

/// The distances from the nearest of the pacs that `prey` cannot pass.
fn barrier<'p>(terrain: &Terrain, pacs: impl Iterator<Item = &'p Pac>, prey: &Pac) -> Field<u8> {
    let mut nearest = [u8::MAX; ARENA_CELLS];
    for pac in pacs.filter(|pac| pac.kind.beats(prey.kind) && terrain.distance(pac.cell, prey.cell) <= RANGE) {
        nearest
            .iter_mut()
            .zip(terrain.distances(pac.cell))
            .for_each(|(nearest, &distance)| *nearest = distance.min(*nearest));
    }
    nearest
}
