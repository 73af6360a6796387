//! Turns a bot into the single file that CodinGame takes: read, prune, shorten, print, and try.

mod budget;
mod form;
mod minify;
mod program;
mod prune;
mod read;
mod shorten;
mod sizes;
#[cfg(test)]
mod stand_ins;
#[cfg(test)]
mod tests;
mod tokens;
mod trace;
mod trial;

pub(crate) use budget::lateness;
pub(crate) use form::{Bundle, Form};
#[cfg(feature = "online")]
pub(crate) use program::share_planner;
pub(crate) use program::{Program, Recipe};
pub(crate) use read::{OwnBot, Sources};
pub(crate) use sizes::{remedies, shares};
pub(crate) use trial::{has_compiler, trial};
