//! All that is learnt or tuned for a game: a file in a build with cargo, and constants in a bundle.

#[cfg(bundled)]
mod baked;
#[cfg(not(bundled))]
mod file;
#[cfg(not(bundled))]
mod shipped;

#[cfg(bundled)]
pub(crate) use baked::Shipped;
#[cfg(not(bundled))]
pub(crate) use file::{read_weights_text, weights_game, Tuned, WeightsFile};
#[cfg(not(bundled))]
pub(crate) use shipped::Shipped;
