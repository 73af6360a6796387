//! Whether a pac can force a kill: by running its prey down, or into a corner, before the prey can
//! switch.

use crate::pacman::bot::search::fog::kernels::room;
use crate::pacman::bot::search::fog::parameters::Parameters;
use crate::pacman::bot::search::fog::terrain::{Field, Terrain};
use crate::pacman::rules::{Pac, COOLDOWN, SPEED_TURNS};

/// The cells that a pac covers in `turns`, if it is boosted for the first `boosted` of them.
fn run(turns: u8, boosted: u8) -> u8 {
    turns + turns.min(boosted)
}

/// The chance that `hunter` catches `prey`, by its best plan. `helpers` has the distances from the
/// other pacs that bar the prey's way. `toll` comes off the chance for each turn that the hunt
/// takes.
pub(crate) fn catch_chance(
    terrain: &Terrain,
    parameters: &Parameters,
    [hunter, prey]: [&Pac; 2],
    helpers: &Field<u8>,
    toll: f32,
) -> f32 {
    let (is_stronger, distance) =
        (hunter.kind.beats(prey.kind), terrain.distance(hunter.cell, prey.cell));
    let deadline = prey.cooldown.min(COOLDOWN);
    // A hunter of the wrong type must first wait for its own cooldown, and then spend a turn on the
    // switch.
    let delay = if is_stronger { 0 } else { hunter.cooldown + 1 };
    // While it waits to switch, only a pac of the same type holds the way shut.
    let can_hunt = is_stronger || hunter.is_ready() || hunter.kind == prey.kind;
    let most_boosted = if hunter.is_ready() { SPEED_TURNS } else { hunter.speed_turns };
    if !can_hunt || delay >= deadline || distance > run(deadline - delay, most_boosted) {
        return 0.0;
    }
    let room = room(
        &terrain.distances(prey.cell)[..terrain.span],
        terrain.distances(hunter.cell),
        helpers,
    );
    let pursue = |delay: u8, boosted: u8| {
        let (mut trap, mut chase) = (parameters.trap_odds, parameters.chase_odds);
        for turn in 1..=deadline {
            (trap, chase) = (trap * parameters.trap_fade, chase * parameters.chase_fade);
            let covered = run(turn.saturating_sub(delay), boosted);
            if covered >= room.min(distance + run(turn, prey.speed_turns)) {
                let chance = if covered >= room { trap } else { chase };
                return (chance - toll * f32::from(turn)).max(0.0);
            }
        }
        0.0
    };
    match (is_stronger, hunter.is_ready()) {
        (true, true) => pursue(0, 0).max(pursue(1, SPEED_TURNS - 1)),
        (true, false) => pursue(0, hunter.speed_turns),
        (false, _) => parameters.switch_trap * pursue(delay, 0),
    }
}
