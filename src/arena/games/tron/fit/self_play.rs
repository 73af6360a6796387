//! Positions from the bot's games against itself, each with the drones' chances as the rest of the
//! game showed them.

use crate::common::{Budget, Meter, Rng, Settings};
use crate::tron::bot::search::{
    evaluation::{Chances, Evaluator},
    Search,
};
use crate::tron::rules::{Action, State, MAX_PLAYERS};
use std::array::from_fn;
use std::time::Instant;

/// The chance of a random action, which shows the fit the mistakes that a search must tell from
/// good moves.
const EXPLORATION: f32 = 0.025;
/// The weight of what happened later against the search's own estimate: the λ of TD(λ).
const HINDSIGHT: f32 = 0.96;

#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub state: State,
    pub chances: Chances,
}

struct Turn {
    state: State,
    estimates: [Option<f32>; MAX_PLAYERS],
    is_random: bool,
}

/// Plays one game at `work` positions a turn.
pub(crate) fn play(
    evaluator: &Evaluator,
    players: usize,
    work: u64,
    rng: &mut Rng,
) -> Vec<Position> {
    // The labels are true chances only if the bot's copies play the plain equilibrium.
    let values = [("trust", 0.0), ("contempt", 0.0)];
    let mut settings =
        || Settings { seed: Some(rng.next_u64()), values: values.into(), budget: None };
    let mut bots =
        Vec::from_iter((0..players).map(|_| Search::new(&settings(), evaluator.clone())));
    let (mut state, mut turns) = (State::random(players, rng), Vec::new());
    while state.living().count() > 1 {
        let mut turn = Turn { state, estimates: [None; MAX_PLAYERS], is_random: false };
        let mut actions = [Some(Action::Deploy); MAX_PLAYERS];
        for id in state.living() {
            let sound = state.sound_actions(id);
            if sound.is_empty() {
                turn.estimates[id] = Some(0.0);
                continue;
            }
            let (mut action, estimate) =
                bots[id].think(&state, id, &mut Meter::new(Budget::Work(work), Instant::now()));
            if estimate.is_some() && rng.chance(EXPLORATION) {
                (action, turn.is_random) = (sound[rng.below(sound.len())], true);
            }
            (actions[id], turn.estimates[id]) = (Some(action), estimate);
        }
        turns.push(turn);
        state.step(actions);
    }
    label(&turns, &state)
}

/// Walks back from the end, adding to each turn's estimate the surprises that followed it. What a
/// random action changed is no surprise.
fn label(turns: &[Turn], end: &State) -> Vec<Position> {
    let Some(last) = turns.last() else { return Vec::new() };
    let mut later_estimate = normalise(&last.state, end.drones.map(|drone| f32::from(drone.alive)));
    let mut later = later_estimate;
    let position = |turn: &Turn| {
        let estimate =
            normalise(&turn.state, from_fn(|id| turn.estimates[id].unwrap_or(later_estimate[id])));
        let expected = if turn.is_random { later_estimate } else { estimate };
        let hindsight = if turn.estimates.iter().any(Option::is_some) { HINDSIGHT } else { 1.0 };
        later = from_fn(|id| estimate[id] + hindsight * (later[id] - expected[id]));
        later_estimate = estimate;
        Position { state: turn.state, chances: later }
    };
    turns.iter().rev().map(position).collect()
}

/// Shifts each search's caution out of the chances, so that those of the living add up to 1.
fn normalise(state: &State, chances: Chances) -> Chances {
    let chances: Chances =
        from_fn(|id| if state.drones[id].alive { chances[id].max(1e-4) } else { 0.0 });
    chances.map(|chance| chance / chances.iter().sum::<f32>())
}
