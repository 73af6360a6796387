//! Whether a bot's budget keeps to the arena's clock.

use crate::arena::base::Game;
use crate::common::Budget;
use std::time::Duration;

/// The arena often pauses a bot for this long.
const USUAL_PAUSE: Duration = Duration::from_millis(5);
/// Its machines are up to this many times slower than a developer's.
const SLOWNESS: f64 = 2.5;

/// The milliseconds for a unit of work, from `cargo bench --bench search --bench tron`.
fn millis_a_unit(game: Game) -> f64 {
    match game {
        Game::Pacman => 0.002,
        Game::Tron => 0.0005,
    }
}

/// A warning, if the bot will be late or may be.
pub(crate) fn lateness(game: Game, budget: Budget, limit: Duration) -> Option<String> {
    let allowed = format!("the arena allows {} ms a turn", limit.as_millis());
    match budget {
        Budget::Time(time) if time >= limit => Some(format!("{allowed}; this bot will be late")),
        Budget::Time(time) if time + USUAL_PAUSE > limit => Some(format!(
            "{allowed}, and often pauses a bot for {} ms; this one may be late",
            USUAL_PAUSE.as_millis()
        )),
        Budget::Time(_) => None,
        Budget::Work(work) => {
            let (millis, limit) = (work as f64 * millis_a_unit(game), 1000.0 * limit.as_secs_f64());
            let verdict =
                if millis >= limit { "will be late" } else { "may be late on its slower machines" };
            (SLOWNESS * millis >= limit).then(|| {
                format!("{allowed}, but work={work} ignores the clock and takes about {millis:.0} ms; this bot {verdict}, and time out. Use --ms")
            })
        }
    }
}
