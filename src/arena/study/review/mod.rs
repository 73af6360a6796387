//! Where a game was won and lost, and which causes cost the most over many games.

mod advice;
mod confirm;
mod curve;
mod falls;
mod game_review;
mod index;
mod judge;
mod playable;
mod ranking;
mod report;
mod spool;
mod story;
mod turning_points;

pub(crate) use confirm::Confirmation;
pub(crate) use game_review::Review;
pub(crate) use index::Index;
pub(crate) use playable::{Alternative, Playable};
pub(crate) use ranking::Rankings;
pub(crate) use report::{method, Report};
pub(crate) use spool::Spool;
pub(crate) use story::{Cause, Incident, Kind, Story};
pub(crate) use turning_points::TurningPoint;
