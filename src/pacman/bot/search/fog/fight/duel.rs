//! One of our pacs against one state that an enemy may be in.

use super::blocks::Blocks;
use super::game::{solve, Row, Side};
use super::matchup::{Chances, Matchup, Sequels};
use crate::pacman::bot::search::fog::habits::HUNTS;
use crate::pacman::bot::search::fog::kernels::add_scaled;
use crate::pacman::bot::search::fog::scene::Scene;
use crate::pacman::bot::search::fog::stride::{Stride, Strides};
use crate::pacman::bot::search::fog::suspects::Suspect;

/// Rounds of replies; the mixes change little after these.
const ROUNDS: usize = 24;
/// The most turns that are searched after this one. More gained nothing.
const MAX_DEPTH: u8 = 2;

pub(super) struct Duel<'a> {
    pub matchup: Matchup<'a>,
    /// The enemy's strides, with their chances by its habits.
    pub theirs: Strides,
    /// A row for each of our strides, by the enemy's.
    outcomes: Vec<Chances>,
    /// Ours and the enemy's, in the same order.
    payoffs: Vec<[f32; 2]>,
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
            let mut outcomes = vec![Chances::default(); ours.len() * theirs.len()];
            for (index, row) in outcomes.chunks_mut(theirs.len()).enumerate() {
                for (version, chance) in blocks.versions(index, &ours[index].0, suspect.enemy) {
                    for ((answer, _), mean) in theirs.iter().zip(&mut *row) {
                        let outcome = matchup.outcome([&version, answer], depth, sequels)?;
                        add_scaled(mean, chance, &outcome);
                    }
                }
            }
            Some(outcomes)
        };
        // Ever deeper, until a search runs out of room.
        let outcomes = (0..=most).map_while(search).last().expect("this turn needs no sequel");
        let payoffs = outcomes.iter().map(|outcome| matchup.payoffs(outcome)).collect();
        Duel { matchup, theirs, payoffs, outcomes }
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
        let worths =
            (0..self.payoffs.len() / self.theirs.len()).map(|it| worths[it] + self.exposure(it));
        self.solve(&Side { log_odds: worths.map(|worth| sharpness * worth).collect(), sharpness })
    }

    fn solve(&self, ours: &Side) -> [Row; 2] {
        let Matchup { scene, awareness, .. } = self.matchup;
        let theirs =
            self.matchup.habitual_side(&self.theirs, scene.parameters.their_habit, awareness);
        solve(&self.payoffs, ours, &theirs, ROUNDS)
    }

    /// What comes of one of our strides, by the enemy's: its chances, and our payoff.
    pub fn row(&self, stride: usize) -> impl Iterator<Item = (&Chances, f32)> {
        let places = stride * self.theirs.len()..(stride + 1) * self.theirs.len();
        places.map(|place| (&self.outcomes[place], self.payoffs[place][0]))
    }

    /// What comes of one of our strides against the enemy's mix.
    pub fn chances(&self, stride: usize, their_mix: &Row) -> Chances {
        let mut mean = Chances::default();
        for ((outcome, _), &chance) in self.row(stride).zip(their_mix) {
            add_scaled(&mut mean, chance, outcome);
        }
        mean
    }

    /// Our payoff if the enemy makes the answer that is worst for us.
    pub fn worst(&self, stride: usize) -> f32 {
        self.row(stride).map(|(_, payoff)| payoff).fold(f32::MAX, f32::min)
    }

    /// What a stride costs if this rival goes for any prey in reach, times the chance of that.
    pub fn exposure(&self, stride: usize) -> f32 {
        let Matchup { scene, pac, is_in_sight, .. } = self.matchup;
        let attacks = |it: &Stride| it.pac.kind.beats(pac.kind) && it.path().contains(&pac.cell);
        let answers = self.theirs.iter().zip(self.row(stride));
        let payoffs = answers.filter(|((answer, _), _)| attacks(answer)).map(|(_, (_, it))| it);
        let eagerness = scene.belief.habits.style.log_odds[HUNTS].exp();
        let aggression = (scene.parameters.aggression * eagerness).min(1.0);
        f32::from(is_in_sight) * aggression * payoffs.fold(0.0, f32::min)
    }
}
