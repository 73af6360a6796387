//! A pac's duels, as plain data. Never bundled.

use super::duel::Duel;
use super::game::Row;
use super::prospects::Prospects;
use crate::pacman::bot::search::fog::scene::Scene;
use crate::pacman::bot::search::fog::stride::Strides;
use crate::pacman::bot::search::fog::suspects::Suspect;
use crate::pacman::bot::thoughts::{Fight, Outcome};
use std::array::from_fn;

/// The terms of a duel that are a death now, and the two kinds of a later one.
const DEATHS: [usize; 3] = [1, 3, 7];

impl Prospects {
    /// The likeliest first.
    pub fn fights(&self, scene: &Scene, id: usize) -> Vec<Fight> {
        let near = scene.suspects_near(scene.belief.view.ours[id].cell);
        near.map(|suspect| self.fight(scene, id, suspect)).collect()
    }

    fn fight(&self, scene: &Scene, id: usize, suspect: &Suspect) -> Fight {
        let duel = self.clone().duel(scene, id, suspect);
        let key = |suspect: &Suspect| (suspect.enemy, suspect.particle);
        let settled = self.gamble.filter(|gamble| key(&gamble.suspect) == key(suspect));
        let [our_mix, their_mix] =
            settled.map_or_else(|| duel.solve_by_habit(&self.habits), |it| it.mixes);
        let orders = |strides: &Strides, mix: Row| {
            strides.iter().map(|(stride, _)| stride.order(&scene.terrain)).zip(mix).collect()
        };
        let row =
            |ours| (0..duel.theirs.len()).map(|theirs| outcome(&duel, ours, theirs)).collect();
        Fight {
            pac: id,
            enemy: suspect.enemy,
            foe: suspect.walker.pac,
            chance: suspect.chance,
            ours: orders(&self.habits, our_mix),
            theirs: orders(&duel.theirs, their_mix),
            is_drawn_from: settled.is_some_and(|gamble| gamble.drawn.is_some()),
            outcomes: (0..self.habits.len()).map(row).collect(),
        }
    }
}

fn outcome(duel: &Duel, ours: usize, theirs: usize) -> Outcome {
    let terms = duel.terms(ours, &from_fn(|stride| f32::from(stride == theirs)));
    let [death, forced, searched] = DEATHS.map(|term| duel.chance(&terms, term));
    Outcome { payoff: duel.payoffs[ours][theirs], death, trap: searched + forced }
}
