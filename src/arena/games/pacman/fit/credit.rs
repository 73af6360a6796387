//! What each trial was worth, from what the pacs around it did next.

use super::critic::Critic;
use super::episode::{Episode, Trial};
use super::turn::Turn;
use crate::pacman::rules::{LAST_TURN, SLOTS, TEAM};

/// How much of a turn's gains is put down to the turn before (Schulman and others, 2015). More
/// leans less on the critic, and lets in more luck.
const FOOD_LAMBDA: f64 = 0.9;
const LIFE_LAMBDA: f64 = 0.88;
/// A trial counts as the cause of what the pacs this near to it do, and a cell farther each turn.
/// What the others do is luck to it.
const REACH: f64 = 5.0;
/// The cells over which that reach fades out.
const FRINGE: f64 = 4.0;
/// Even a lost game counts for this much, since the critic may be wrong about it.
const MIN_SUSPENSE: f64 = 0.05;

#[derive(Clone, Copy)]
pub(super) struct Advantage {
    /// The gain in the chance of winning, as the points that would have brought it.
    pub points: f64,
    /// How much a point was worth, against one in a level game.
    pub suspense: f64,
}

pub(super) struct Credit {
    critic: Critic,
    /// By turn: what a pac's move gains on average. Every move gains, since the rival has yet to
    /// make its own, and only the difference tells anything.
    usual_gains: Vec<f64>,
}

impl Credit {
    pub fn new(episodes: &[Episode]) -> Credit {
        let critic = Critic::fit(episodes);
        let mut tallies = vec![(0.0, 0.0_f64); LAST_TURN as usize];
        for episode in episodes {
            for (turn, (sum, count)) in episode.turns.iter().zip(&mut tallies) {
                for (slot, change) in &turn.moves {
                    *sum += side(*slot) * critic.margin(episode, change);
                    *count += 1.0;
                }
            }
        }
        let usual_gains = tallies.iter().map(|(sum, count)| sum / count.max(1.0)).collect();
        Credit { critic, usual_gains }
    }

    /// One for each of the episode's trials.
    pub fn advantages(&self, episode: &Episode) -> Vec<Advantage> {
        let gains = Vec::from_iter(
            episode
                .turns
                .iter()
                .zip(&self.usual_gains)
                .map(|(turn, usual)| self.gains(episode, turn, *usual)),
        );
        episode.trials.iter().map(|trial| self.advantage(episode, trial, &gains)).collect()
    }

    fn gains(&self, episode: &Episode, turn: &Turn, usual: f64) -> Gains {
        let mut points = [0.0; SLOTS];
        for &(slot, change) in &turn.moves {
            points[slot] = self.critic.margin(episode, &change) - side(slot) * usual;
        }
        let [before, after] =
            turn.ends.map(|end| logistic(self.critic.margin(episode, &end) / end.margin_scale()));
        Gains { points, chance_by_deaths: after - before }
    }

    fn advantage(&self, episode: &Episode, trial: &Trial, gains: &[Gains]) -> Advantage {
        let (slot, first) = (trial.slot, &episode.turns[trial.turn]);
        let (mut food, mut lives) = (0.0, 0.0);
        for (delay, (turn, gains)) in
            episode.turns.iter().zip(gains).skip(trial.turn).enumerate().rev()
        {
            let share = |distance: u16| {
                (0.5 + (REACH + delay as f64 - f64::from(distance)) / FRINGE).clamp(0.0, 1.0)
            };
            let near =
                trial.distances.iter().zip(gains.points).map(|(&far, gain)| share(far) * gain);
            food = FOOD_LAMBDA * food + near.sum::<f64>();
            lives =
                LIFE_LAMBDA * lives + f64::from(turn.fighters >> slot & 1) * gains.chance_by_deaths;
        }
        let scale = first.position.margin_scale();
        let chance = logistic(self.critic.margin(episode, &first.position) / scale);
        let suspense = (4.0 * chance * (1.0 - chance)).max(MIN_SUSPENSE);
        Advantage { points: side(slot) * (food + 4.0 * scale * lives / suspense), suspense }
    }
}

/// What one turn brought player 0.
struct Gains {
    /// By the slot of the pac that moved.
    points: [f64; SLOTS],
    chance_by_deaths: f64,
}

/// 1 for a pac of player 0, and -1 for one of player 1.
fn side(slot: usize) -> f64 {
    if slot < TEAM {
        1.0
    } else {
        -1.0
    }
}

fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
