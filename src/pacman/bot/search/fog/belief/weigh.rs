//! Evidence that belongs to the rival's whole team, shared out among the tracks.

use super::evidence::{Evidence, MAX_CLUES};
use super::{Belief, CLOSED_TRACKS, RANDOM_MOVE_RATES};
use crate::pacman::rules::TEAM;
use arrayvec::ArrayVec;

const TRACKS: usize = TEAM + CLOSED_TRACKS;
/// How fast the game corrects the share of random strides.
const LEARNING_RATE: f32 = 0.15;
/// The likelihood that is left where a particle does not fit the rival's score.
const SCORE_DOUBT: f32 = 0.003;

impl Belief {
    /// Moves the share of random strides toward what this turn suggests, so that an odd
    /// rival is not believed to be a usual one.
    pub(super) fn learn_random_move_rate(&mut self) {
        let all = self.enemies.iter().map(|enemy| &enemy.track.branches);
        for branches in all.filter(|branches| !branches.is_empty()) {
            let share: f32 =
                branches.iter().map(|branch| branch.weight * branch.chance_of_random).sum();
            let rate = self.random_move_rate + LEARNING_RATE * (share - self.random_move_rate);
            self.random_move_rate = rate.clamp(RANDOM_MOVE_RATES[0], RANDOM_MOVE_RATES[1]);
        }
    }

    /// Favours the branches that account for a clue, the more so the less the other tracks do.
    pub(super) fn weigh_clues(&mut self, evidence: &Evidence) {
        if evidence.clues.is_empty() {
            return;
        }
        let tracks = self.enemies.iter_mut().map(|enemy| &mut enemy.track).chain(&mut self.closed);
        let mut tracks = ArrayVec::<_, TRACKS>::from_iter(tracks);
        let chances =
            ArrayVec::<_, TRACKS>::from_iter(tracks.iter().map(|track| track.explanations()));
        for (index, track) in tracks.iter_mut().enumerate() {
            let mut factors = [1.0; MAX_CLUES];
            let clues = evidence.clues.iter().enumerate();
            for (place, clue) in clues.filter(|&(place, _)| chances[index][place] > 0.0) {
                let others = (0..chances.len()).filter(|&other| other != index);
                let unexplained: f32 =
                    others.map(|other| (1.0 - chances[other][place]).max(0.0)).product();
                factors[place] = (1.0 - unexplained * (1.0 - clue.doubt)).powf(-clue.share);
            }
            track.credit(&factors);
        }
    }

    /// Favours the branches whose pellets, with the other enemies', add up to the rival's gain.
    pub(super) fn weigh_score(&mut self, evidence: &Evidence) {
        let total = evidence.rival_pellets.map(|count| count as usize);
        let Some(total) = total.filter(|&total| total <= 2 * TEAM) else { return };
        let pellets_eaten = self.enemies.each_ref().map(|enemy| {
            let branches = &enemy.track.branches;
            let chance = |count: usize| {
                branches.iter().map(|branch| branch.weight * branch.pellets_eaten[count]).sum()
            };
            if branches.is_empty() {
                [1.0, 0.0, 0.0]
            } else {
                [0, 1, 2].map(chance)
            }
        });
        for (id, enemy) in self.enemies.iter_mut().enumerate() {
            let mut others = [0.0; 2 * TEAM + 1];
            others[0] = 1.0;
            for other in (0..TEAM).filter(|&other| other != id) {
                others = convolve(&others, &pellets_eaten[other]);
            }
            let fits =
                [0, 1, 2].map(|count| total.checked_sub(count).map_or(0.0, |rest| others[rest]));
            let floor = SCORE_DOUBT * fits.iter().sum::<f32>() + f32::EPSILON;
            for branch in &mut enemy.track.branches {
                let likelihood = (0..3).map(|count| branch.pellets_eaten[count] * fits[count]);
                branch.weight *= floor + likelihood.sum::<f32>();
            }
            enemy.track.normalise();
        }
    }
}

/// The distribution of a team's pellets, with one more pac's added.
fn convolve<const N: usize>(team: &[f32; N], pac: &[f32; 3]) -> [f32; N] {
    std::array::from_fn(|sum| (0..=sum.min(2)).map(|count| team[sum - count] * pac[count]).sum())
}
