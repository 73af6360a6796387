//! A pac's duels, as plain data. Never bundled.

use super::game::Row;
use super::matchup::{Chances, DEATH, TRAP};
use super::prospects::Prospects;
use crate::pacman::bot::search::fog::scene::Scene;
use crate::pacman::bot::search::fog::stride::Strides;
use crate::pacman::bot::search::fog::suspects::Suspect;
use crate::pacman::bot::thoughts::{Fight, Outcome};

impl Prospects {
    /// The likeliest first.
    pub fn fights(&self, scene: &Scene, id: usize) -> Vec<Fight> {
        let near = scene.suspects_near(scene.belief.view.ours[id].cell);
        near.map(|suspect| self.fight(scene, id, suspect)).collect()
    }

    fn fight(&self, scene: &Scene, id: usize, suspect: &Suspect) -> Fight {
        let duel = self.clone().duel(scene, id, suspect);
        let settled = self.gamble.filter(|gamble| gamble.suspect.enemy == suspect.enemy);
        let [our_mix, their_mix] =
            settled.map_or_else(|| duel.solve_by_habit(&self.habits), |it| it.mixes);
        let orders = |strides: &Strides, mix: Row| {
            strides.iter().map(|(stride, _)| stride.order(&scene.terrain)).zip(mix).collect()
        };
        let outcome = |(chances, payoff): (&Chances, f32)| Outcome {
            payoff,
            death: chances[DEATH],
            trap: chances[TRAP],
        };
        Fight {
            pac: id,
            enemy: suspect.enemy,
            foe: suspect.walker.pac,
            chance: suspect.chance,
            ours: orders(&self.habits, our_mix),
            theirs: orders(&duel.theirs, their_mix),
            is_drawn_from: settled.is_some_and(|gamble| gamble.drawn.is_some()),
            outcomes: (0..self.habits.len())
                .map(|it| duel.row(it).map(outcome).collect())
                .collect(),
        }
    }
}
