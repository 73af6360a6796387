//! One of our pacs against one state that an enemy may be in.

use super::blocks::Blocks;
use super::game::{solve, Row, Side};
use super::matchup::{Matchup, Sequels, Terms, FEAR, KILLS};
use crate::pacman::bot::search::fog::habits::HUNTS;
use crate::pacman::bot::search::fog::scene::Scene;
use crate::pacman::bot::search::fog::stride::{Stride, Strides};
use crate::pacman::bot::search::fog::suspects::Suspect;
use crate::pacman::rules::Pac;
use std::array::from_fn;

/// Rounds of replies; the mixes change little after these.
const ROUNDS: usize = 24;
/// The most turns that are searched after this one. More gained nothing.
const MAX_DEPTH: u8 = 2;

pub(super) struct Duel<'a> {
    pub matchup: Matchup<'a>,
    /// The enemy's strides, with their chances by its habits.
    pub theirs: Strides,
    /// Our payoffs, by our stride and then the enemy's.
    pub payoffs: Vec<Row>,
    /// The same in parts, row after row.
    outcomes: Vec<Terms>,
    pac: Pac,
}

impl<'a> Duel<'a> {
    /// It searches as many turns ahead as the sequels have room for.
    pub fn new(
        scene: &'a Scene,
        id: usize,
        ours: &Strides,
        blocks: &Blocks,
        suspect: &Suspect,
        sequels: &mut Sequels,
    ) -> Duel<'a> {
        let (Scene { terrain, belief, .. }, matchup) = (scene, Matchup::new(scene, id, suspect));
        let trail = &belief.particles(suspect.enemy)[suspect.particle].trail;
        let theirs = belief.habits.expect(terrain, suspect.enemy, &suspect.walker, trail);
        let most = if sequels.room > 0 { MAX_DEPTH } else { 0 };
        let search = |depth| {
            let mut outcomes = vec![Terms::default(); ours.len() * theirs.len()];
            for (index, row) in outcomes.chunks_mut(theirs.len()).enumerate() {
                for (version, chance) in blocks.versions(index, &ours[index].0, suspect.enemy) {
                    for ((answer, _), mean) in theirs.iter().zip(&mut *row) {
                        let outcome = matchup.outcome([&version, answer], depth, sequels)?;
                        *mean = from_fn(|term| mean[term] + chance * outcome[term]);
                    }
                }
            }
            Some(outcomes)
        };
        let outcomes = (0..=most).map_while(search).last().expect("this turn needs no sequel");
        let sums =
            |row: &[Terms]| from_fn(|answer| row.get(answer).map_or(0.0, |it| it.iter().sum()));
        let payoffs = outcomes.chunks(theirs.len()).map(sums).collect();
        Duel { matchup, theirs, payoffs, outcomes, pac: belief.view.ours[id] }
    }

    /// Both mixed strategies, if all that we know of our other aims is our habits: `ours` has their
    /// chances. We cannot answer an enemy that we do not see.
    pub fn solve_by_habit(&self, ours: &Strides) -> [Row; 2] {
        let Matchup { scene, is_in_sight, .. } = self.matchup;
        let heed = f32::from(is_in_sight);
        self.solve(&self.matchup.habitual_side(ours, scene.parameters.own_habit, heed))
    }

    /// Both mixed strategies, given all else that each of our strides is worth.
    pub fn solve_by_worth(&self, worths: &Row) -> [Row; 2] {
        let sharpness = 1.0 / self.matchup.scene.parameters.fight_temperature;
        let worths = (0..self.payoffs.len()).map(|stride| worths[stride] + self.exposure(stride));
        self.solve(&Side { log_odds: worths.map(|worth| sharpness * worth).collect(), sharpness })
    }

    fn solve(&self, ours: &Side) -> [Row; 2] {
        let Matchup { scene, awareness, .. } = self.matchup;
        let theirs =
            self.matchup.habitual_side(&self.theirs, scene.parameters.their_habit, awareness);
        solve(&self.payoffs, ours, &theirs, ROUNDS)
    }

    /// What one of our strides is worth against the enemy's mix.
    pub fn terms(&self, stride: usize, their_mix: &Row) -> Terms {
        let mut terms = Terms::default();
        let outcomes = &self.outcomes[stride * self.theirs.len()..][..self.theirs.len()];
        for (outcome, chance) in outcomes.iter().zip(their_mix) {
            for (term, part) in terms.iter_mut().zip(outcome) {
                *term += chance * part;
            }
        }
        let shortfall = self.worst(stride) - terms.iter().sum::<f32>();
        let fear = self.matchup.factors[FEAR] * self.matchup.awareness;
        terms[FEAR] = fear * shortfall;
        terms
    }

    /// The probability of a kill or a death: its term, without its learnt factor and its stake.
    pub fn chance(&self, terms: &Terms, term: usize) -> f32 {
        let stakes = self.matchup.scene.stakes;
        let stake = if KILLS.contains(&term) { stakes.kill } else { -stakes.death };
        terms[term] / (self.matchup.factors[term] * stake)
    }

    /// Our payoff if the enemy makes its best answer.
    pub fn worst(&self, stride: usize) -> f32 {
        self.payoffs[stride][..self.theirs.len()].iter().copied().fold(f32::MAX, f32::min)
    }

    /// What a stride costs if this rival goes for any prey in reach, times the chance of that.
    pub fn exposure(&self, stride: usize) -> f32 {
        let attacks = |answer: &Stride| {
            answer.pac.kind.beats(self.pac.kind) && answer.path().contains(&self.pac.cell)
        };
        let answers = self.theirs.iter().zip(&self.payoffs[stride]);
        let payoffs = answers.filter(|((answer, _), _)| attacks(answer)).map(|(_, &payoff)| payoff);
        let eagerness = self.matchup.scene.belief.habits.style.log_odds[HUNTS].exp();
        let aggression = (self.matchup.scene.parameters.aggression * eagerness).min(1.0);
        f32::from(self.matchup.is_in_sight) * aggression * payoffs.fold(0.0, f32::min)
    }
}
