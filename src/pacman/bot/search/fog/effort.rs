//! How finely the bot models its rival. A larger budget buys a finer model, not only more search.

use super::forecast::MAX_WORLDS;
use crate::common::{parameters, Budget, Settings};
use crate::pacman::bot::DEFAULT_BUDGET;

parameters! {
    /// What each millisecond of a turn's budget buys.
    EffortParameters {
        /// Particles about each enemy.
        hypotheses = 128.0, 1.0, 400.0;
        /// Sampled worlds in the forecast.
        worlds = 60.0, 1.0, 200.0;
    }
}

/// About how many playouts a millisecond holds, which gives a budget of work its size.
const PLAYOUTS_A_MILLI: f32 = 500.0;
/// A smaller budget gets the model of this one, and a larger that of the other.
const MILLIS: (f32, f32) = (0.5, 16.0);
/// The chance below which an enemy's state is left out of the fights, in a turn of a millisecond.
const NEGLIGIBLE: f32 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub particles: usize,
    pub worlds: usize,
    pub negligible: f32,
}

impl Effort {
    pub fn new(settings: &Settings) -> Effort {
        let millis = match settings.budget.unwrap_or(DEFAULT_BUDGET) {
            Budget::Time(time) => 1000.0 * time.as_secs_f32(),
            Budget::Work(work) => work as f32 / PLAYOUTS_A_MILLI,
        };
        let (millis, parameters) = (millis.clamp(MILLIS.0, MILLIS.1), EffortParameters::new(settings));
        Effort {
            particles: (parameters.hypotheses * millis).ceil() as usize,
            worlds: MAX_WORLDS.min((parameters.worlds * millis).ceil() as usize),
            negligible: NEGLIGIBLE / millis,
        }
    }
}
