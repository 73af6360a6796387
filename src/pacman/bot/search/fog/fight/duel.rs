//! One of our pacs against one state that an enemy may be in.

use super::blocks::Blocks;
use super::chase::catch_chance;
use super::game::{solve, Row, Side};
use super::scene::Scene;
use crate::pacman::bot::search::fog::judgement::{Judgement, FIGHT, FIGHT_TERMS};
use crate::pacman::bot::search::fog::stride::{Stride, Strides, MAX_STRIDES};
use crate::pacman::bot::search::fog::suspects::{Suspect, RANGE};
use crate::pacman::bot::search::fog::terrain::{Field, Terrain};
use crate::pacman::rules::{Pac, ARENA_CELLS};
use std::array::from_fn;

/// What a pair of strides brings, in pellets: a kill, a death, the chance of a forced kill, that of
/// a forced death, and a block.
type Outcome = [f32; TERMS - 1];
/// The terms of a stride's worth: those of an `Outcome`, then the fear of the enemy's best answer.
pub(crate) const TERMS: usize = FIGHT_TERMS / 2;
/// The terms that are a kill now, and a forced one later.
pub(crate) const KILLS: [usize; 2] = [0, 2];

pub(crate) struct Duel<'a> {
    scene: Scene<'a>,
    pub enemy: usize,
    /// The enemy's strides, with their chances by its habits.
    pub theirs: Strides,
    pub is_in_sight: bool,
    /// Our payoffs, by our stride and then the enemy's.
    pub payoffs: Vec<Row>,
    /// The same in parts, row after row.
    outcomes: Vec<Outcome>,
    /// How well the enemy knows where our pac is.
    awareness: f32,
    /// The learnt factor on each term.
    factors: [f32; TERMS],
    pac: Pac,
}

impl<'a> Duel<'a> {
    pub fn new(
        scene: Scene<'a>,
        id: usize,
        ours: &Strides,
        blocks: &Blocks,
        suspect: &Suspect,
    ) -> Duel<'a> {
        let Scene { terrain, belief, parameters, .. } = scene;
        let (pac, foe) = (belief.view.ours[id], suspect.walker.pac);
        let trail = &belief.particles(suspect.enemy)[suspect.particle].trail;
        let theirs = belief.habits.expect(terrain, suspect.enemy, &suspect.walker, trail);
        let is_in_sight = belief.view.enemies[suspect.enemy].is_some();
        // An enemy cannot answer a type that it has not seen.
        let is_undisguised = f32::from(belief.own[id].shown == pac.kind);
        let mut duel = Duel {
            scene,
            enemy: suspect.enemy,
            payoffs: Vec::with_capacity(ours.len()),
            outcomes: vec![Outcome::default(); ours.len() * theirs.len()],
            theirs,
            is_in_sight,
            awareness: is_undisguised * parameters.awareness.powi(belief.own[id].unseen_for.into()),
            factors: learnt_factors(scene.judgement, is_in_sight),
            pac,
        };
        let our_helpers = barrier(terrain, belief.view.living(), [&pac, &foe]);
        let their_helpers = barrier(terrain, belief.view.sighted(), [&foe, &pac]);
        for (index, (stride, _)) in ours.iter().enumerate() {
            let (mut row, first) = ([0.0; MAX_STRIDES], index * duel.theirs.len());
            for (version, chance) in blocks.versions(index, stride, suspect.enemy) {
                for (column, (answer, _)) in duel.theirs.iter().enumerate() {
                    let outcome = duel.outcome([&version, answer], [&our_helpers, &their_helpers]);
                    row[column] += chance * outcome.iter().sum::<f32>();
                    for (mean, part) in duel.outcomes[first + column].iter_mut().zip(outcome) {
                        *mean += chance * part;
                    }
                }
            }
            duel.payoffs.push(row);
        }
        duel
    }

    /// Both mixed strategies, if all that we know of our other aims is our habits: `ours` has their
    /// chances. We cannot answer an enemy that we do not see.
    pub fn solve_by_habit(&self, ours: &Strides) -> [Row; 2] {
        let sharpness = f32::from(self.is_in_sight) * self.sharpness();
        let our_side = self.habitual_side(ours, self.scene.parameters.own_habit, sharpness);
        solve(&self.payoffs, &our_side, &self.their_side())
    }

    /// Both mixed strategies, given all else that each of our strides is worth.
    pub fn solve_by_worth(&self, worths: &Row) -> [Row; 2] {
        let sharpness = 1.0 / self.scene.parameters.fight_temperature;
        let worths = (0..self.payoffs.len()).map(|stride| worths[stride] + self.exposure(stride));
        let our_side = Side::new(worths.map(|worth| sharpness * worth), sharpness);
        solve(&self.payoffs, &our_side, &self.their_side())
    }

    /// What one of our strides is worth against the enemy's mix.
    pub fn terms(&self, stride: usize, their_mix: &Row) -> [f32; TERMS] {
        let mut terms = [0.0; TERMS];
        let outcomes = &self.outcomes[stride * self.theirs.len()..][..self.theirs.len()];
        for (outcome, chance) in outcomes.iter().zip(their_mix) {
            for (term, part) in terms.iter_mut().zip(outcome) {
                *term += chance * part;
            }
        }
        let shortfall = self.worst(stride) - terms.iter().sum::<f32>();
        let fear = self.factors[TERMS - 1] * self.scene.parameters.paranoia * self.awareness;
        terms[TERMS - 1] = fear * shortfall;
        terms
    }

    /// The probability of a kill or a death: its term, without its learnt factor and its stake.
    pub fn chance(&self, terms: &[f32; TERMS], term: usize) -> f32 {
        let stakes = self.scene.stakes;
        let stake = if KILLS.contains(&term) { stakes.kill } else { -stakes.death };
        terms[term] / (self.factors[term] * stake)
    }

    /// Our payoff if the enemy makes its best answer.
    pub fn worst(&self, stride: usize) -> f32 {
        self.payoffs[stride][..self.theirs.len()].iter().copied().fold(f32::MAX, f32::min)
    }

    /// What a stride costs against the rivals that go for any prey in reach, whatever the risk.
    pub fn exposure(&self, stride: usize) -> f32 {
        let attacks = |answer: &Stride| {
            answer.pac.kind.beats(self.pac.kind) && answer.path().contains(&self.pac.cell)
        };
        let answers = self.theirs.iter().zip(&self.payoffs[stride]);
        let payoffs = answers.filter(|((answer, _), _)| attacks(answer)).map(|(_, &payoff)| payoff);
        f32::from(self.is_in_sight) * self.scene.parameters.aggression * payoffs.fold(0.0, f32::min)
    }

    /// By how much the log odds of a stride grow with a pellet of payoff.
    fn sharpness(&self) -> f32 {
        self.scene.parameters.sharpness / self.scene.stakes.life()
    }

    fn their_side(&self) -> Side {
        self.habitual_side(
            &self.theirs,
            self.scene.parameters.their_habit,
            self.awareness * self.sharpness(),
        )
    }

    /// Face to face, a habit has a price in pellets, so it counts for less the more a life is
    /// worth.
    fn habitual_side(&self, strides: &Strides, habit_price: f32, sharpness: f32) -> Side {
        let firmness =
            if self.is_in_sight { (habit_price * self.sharpness()).min(1.0) } else { 1.0 };
        let log_odds =
            strides.iter().map(|(_, chance)| firmness * chance.max(f32::MIN_POSITIVE).ln());
        Side::new(log_odds, sharpness)
    }

    fn outcome(
        &self,
        [ours, theirs]: [&Stride; 2],
        [our_helpers, their_helpers]: [&Field<u8>; 2],
    ) -> Outcome {
        let Scene { terrain, parameters, stakes, .. } = self.scene;
        let [our_result, their_result] = if ours.is_apart_from(theirs) {
            [*ours, *theirs]
        } else {
            Stride::clash([ours, theirs], true)
        };
        let (pac, foe) = (our_result.after(), their_result.after());
        let parts = if pac.alive && foe.alive {
            // A hunter follows up its chance for certain only if it knows where its prey is.
            let face_to_face = f32::from(terrain.sight(pac.cell).contains(foe.cell));
            let we_know = parameters.blind_hunt.max(f32::from(self.is_in_sight)).max(face_to_face);
            let they_know = parameters.blind_threat.max(self.awareness).max(face_to_face);
            let toll = parameters.hunt_cost / stakes.kill;
            let kill = we_know * catch_chance(terrain, parameters, [&pac, &foe], our_helpers, toll);
            let death =
                they_know * catch_chance(terrain, parameters, [&foe, &pac], their_helpers, 0.0);
            let is_blocked = f32::from(our_result.end() != ours.end());
            [
                0.0,
                0.0,
                stakes.kill * kill,
                -stakes.death * death,
                -parameters.block_cost * is_blocked,
            ]
        } else if pac.alive {
            [stakes.kill, 0.0, 0.0, 0.0, 0.0]
        } else {
            [0.0, -stakes.death, 0.0, 0.0, 0.0]
        };
        from_fn(|term| self.factors[term] * parts[term])
    }
}

/// A forced kill never counts for more than a kill, or a hunter would put it off for ever; nor a
/// forced death for more than a death.
fn learnt_factors(judgement: &Judgement, is_in_sight: bool) -> [f32; TERMS] {
    let (all, first) = (judgement.factors(FIGHT), usize::from(is_in_sight) * TERMS);
    let [kill, death, forced_kill, forced_death, block, worst] = from_fn(|term| all[first + term]);
    [kill, death, forced_kill.min(kill), forced_death.min(death), block, worst]
}

/// The distances from the nearest of the hunter's teammates that the prey cannot pass.
fn barrier<'p>(
    terrain: &Terrain,
    team: impl Iterator<Item = &'p Pac>,
    [hunter, prey]: [&Pac; 2],
) -> Field<u8> {
    let mut nearest = [u8::MAX; ARENA_CELLS];
    for helper in team.filter(|pac| pac.cell != hunter.cell && pac.kind.beats(prey.kind)) {
        if terrain.distance(helper.cell, prey.cell) <= RANGE {
            for (nearest, &distance) in nearest.iter_mut().zip(terrain.distances(helper.cell)) {
                *nearest = distance.min(*nearest);
            }
        }
    }
    nearest
}
