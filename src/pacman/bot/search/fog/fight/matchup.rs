//! What comes of two pacs' strides: in this turn, and in the turns of a fight that goes on.

use super::chase::catch_chance;
use super::game::{solve, Side};
use crate::common::FxHashMap;
use crate::pacman::bot::search::fog::habits::{Walker, OUR_LANE};
use crate::pacman::bot::search::fog::judgement::FIGHT;
use crate::pacman::bot::search::fog::kernels::{add_scaled, dot};
use crate::pacman::bot::search::fog::scene::Scene;
use crate::pacman::bot::search::fog::stride::{Stride, Strides, MAX_STRIDES};
use crate::pacman::bot::search::fog::suspects::{Suspect, RANGE};
use crate::pacman::bot::search::fog::terrain::{Field, Terrain};
use crate::pacman::rules::{CellSet, Pac, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;

/// The chances of a kill, now or later; of a death now; of a trap, which is a later death; and of a
/// block.
pub(super) type Chances = [f32; 4];
pub(crate) const KILL: usize = 0;
pub(super) const DEATH: usize = 1;
pub(super) const TRAP: usize = 2;
const BLOCK: usize = 3;
/// A stride's worth has a term for each of those, and one for the fear of the worst answer.
/// The head `FIGHT` has them for an enemy out of sight, and then for one in sight.
pub(crate) const TERMS: usize = 5;

/// Pacs farther apart than this have no fight to search.
const CLOSE: u8 = 5;
/// What is left of a kill or a death a turn later.
const FADE: f32 = 0.9;
/// Rounds of replies in the game of a later turn, which need not be as exact as this turn's.
const ROUNDS: usize = 8;
const PAIRS: usize = MAX_STRIDES * MAX_STRIDES;

/// The later turns of one fight that have been solved, by the two pacs and the depth.
#[derive(Clone, Default)]
pub(super) struct Sequels {
    solved: FxHashMap<([Pac; 2], u8), [f32; 2]>,
    /// How many there is time for.
    pub room: usize,
}

impl Sequels {
    /// For one of our pacs, by enemy. Each pair that may come close gets an equal part of `room`.
    pub fn share_out(
        Scene { terrain, belief, .. }: &Scene,
        pac: &Pac,
        room: usize,
    ) -> [Sequels; TEAM] {
        let may_fight =
            |ours: &Pac, foe: &Pac| foe.alive && terrain.distance(ours.cell, foe.cell) <= CLOSE + 2;
        let foes = |ours| belief.view.sighted().filter(move |foe| may_fight(ours, foe));
        let room = room / belief.view.living().flat_map(foes).count().max(1);
        belief.view.enemies.map(|seen| {
            let room = if seen.is_some_and(|foe| may_fight(pac, &foe)) { room } else { 0 };
            // With some to spare, so that the search never allocates.
            Sequels {
                room,
                solved: FxHashMap::with_capacity_and_hasher(2 * room, Default::default()),
            }
        })
    }
}

/// Our pac and one enemy, with all that stays the same through their fight.
pub(super) struct Matchup<'a> {
    pub scene: &'a Scene,
    pub pac: Pac,
    pub enemy: usize,
    pub is_in_sight: bool,
    /// How well the enemy knows where our pac is.
    pub awareness: f32,
    /// The pellets that each of the chances is worth to us.
    pub prices: Chances,
    /// How much of the loss to the worst answer counts.
    pub fear: f32,
    /// The distances from the pacs that bar the enemy's way, and from those that bar ours.
    helpers: [Field<u8>; 2],
}

impl<'a> Matchup<'a> {
    pub fn new(scene: &'a Scene, id: usize, suspect: &Suspect) -> Matchup<'a> {
        let Scene { terrain, belief, parameters, stakes, .. } = scene;
        let (pac, foe, own) = (belief.view.ours[id], suspect.walker.pac, &belief.own[id]);
        let is_in_sight = belief.view.enemies[suspect.enemy].is_some();
        let [kill, death, trap, block, fear] =
            scene.judgement.factors(FIGHT).as_chunks::<TERMS>().0[usize::from(is_in_sight)];
        // An enemy cannot answer a type that it has not seen.
        let awareness =
            f32::from(own.shown == pac.kind) * parameters.awareness.powi(own.unseen_for.into());
        Matchup {
            scene,
            pac,
            enemy: suspect.enemy,
            is_in_sight,
            awareness,
            prices: [kill * stakes.kill, -death * stakes.death, -trap * stakes.death, -block],
            fear: fear * awareness,
            helpers: [
                barrier(terrain, belief.view.living(), [&pac, &foe]),
                barrier(terrain, belief.view.sighted(), [&foe, &pac]),
            ],
        }
    }

    /// `depth` is how many more turns are searched, while the two stay close. There is no outcome if
    /// the sequels run out of room.
    pub fn outcome(
        &self,
        [ours, theirs]: [&Stride; 2],
        depth: u8,
        sequels: &mut Sequels,
    ) -> Option<Chances> {
        let [our_result, their_result] = Stride::clash([ours, theirs], true);
        let (pac, foe, mut chances) = (our_result.after(), their_result.after(), [0.0; 4]);
        if !foe.alive {
            chances[KILL] = 1.0;
        } else if !pac.alive {
            chances[DEATH] = 1.0;
        } else {
            [chances[KILL], chances[TRAP]] = if depth > 0 && self.is_one_on_one([&pac, &foe]) {
                self.sequel([pac, foe], depth, sequels)?
            } else {
                self.forced([&pac, &foe])
            };
            chances[BLOCK] = f32::from(our_result.end() != ours.end());
        }
        Some(chances)
    }

    /// Ours and the enemy's, in pellets. The enemy's owe nothing to our learnt prices: the less we
    /// cared for a kill, the more careless it would seem, and the less the fit would care.
    pub fn payoffs(&self, chances: &Chances) -> [f32; 2] {
        let Scene { parameters, stakes, .. } = self.scene;
        let lives = chances[DEATH] + chances[TRAP] - parameters.caution * chances[KILL];
        [dot(&self.prices, chances), stakes.life() * lives]
    }

    /// The search knows only the two, and would let a prey run through a second hunter.
    fn is_one_on_one(&self, [pac, foe]: [&Pac; 2]) -> bool {
        let helper = self.helpers[0][foe.cell.index()].min(self.helpers[1][pac.cell.index()]);
        self.scene.terrain.distance(pac.cell, foe.cell) <= CLOSE && helper >= CLOSE
    }

    /// The chances of a forced kill and of a forced death.
    fn forced(&self, [pac, foe]: [&Pac; 2]) -> [f32; 2] {
        let Scene { terrain, parameters, stakes, .. } = self.scene;
        // A hunter follows up its chance for certain only if it knows where its prey is.
        let face_to_face = f32::from(terrain.sight(pac.cell).contains(foe.cell));
        let we_know = parameters.blind_hunt.max(f32::from(self.is_in_sight)).max(face_to_face);
        let they_know = parameters.blind_threat.max(self.awareness).max(face_to_face);
        let toll = parameters.hunt_cost / stakes.kill;
        let kill = catch_chance(terrain, parameters, [pac, foe], &self.helpers[0], toll);
        let death = catch_chance(terrain, parameters, [foe, pac], &self.helpers[1], 0.0);
        [we_know * kill, they_know * death]
    }

    /// The chances of a kill and of a death from the next turn on, which is solved as a game too.
    fn sequel(&self, pacs: [Pac; 2], depth: u8, sequels: &mut Sequels) -> Option<[f32; 2]> {
        let known = sequels.solved.get(&(pacs, depth)).copied();
        if known.is_some() || sequels.solved.len() >= sequels.room {
            return known;
        }
        let Scene { terrain, belief, parameters, .. } = self.scene;
        let [ours, theirs] = [(OUR_LANE, pacs[0]), (self.enemy, pacs[1])].map(|(lane, pac)| {
            belief.habits.expect(terrain, lane, &Walker::new(pac), &CellSet::EMPTY)
        });
        let mut outcomes = ArrayVec::<_, PAIRS>::new();
        for (stride, _) in &ours {
            for (answer, _) in &theirs {
                outcomes.push(self.outcome([stride, answer], depth - 1, sequels)?);
            }
        }
        let payoffs = ArrayVec::<_, PAIRS>::from_iter(outcomes.iter().map(|it| self.payoffs(it)));
        let our_side = self.habitual_side(&ours, parameters.own_habit, 1.0);
        let their_side = self.habitual_side(&theirs, parameters.their_habit, 1.0);
        let [our_mix, their_mix] = solve(&payoffs, &our_side, &their_side, ROUNDS);
        let mut mean = Chances::default();
        for (row, our_chance) in outcomes.chunks(theirs.len()).zip(our_mix) {
            for (outcome, their_chance) in row.iter().zip(their_mix) {
                add_scaled(&mut mean, FADE * our_chance * their_chance, outcome);
            }
        }
        let chances = [mean[KILL], mean[DEATH] + mean[TRAP]];
        sequels.solved.insert((pacs, depth), chances);
        Some(chances)
    }

    /// Face to face, a habit has a price in pellets, so it counts for less the more a life is
    /// worth. `heed` is how well the side knows of the other.
    pub fn habitual_side(&self, strides: &Strides, habit_price: f32, heed: f32) -> Side {
        // By how much the log odds of a stride grow with a pellet of payoff.
        let sharpness = self.scene.parameters.sharpness / self.scene.stakes.life();
        let firmness = if self.is_in_sight { (habit_price * sharpness).min(1.0) } else { 1.0 };
        let log_odds = strides.iter().map(|it| firmness * it.1.max(f32::MIN_POSITIVE).ln());
        Side { log_odds: log_odds.collect(), sharpness: heed * sharpness }
    }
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
