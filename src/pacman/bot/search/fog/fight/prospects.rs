//! One pac's strides, each with its worth apart from the route that follows it.

use super::blocks::Blocks;
use super::duel::Duel;
use super::game::Row;
use super::kills::Kills;
use super::matchup::{Matchup, Sequels, DEATH, KILL, TERMS, TRAP};
use crate::common::{Meter, Rng};
use crate::pacman::bot::search::fog::habits::{Walker, OUR_LANE};
use crate::pacman::bot::search::fog::judgement::{
    stride_features, StrideFeatures, FIGHT_TERMS, STRIDE,
};
use crate::pacman::bot::search::fog::kernels::{add_scaled, dot};
use crate::pacman::bot::search::fog::scene::Scene;
use crate::pacman::bot::search::fog::stride::{Stride, Strides};
use crate::pacman::bot::search::fog::suspects::Suspect;
use crate::pacman::rules::{CellSet, TEAM};
use std::array::from_fn;

/// A duel is a guessing game if our best stride can fall this part of a life short of its mean.
const GAMBLE: f32 = 0.3;
/// How far the drawn stride may score under the best, as a part of what a wrong guess costs.
const MAX_SHORTFALL: f32 = 0.3;
/// Once this part of the budget is gone, only the enemies' states above `LIKELY` are still priced,
/// and only for this turn.
const DEADLINE: f32 = 0.7;
const LIKELY: f32 = 0.1;

#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub stride: Stride,
    /// What the duels bring, for the enemies out of sight and then for those in sight.
    duel_terms: [f32; FIGHT_TERMS],
    /// The kills among those terms.
    pub kills: Kills,
    /// By enemy: the chance that it eats the pac, if no other does.
    deaths: [f32; TEAM],
    pub features: StrideFeatures,
    /// All of its worth but the duels.
    pub bias: f32,
}

impl Choice {
    pub fn worth(&self) -> f32 {
        self.bias + self.fight_terms().iter().sum::<f32>()
    }

    /// The duels' terms together. The pac dies only once, however many hunters are near.
    pub fn fight_terms(&self) -> [f32; FIGHT_TERMS] {
        let dies = self.deaths.iter().fold(0.0, |any, chance| any + (1.0 - any) * chance);
        let share = dies / self.deaths.iter().sum::<f32>().max(1e-6);
        let is_death = |term: usize| [DEATH, TRAP].contains(&(term % TERMS));
        from_fn(|term| self.duel_terms[term] * if is_death(term) { share } else { 1.0 })
    }
}

/// The riskiest guessing game that a pac is in.
#[derive(Clone, Copy)]
pub(crate) struct Gamble {
    pub suspect: Suspect,
    /// Both mixed strategies, ours first.
    pub mixes: [Row; 2],
    /// What a wrong guess costs.
    pub risk: f32,
    /// The stride that was drawn from our mix, once the game is settled.
    pub drawn: Option<usize>,
}

#[derive(Clone, Default)]
pub(crate) struct Prospects {
    /// A dead pac has none.
    pub choices: Vec<Choice>,
    pub gamble: Option<Gamble>,
    /// The same strides, with their chances by our habits.
    pub habits: Strides,
    blocks: Blocks,
    /// By enemy.
    sequels: [Sequels; TEAM],
}

impl Prospects {
    /// By id. `sequels` is how many later turns the fights of the whole team may solve.
    pub fn of_team(scene: &Scene, sequels: usize, meter: &Meter) -> [Prospects; TEAM] {
        let mut team = from_fn(|id| Prospects::without_duels(scene, id, meter));
        let (pacs, stalls) = (&scene.belief.view.ours, team.each_ref().map(|it| it.blocks.stall()));
        for (id, prospects) in team.iter_mut().enumerate().filter(|(id, _)| pacs[*id].alive) {
            for (teammate, stall) in pacs.iter().zip(&stalls) {
                prospects.blocks.add_teammate(&prospects.habits, teammate.cell, stall);
            }
            if meter.used() < DEADLINE {
                prospects.sequels = Sequels::share_out(scene, &pacs[id], sequels);
            }
            for suspect in suspects_in_time(scene, id, meter) {
                prospects.add_duel(scene, id, suspect);
            }
        }
        team
    }

    /// The strides, and the enemies' blocks of them.
    fn without_duels(scene: &Scene, id: usize, meter: &Meter) -> Prospects {
        let Scene { terrain, belief, suspects, .. } = scene;
        let (pac, mut prospects) = (belief.view.ours[id], Prospects::default());
        if !pac.alive {
            return prospects;
        }
        let own = &belief.own[id];
        let walker = Walker { came_from: own.came_from, ..Walker::new(pac) };
        prospects.habits = belief.habits.expect(terrain, OUR_LANE, &walker, &CellSet::EMPTY);
        for (stride, _) in &prospects.habits {
            let features = stride_features(terrain, belief, suspects, id, stride);
            let bumps = f32::from(own.bumps) * f32::from(stride.path().contains(&own.denied));
            let bias = scene.judgement.sum(STRIDE, &features) - scene.parameters.bump_cost * bumps;
            prospects.choices.push(Choice {
                stride: *stride,
                duel_terms: [0.0; FIGHT_TERMS],
                kills: Kills::default(),
                deaths: [0.0; TEAM],
                features,
                bias,
            });
        }
        let (near, mut blocks) = (|| suspects_in_time(scene, id, meter), Blocks::default());
        for twin in near().filter(|suspect| suspect.walker.pac.kind == pac.kind) {
            let foe = twin.walker.pac;
            let can_meet = terrain.maze.distance(pac.cell, foe.cell) <= pac.reach() + foe.reach();
            if can_meet && near().any(|other| other.enemy != twin.enemy) {
                let duel = prospects.duel(scene, id, twin);
                let [_, their_mix] = duel.solve_by_habit(&prospects.habits);
                blocks.add(&prospects.habits, twin, &duel.theirs, &their_mix);
            }
        }
        Prospects { blocks, ..prospects }
    }

    /// The kills of the stride that is worth the most before any route.
    pub fn kills(&self) -> Kills {
        let best = self.choices.iter().max_by(|a, b| a.worth().total_cmp(&b.worth()));
        best.map(|choice| choice.kills).unwrap_or_default()
    }

    /// Solves the guessing game again, now that the worth of the best route after each stride is
    /// known, and favours a stride drawn from our mix. Without the routes, the enemy would be
    /// solved against other payoffs than the planner's, which would then answer it in a way that it
    /// can foresee.
    pub fn settle_gamble(&mut self, scene: &Scene, id: usize, routes: &Row, rng: &mut Rng) {
        let Some(gamble) = self.gamble else { return };
        let duel = self.duel(scene, id, &gamble.suspect);
        // The first solution's terms come off, and the second's go on.
        self.add_terms(&duel, &gamble.mixes[1], -gamble.suspect.chance);
        let mixes = duel.solve_by_worth(&self.totals(routes));
        self.add_terms(&duel, &mixes[1], gamble.suspect.chance);
        let (totals, drawn) = (self.totals(routes), rng.weighted(&mixes[0]));
        let best = totals.into_iter().fold(f32::MIN, f32::max);
        let shortfall = best - totals[drawn];
        // The mix keeps a trace of its first, blind replies, which may be far worse than any guess.
        if shortfall < MAX_SHORTFALL * gamble.risk {
            self.choices[drawn].bias += shortfall + scene.parameters.resolve * gamble.risk;
        }
        self.gamble = Some(Gamble { mixes, drawn: Some(drawn), ..gamble });
    }

    pub(super) fn duel<'a>(&mut self, scene: &'a Scene, id: usize, suspect: &Suspect) -> Duel<'a> {
        Duel::new(scene, id, &self.habits, &self.blocks, suspect, &mut self.sequels[suspect.enemy])
    }

    fn totals(&self, routes: &Row) -> Row {
        from_fn(|index| {
            self.choices.get(index).map_or(f32::MIN, |choice| choice.worth() + routes[index])
        })
    }

    fn add_duel(&mut self, scene: &Scene, id: usize, suspect: &Suspect) {
        let duel = self.duel(scene, id, suspect);
        let mixes = duel.solve_by_habit(&self.habits);
        let (best, mean) = self.add_terms(&duel, &mixes[1], suspect.chance);
        let risk = mean - duel.worst(best);
        let least_risk = self.gamble.map_or(GAMBLE * scene.stakes.life(), |gamble| gamble.risk);
        if duel.matchup.is_in_sight && risk > least_risk {
            self.gamble = Some(Gamble { suspect: *suspect, mixes, risk, drawn: None });
        }
    }

    /// Adds a duel to every choice. Returns the stride with the best mean payoff, and that mean.
    fn add_terms(&mut self, duel: &Duel, their_mix: &Row, weight: f32) -> (usize, f32) {
        let Matchup { enemy, prices, fear, is_in_sight, .. } = duel.matchup;
        let mut best = (0, f32::MIN);
        for (index, choice) in self.choices.iter_mut().enumerate() {
            let chances = duel.chances(index, their_mix);
            let mean = dot(&prices, &chances);
            let [kill, death, trap, block] = from_fn(|term| prices[term] * chances[term]);
            let terms = [kill, death, trap, block, fear * (duel.worst(index) - mean)];
            add_scaled(&mut choice.duel_terms[usize::from(is_in_sight) * TERMS..], weight, &terms);
            choice.kills.add(enemy, weight * chances[KILL], weight * kill);
            choice.deaths[enemy] += weight * (chances[DEATH] + chances[TRAP]);
            choice.bias += weight * duel.exposure(index);
            if mean > best.1 {
                best = (index, mean);
            }
        }
        best
    }
}

fn suspects_in_time<'a>(
    scene: &'a Scene,
    id: usize,
    meter: &'a Meter,
) -> impl Iterator<Item = &'a Suspect> {
    let near = scene.suspects_near(scene.belief.view.ours[id].cell);
    near.take_while(|suspect| suspect.chance > LIKELY || meter.used() < DEADLINE)
}
