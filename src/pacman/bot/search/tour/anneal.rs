//! Simulated annealing of a team's walks, by destroy and repair.

use super::board::Board;
use super::prices::taper;
use super::random::{exponential, skewed_below};
use super::team::Team;
use super::walk::{Row, POINT};
use crate::common::{bits, Meter, Rng};
use crate::pacman::rules::PacSet;

/// Variations tried in one neighbourhood. They share the cost of scoring all that stays.
const TRIES: u64 = 6;

/// The part of a plan that is destroyed: the walk of `pac`, and perhaps a mate's, after turn `cut`.
struct Neighbourhood {
    pac: usize,
    mate: Option<usize>,
    cut: usize,
}

impl Neighbourhood {
    fn draw(team: &Team, board: &Board, rng: &mut Rng) -> Neighbourhood {
        let (maze, tuning) = (board.maze(), &board.tuning);
        let pac = rng.below(team.walks.len());
        let walk = &team.walks[pac];
        let mut cut = skewed_below(rng, team.horizon);
        if rng.chance(tuning.tour_fork) {
            let is_junction = |&turn: &usize| maze.neighbours(walk[turn]).len() > 2;
            cut = (0..=cut).rfind(is_junction).unwrap_or(0);
        }
        let mut mate = None;
        if rng.chance(tuning.tour_pair) {
            // Only pacs that pass near each other have pellets to trade.
            let turn = cut + rng.below(team.horizon - cut);
            let distance = |&mate: &usize| maze.distance(walk[turn], team.walks[mate][turn]);
            mate = bits(team.everyone() & !(1 << pac)).min_by_key(distance);
        }
        Neighbourhood { pac, mate, cut }
    }

    fn group(&self) -> PacSet {
        1 << self.pac | 1 << self.mate.unwrap_or(self.pac)
    }
}

impl Team {
    /// Tries a few variations of one walk, or of two that may trade their pellets. `temperature`,
    /// in points, is the typical loss that is still accepted.
    pub fn anneal(&mut self, board: &Board, temperature: f32, meter: &mut Meter, rng: &mut Rng) {
        meter.spend(TRIES);
        if self.walks.is_empty() {
            return;
        }
        let part = Neighbourhood::draw(self, board, rng);
        let (group, cut) = (part.group(), part.cut);
        if bits(group).any(|pac| cut < self.committed_turns[pac]) {
            return;
        }
        let claimed = self.claims(group, cut);
        let mut score = self.partial_score(board, group, cut, claimed);
        // Later pellets are worth less, so a later cut is cooler.
        let temperature = temperature * POINT * taper(cut, self.horizon) * self.discount.powi(cut as i32);
        for _ in 0..TRIES {
            score = self.try_variation(board, &part, claimed, score, temperature, rng);
        }
    }

    /// Lays the destroyed part anew, and keeps that by the Metropolis rule. Returns its score then.
    fn try_variation(
        &mut self,
        board: &Board,
        part: &Neighbourhood,
        mut claimed: Row,
        old_score: i32,
        temperature: f32,
        rng: &mut Rng,
    ) -> i32 {
        let &Neighbourhood { pac, mate, cut } = part;
        let rest = cut + 1..=self.horizon;
        let old_walk = self.walks[pac];
        let swapped_with = mate.filter(|_| rng.chance(board.tuning.tour_swap));

        let mut builder = self.builder(board, pac, cut, part.group(), &mut claimed);
        builder.perturb(&self.walks[swapped_with.unwrap_or(pac)][rest.clone()], rng);
        builder.greedy_rollout(self.horizon, rng);
        let mut score = builder.score;
        self.walks[pac] = builder.walk;
        let acceptance_threshold = old_score - (temperature * exponential(rng)) as i32;

        if let Some(mate) = mate {
            let model = if swapped_with.is_some() { &old_walk } else { &self.walks[mate] };
            let mut builder = self.builder(board, mate, cut, 0, &mut claimed);
            if rng.below(2) == 0 {
                builder.perturb(&model[rest], rng);
            } else {
                builder.visit(&model[rest]);
            }
            builder.greedy_rollout(self.horizon, rng);
            score += builder.score;
            if score >= acceptance_threshold {
                self.walks[mate] = builder.walk;
            }
        }
        if score < acceptance_threshold {
            self.walks[pac] = old_walk;
            return old_score;
        }
        score
    }
}
