//! Prices each stride of our pacs by the fights that it can lead to in this turn.
//!
//! Each pair of our pac and a state that an enemy may be in is a small simultaneous game. A payoff
//! is a kill or a death now, or the chance of a forced one from where the two end up.

mod chase;
mod game;

use super::belief::Belief;
use super::habits::{Walker, OUR_LANE};
use super::stride::{Stride, Strides, MAX_STRIDES};
use super::terrain::{Field, Terrain};
use crate::common::{parameters, Rng};
use crate::pacman::rules::{CellSet, Order, Pac, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;
use chase::catch_chance;
use game::{expect, solve, Row, Side};
use std::array::from_fn;

parameters! {
    /// What fights are worth, and how well the two sides play them.
    FightParameters {
        /// The worth of our pac and of an enemy, as parts of the swing in the share of the food left.
        life = 1.35, 0.1, 3.0;
        bounty = 0.82, 0.1, 2.0;
        /// The worth of any pac on top of that, in pellets.
        life_floor = 1.0, 0.1, 6.0;
        /// How much a lead raises the price of our pacs, and lowers that of the enemy's.
        caution = 0.3, 0.0, 2.0;
        /// The chance that a cornered prey dies, and what is left of it for each turn that this takes.
        trap_odds = 0.95, 0.3, 1.0;
        trap_fade = 0.92, 0.7, 1.0;
        /// The same for a prey that is slower than its hunter.
        chase_odds = 0.9, 0.2, 1.0;
        chase_fade = 0.85, 0.5, 1.0;
        /// The cost in pellets of each turn that our hunt will take.
        hunt_cost = 1.4, 0.0, 3.0;
        /// What is left of either chance if the hunter must switch first.
        switch_trap = 0.8, 0.0, 1.0;
        /// What is left of it if the hunter has not seen its prey: an enemy, and ours.
        blind_threat = 0.75, 0.0, 1.0;
        blind_hunt = 0.5, 0.0, 1.0;
        /// How sharply an enemy that sees our pac plays a fight.
        sharpness = 13.0, 1.0, 20.0;
        /// The pellets that our pac, and an enemy in sight, is taken to give up for a stride that is e times less usual.
        own_habit = 1.1, 0.0, 3.0;
        their_habit = 1.5, 0.0, 5.0;
        /// The chance that an enemy in sight guesses our stride, and makes its best answer.
        paranoia = 0.06, 0.0, 0.5;
        /// What is left of its knowledge of our pac after a turn out of sight.
        awareness = 0.6, 0.0, 0.95;
        /// The cost in pellets of being blocked, and of trying the same cell again, for each bump so far.
        block_cost = 0.15, 0.0, 3.0;
        bump_cost = 0.25, 0.05, 2.0;
        /// The bonus for the stride drawn from our mixed strategy in a guessing game, as a part of what a wrong guess costs.
        resolve = 0.08, 0.0, 0.5;
        /// The bonus in pellets for `SPEED` and for a switch. A route that boosts in the next turn scores
        /// almost as much as one that boosts now, so without it a pac keeps putting that off.
        boost_bonus = 1.3, 0.0, 4.0;
        switch_bonus = 1.1, -2.0, 4.0;

    }
}

/// Pacs farther apart than this are no danger to each other yet.
const RANGE: u8 = 9;
/// A game is one of guessing if our best stride can lose this much of a life against its mean.
const GAMBLE: f32 = 0.3;
/// The most states of one enemy that are told apart.
const MAX_SUSPECTS: usize = 96;

/// The worth in pellets of losing a pac, and of killing one.
#[derive(Clone, Copy)]
pub(crate) struct Stakes {
    pub death: f32,
    pub kill: f32,
}

impl Stakes {
    /// A team eats in proportion to its size, so a death shifts the shares of what is left.
    pub fn new(belief: &Belief, parameters: &FightParameters) -> Stakes {
        let ours = belief.view.ours.iter().filter(|pac| pac.alive).count().max(1) as f32;
        let (theirs, left) = (belief.enemy_count().max(1.0), belief.points_left);
        let swing = 2.0 * left / ((ours + theirs) * (ours + theirs - 1.0));
        let [our_score, their_score] = belief.view.scores.map(|score| score as f32);
        let lead = (our_score - their_score) / left.max(1.0) + (ours - theirs) / (ours + theirs);
        let care = (parameters.caution * (3.0 * lead).clamp(-1.0, 1.0)).exp();
        Stakes {
            death: (parameters.life_floor + parameters.life * swing * theirs) * care,
            kill: (parameters.life_floor + parameters.bounty * swing * ours) / care,
        }
    }
}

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
                for suspect in suspects.iter().filter(|suspect| terrain.gap(pac.cell, suspect.walker.pac.cell) <= RANGE)
                {
                    doomed[enemy] += self.add_duel(&mut worths, (id, &strides), (enemy, suspect), rng);
                }
            }
            for ((stride, worth), fights) in strides.iter_mut().zip(worths) {
                let bumps = f32::from(own.bumps) * f32::from(stride.path().contains(&own.denied));
                *worth = fights
                    + match stride.ability {
                        Some(Order::Speed) => self.parameters.boost_bonus,
                        Some(_) => self.parameters.switch_bonus,
                        None => -self.parameters.bump_cost * bumps,
                    };
            }
            strides
        });
        (strides, doomed)
    }

    /// An enemy's hypotheses near our pacs, merged by state.
    fn suspects(&self, enemy: usize) -> ArrayVec<Suspect<'_>, MAX_SUSPECTS> {
        let ours = &self.belief.view.ours;
        let in_range = |pac: &Pac| ours.iter().any(|own| own.alive && self.terrain.gap(own.cell, pac.cell) <= RANGE);
        let mut suspects = ArrayVec::<Suspect, MAX_SUSPECTS>::new();
        for hypothesis in self.belief.hypotheses(enemy) {
            let (walker, chance) = (hypothesis.walker, hypothesis.weight);
            if chance < self.negligible / 8.0 || !walker.pac.alive || !in_range(&walker.pac) {
                continue;
            }
            match suspects
                .iter()
                .position(|known| known.walker.came_from == walker.came_from && known.walker.pac == walker.pac)
            {
                Some(place) => suspects[place].chance += chance,
                None if suspects.is_full() => {}
                None => suspects.push(Suspect { walker, chance, trail: &hypothesis.trail }),
            }
        }
        suspects.retain(|suspect| suspect.chance >= self.negligible);
        suspects
    }

    /// Adds a duel to the worths of a pac's strides, and returns the chance of a kill that it holds.
    fn add_duel(
        &self,
        worths: &mut Row,
        (id, ours): (usize, &Strides),
        (enemy, suspect): (usize, &Suspect),
        rng: &mut Rng,
    ) -> f32 {
        let Fights { terrain, belief, parameters, stakes, .. } = *self;
        let (pac, foe) = (belief.view.ours[id], suspect.walker.pac);
        let in_sight = belief.view.enemies[enemy].is_some();
        let awareness = parameters.awareness.powi(belief.own[id].unseen_for.into());
        let duel = Duel {
            fights: self,
            our_helpers: self
                .barrier(belief.view.ours.iter().filter(|other| other.alive && other.cell != pac.cell), &foe),
            their_helpers: self.barrier(belief.view.sighted().filter(|other| other.cell != foe.cell), &pac),
            our_knowledge: if in_sight { 1.0 } else { parameters.blind_hunt },
            their_knowledge: awareness.max(parameters.blind_threat),
        };
        let mut theirs = belief.habits.strides(terrain, enemy, &suspect.walker, suspect.trail);
        belief.habits.allow_for_parry(terrain, &mut theirs, &foe, &pac);
        let mut payoffs = ArrayVec::<Row, MAX_STRIDES>::new();
        let scale = 0.5 * (stakes.death + stakes.kill) + f32::EPSILON;
        for (stride, _) in ours {
            payoffs.push(from_fn(|b| theirs.get(b).map_or(0.0, |(other, _)| duel.payoff(stride, other) / scale)));
        }
        let firmness = |price: f32| if in_sight { (price * parameters.sharpness / scale).min(1.0) } else { 1.0 };
        let paranoia = f32::from(in_sight) * parameters.paranoia;
        let our_side = Side::new(ours, firmness(parameters.own_habit), f32::from(in_sight) * parameters.sharpness);
        let their_side = Side::new(&theirs, firmness(parameters.their_habit), awareness * parameters.sharpness);
        let [our_mix, their_mix] = solve(&payoffs, &our_side, &their_side);
        // The mean of the best stride, and how far it can fall below that.
        let (mut best, mut risk) = (f32::MIN, 0.0);
        for (worth, row) in worths.iter_mut().zip(&payoffs) {
            let (mean, worst) = (expect(row, &their_mix), row[..theirs.len()].iter().copied().fold(f32::MAX, f32::min));
            *worth += suspect.chance * scale * (mean + paranoia * (worst - mean));
            if mean > best {
                (best, risk) = (mean, mean - worst);
            }
        }
        if in_sight && risk > GAMBLE {
            worths[rng.weighted(&our_mix)] += parameters.resolve * risk * scale;
        }
        suspect.chance * (best * scale / stakes.kill).max(0.0)
    }

    /// The distances from the nearest of the pacs that `prey` cannot pass.
    fn barrier<'p>(&self, pacs: impl Iterator<Item = &'p Pac>, prey: &Pac) -> Field<u8> {
        let mut nearest = [u8::MAX; ARENA_CELLS];
        for pac in pacs.filter(|pac| pac.kind.beats(prey.kind) && self.terrain.gap(pac.cell, prey.cell) <= RANGE) {
            nearest
                .iter_mut()
                .zip(self.terrain.gaps(pac.cell))
                .for_each(|(nearest, &gap)| *nearest = gap.min(*nearest));
        }
        nearest
    }
}

/// One of our pacs against one suspect.
struct Duel<'a> {
    fights: &'a Fights<'a>,
    our_helpers: Field<u8>,
    their_helpers: Field<u8>,
    /// How surely each side follows up a chance that it does not see at the end of the turn.
    our_knowledge: f32,
    their_knowledge: f32,
}

impl Duel<'_> {
    /// The worth to us, in pellets, of a pair of strides.
    fn payoff(&self, ours: &Stride, theirs: &Stride) -> f32 {
        let Fights { terrain, parameters, stakes, .. } = *self.fights;
        let [our_result, their_result] =
            if ours.is_clear_of(theirs) { [*ours, *theirs] } else { Stride::clash([ours, theirs], true) };
        let (pac, foe) = (our_result.after(), their_result.after());
        if !pac.alive || !foe.alive {
            return if pac.alive { stakes.kill } else { -stakes.death };
        }
        let face_to_face = f32::from(terrain.sight(pac.cell).contains(foe.cell));
        let catch = |hunter: &Pac, prey: &Pac, helpers: &Field<u8>, toll: f32| {
            catch_chance(terrain, parameters, [hunter, prey], helpers, toll)
        };
        let kill = catch(&pac, &foe, &self.our_helpers, parameters.hunt_cost / stakes.kill)
            * self.our_knowledge.max(face_to_face);
        let death = catch(&foe, &pac, &self.their_helpers, 0.0) * self.their_knowledge.max(face_to_face);
        stakes.kill * kill - stakes.death * death - parameters.block_cost * f32::from(our_result.end() != ours.end())
    }
}
