//! Whether a bot's budget keeps to the arena's clock.

use crate::arena::base::Game;
use crate::arena::run::Kit;
use crate::common::{Budget, Settings};
use std::time::Duration;

/// The arena often pauses a bot for this long.
const USUAL_PAUSE: Duration = Duration::from_millis(5);
/// Its machines are up to this many times slower than a developer's.
const SLOWNESS: f64 = 2.5;

/// The milliseconds for a unit of work, from `cargo bench --bench search --bench tron`: a playout
/// apart from the turn's forecast, and a position with four drones.
fn millis_a_unit(game: Game) -> f64 {
    match game {
        Game::Pacman => 0.0035,
        Game::Tron => 0.0015,
    }
}

/// A warning for each budget with which the bot will be late, or may be.
pub(crate) fn lateness(kit: &Kit, settings: &Settings) -> Vec<String> {
    let first = settings.first_turn;
    let first = first.and_then(|time| too_long(time, kit.first_turn_limit, "in the first turn"));
    match settings.budget {
        Some(Budget::Work(work)) => Vec::from_iter(too_much(kit, work)),
        Some(Budget::Time(time)) => {
            too_long(time, kit.turn_limit, "a turn").into_iter().chain(first).collect()
        }
        None => Vec::from_iter(first),
    }
}

fn too_long(time: Duration, limit: Duration, when: &str) -> Option<String> {
    let (allowed, pause) =
        (format!("the arena allows {} ms {when}", limit.as_millis()), USUAL_PAUSE.as_millis());
    if time >= limit {
        return Some(format!("{allowed}; this bot will be late"));
    }
    (time + USUAL_PAUSE > limit)
        .then(|| format!("{allowed}, and often pauses a bot for {pause} ms; this one may be late"))
}

fn too_much(kit: &Kit, work: u64) -> Option<String> {
    let (millis, limit) =
        (work as f64 * millis_a_unit(kit.game), 1000.0 * kit.turn_limit.as_secs_f64());
    let verdict =
        if millis >= limit { "will time out" } else { "may time out on its slower machines" };
    (SLOWNESS * millis >= limit).then(|| {
        format!(
            "the arena allows {limit:.0} ms a turn, but work={work} ignores the clock and takes \
             about {millis:.0} ms; this bot {verdict}. Use --ms"
        )
    })
}
