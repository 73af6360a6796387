//! Where a game was won and lost, and which causes cost the most over many games.

mod game_review;
mod index;
mod ranking;
mod report;
mod story;
mod turning_points;

pub(crate) use game_review::Review;
pub(crate) use index::Index;
pub(crate) use ranking::Ranking;
pub(crate) use report::Report;
pub(crate) use story::{Cause, Incident, Kind, Story};
pub(crate) use turning_points::TurningPoint;
