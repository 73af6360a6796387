//! The statistics of a match. The unit is a seed played from every seat, since games on one board
//! are not independent.

mod crosstable;
mod difference;
mod elo;
mod length;
mod ratings;
mod sample;
mod sprt;
mod times;

pub(crate) use crosstable::{Crosstable, Duel, HeadToHead};
pub(crate) use difference::{Difference, Paired};
pub(crate) use elo::Estimate;
pub(crate) use length::Length;
pub(crate) use ratings::{gap_variance, Fit};
pub(crate) use sample::{Sample, WHOLE_POINT};
pub(crate) use sprt::{Sprt, Verdict};
pub(crate) use times::AnswerTimes;
