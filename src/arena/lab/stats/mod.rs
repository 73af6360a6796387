//! The statistics of a match. The unit is a seed played from every seat, since games on one board are not independent.

mod elo;
mod sample;
mod sprt;
mod times;

pub(crate) use elo::Estimate;
pub(crate) use sample::{Sample, WHOLE_POINT};
pub(crate) use sprt::{Sprt, Verdict};
pub(crate) use times::AnswerTimes;
