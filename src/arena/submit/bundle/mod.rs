//! Turns a bot into the single file that CodinGame takes: read, prune, shorten, print, and try.

mod budget;
mod choice;
mod form;
mod layout;
mod minify;
mod program;
mod prune;
mod read;
mod readable;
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
pub(crate) use choice::{Choice, Request};
pub(crate) use form::{Bundle, Form, SIZE_LIMIT};
#[cfg(feature = "online")]
pub(crate) use program::share_planner;
pub(crate) use program::{Program, Recipe};
pub(crate) use read::{with_deep_stack, OwnBot, Sources};
pub(crate) use sizes::{remedies, shares};
pub(crate) use trial::{has_compiler, trial};
