//! TD(λ): each position's chances, as the search saw them and as the rest of the game corrected it.

use super::sample::Sample;
use crate::tron::bot::search::evaluation::Chances;
use crate::tron::rules::{State, MAX_PLAYERS};
use std::array::from_fn;

/// A game is as good as decided once a drone's chance is above this.
const DECIDED: f32 = 0.99;
/// From then on there is little to learn, and one turn in so many becomes a sample.
const DECIDED_STRIDE: usize = 3;

/// What the learner made of a turn.
#[derive(serde::Serialize, serde::Deserialize)]
pub(super) struct Turn {
    /// Each drone's chance by its own search. One that is alone has none.
    pub estimates: [Option<f32>; MAX_PLAYERS],
    /// Some drone did not play what the learner chose for it.
    pub is_off_policy: bool,
}

impl Turn {
    pub fn is_decided(&self) -> bool {
        self.estimates.iter().any(|&chance| chance > Some(DECIDED))
    }
}

/// Walks back from the end, adding to each turn's estimate the surprises that followed it, which
/// fade by `lambda` a turn. What an action off the policy changed is no surprise.
pub(super) fn label(turns: &[(State, Turn)], end: &State, lambda: f32) -> Vec<Sample> {
    let Some((last, _)) = turns.last() else { return Vec::new() };
    let mut later_estimate = normalise(last, end.drones.map(|drone| f32::from(drone.alive)));
    let mut later = later_estimate;
    let sample = |(index, (state, turn)): (usize, &(State, Turn))| {
        let estimate =
            normalise(state, from_fn(|id| turn.estimates[id].unwrap_or(later_estimate[id])));
        let expected = if turn.is_off_policy { later_estimate } else { estimate };
        let lambda = if turn.estimates.iter().any(Option::is_some) { lambda } else { 1.0 };
        later = from_fn(|id| estimate[id] + lambda * (later[id] - expected[id]));
        later_estimate = estimate;
        let was_decided = turns[..index].last().is_some_and(|(_, turn)| turn.is_decided());
        let is_kept = !was_decided || index.is_multiple_of(DECIDED_STRIDE);
        // A label beyond 0 or 1 would pull the log-odds without end.
        is_kept.then(|| Sample::new(state, &normalise(state, later)))
    };
    turns.iter().enumerate().rev().filter_map(sample).collect()
}

/// Shifts each search's caution out of the chances, so that those of the living add up to 1.
fn normalise(state: &State, chances: Chances) -> Chances {
    let chances: Chances =
        from_fn(|id| if state.drones[id].alive { chances[id].max(1e-4) } else { 0.0 });
    chances.map(|chance| chance / chances.iter().sum::<f32>())
}
