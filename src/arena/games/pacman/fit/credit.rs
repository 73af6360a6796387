//! What each trial was worth: the change in the win chance over the turns that followed.
//!
//! All that happens on the board counts, however far from the pac. Counting only what happens near
//! it takes out no noise, and prices a threat too low.

use super::episode::Trial;
use crate::arena::games::pacman::value::Position;

/// How much of a turn's change is put down to the turn before (Schulman and others, 2015). More
/// leans less on the critic, and lets in more luck.
const LAMBDA: f64 = 0.9;
/// Even a lost game counts for this much, since the critic may be wrong about it.
const MIN_SUSPENSE: f64 = 0.05;

#[derive(Clone, Copy)]
pub(super) struct Advantage {
    /// The gain in the win chance, as the points that would have brought it.
    pub points: f64,
    /// The spread of that, up to a factor.
    pub noise: f64,
}

/// Player 0's advantage in each turn of a game.
pub(super) struct Credit(Vec<Advantage>);

impl Credit {
    /// `margin` is the critic's estimate. It judges the last position too, so a narrow win counts
    /// for less than a clear one, and has less luck in it.
    pub fn new(positions: &[Position], margin: impl Fn(&Position) -> f64) -> Credit {
        let chance = |it: &Position| 1.0 / (1.0 + (-margin(it) / it.margin_scale()).exp());
        let (chances, mut gain) = (Vec::from_iter(positions.iter().map(chance)), 0.0);
        let turns = positions.iter().zip(chances.windows(2)).rev().map(|(position, chances)| {
            gain = LAMBDA * gain + chances[1] - chances[0];
            // How much a point is worth, against one in a level game.
            let suspense = (4.0 * chances[0] * (1.0 - chances[0])).max(MIN_SUSPENSE);
            let scale = position.margin_scale();
            Advantage {
                points: 4.0 * scale * gain / suspense,
                noise: (2.0 + scale) / suspense.sqrt(),
            }
        });
        let mut turns = Vec::from_iter(turns);
        turns.reverse();
        Credit(turns)
    }

    /// For the player that made the trial. Fights at hand add to the noise.
    pub fn of(&self, trial: &Trial) -> Advantage {
        let Advantage { points, noise } = self.0[trial.turn];
        Advantage {
            points: if trial.player == 0 { points } else { -points },
            noise: noise * f64::from(0.2 + trial.at_stake).powf(0.2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gain_is_put_down_to_the_turns_before_it_and_is_the_rivals_loss() {
        let positions = [0.0, 0.0, 0.0, 0.1, 0.1].map(|lead| Position::from(vec![lead, 100.0]));
        let credit = Credit::new(&positions, |position| position.lead);
        for (turn, share) in [LAMBDA * LAMBDA, LAMBDA, 1.0, 0.0].into_iter().enumerate() {
            let [ours, theirs] =
                [0, 1].map(|player| credit.of(&Trial { turn, player, ..Trial::default() }).points);
            assert!((ours - 0.1 * share).abs() < 1e-4 && theirs == -ours, "{turn}: {ours}");
        }
    }
}
