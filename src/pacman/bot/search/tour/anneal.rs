//! Simulated annealing of a team's walks, by destroy and repair.
//!
//! One walk is cut at some turn and laid anew: a detour, then its old pellets in a changed order.

use super::board::Board;
use super::prices::taper;
use super::random::{exponential, skewed_below};
use super::team::Team;
use super::walk::{Pace, Row, HORIZON, POINT};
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

/// How much worse than the present walks a variation may be, in `POINT`s.
struct Allowance {
    /// In the end, to be accepted.
    loss: i32,
    /// On the way, to be laid to its end. Most variations fall behind early and never catch up.
    slack: i32,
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
        // Later pellets are worth less, so a later cut has a smaller scale.
        let scale = POINT * taper(cut, self.outlook.reach) * self.outlook.discount.powi(cut as i32);
        let mut paces = self.paces(board, &part, claimed);
        for _ in 0..TRIES {
            let [loss, slack] = [temperature, board.tuning.tour_slack]
                .map(|mean| (scale * mean * exponential(rng)) as i32);
            let allowance = Allowance { loss, slack };
            if self.try_variation(board, &part, claimed, &paces, allowance, rng) {
                paces = self.paces(board, &part, claimed);
            }
        }
    }

    /// How the pac's present walk scores after the cut, and then the mate's.
    fn paces(&self, board: &Board, part: &Neighbourhood, mut claimed: Row) -> [Pace; 2] {
        let own = self.pace(board, part.pac, part.cut, part.group(), &mut claimed);
        let mates = part.mate.map(|mate| self.pace(board, mate, part.cut, 0, &mut claimed));
        [own, mates.unwrap_or([0; HORIZON + 1])]
    }

    /// Lays the destroyed part anew, and tells whether that changed the plan.
    fn try_variation(
        &mut self,
        board: &Board,
        part: &Neighbourhood,
        mut claimed: Row,
        paces: &[Pace; 2],
        allowance: Allowance,
        rng: &mut Rng,
    ) -> bool {
        let &Neighbourhood { pac, mate, cut } = part;
        let horizon = self.horizon;
        let rest = cut + 1..=horizon;
        let swapped_with = mate.filter(|_| rng.chance(board.tuning.tour_swap));

        let mut builder = self.builder(board, pac, cut, part.group(), &mut claimed);
        builder.pace = &paces[0];
        // A mate may make up for more.
        builder.slack = if mate.is_some() { 2 * allowance.slack } else { allowance.slack };
        builder.perturb(&self.walks[swapped_with.unwrap_or(pac)][rest.clone()], rng);
        builder.greedy_rollout(horizon, rng);
        // The Metropolis rule.
        let mut surplus = builder.score - paces[0][horizon] + allowance.loss;
        if builder.turn < horizon
            || (mate.is_none() && surplus < 0)
            || builder.walk == self.walks[pac]
        {
            return false;
        }
        let new_walk = builder.walk;
        let old_walk = std::mem::replace(&mut self.walks[pac], new_walk);
        let Some(mate) = mate else { return true };

        let model = if swapped_with.is_some() { &old_walk } else { &self.walks[mate] };
        let mut builder = self.builder(board, mate, cut, 0, &mut claimed);
        builder.pace = &paces[1];
        builder.slack = allowance.slack + surplus.max(0);
        if rng.below(2) == 0 {
            builder.perturb(&model[rest], rng);
        } else {
            builder.visit(&model[rest]);
        }
        builder.greedy_rollout(horizon, rng);
        surplus += builder.score - paces[1][horizon];
        let is_accepted = builder.turn == horizon && surplus >= 0;
        if is_accepted {
            self.walks[mate] = builder.walk;
        } else {
            self.walks[pac] = old_walk;
        }
        is_accepted
    }
}
