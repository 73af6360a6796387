//! How a bot's program shows itself to `pacarena`: its parameters and its thoughts. Never bundled.

mod cue;
mod describe;
mod nearest;
mod wire;

pub(crate) use cue::{Cue, CUE_VERSION};
pub(crate) use describe::description;
pub(crate) use nearest::{hint, nearest};
pub(crate) use wire::{wire, Wire};

/// Asks for the [`description`], in place of a game.
pub(crate) const DESCRIBE: &str = "--describe";
/// Says that each turn's input ends in a [`Cue`].
pub(crate) const CUED: &str = "--cued";

/// Whether this program was started with one of the two flags above.
pub(crate) fn has_flag(flag: &str) -> bool {
    std::env::args_os().skip(1).any(|word| word == flag)
}
