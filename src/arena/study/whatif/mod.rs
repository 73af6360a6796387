//! Plays a game on from one of its turns, many times each way.

mod comparison;
mod experiment;

pub(crate) use comparison::Comparison;
pub(crate) use experiment::{default_bot, Experiment, Way};
