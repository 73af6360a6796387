//! Ratings for any number of bots, from one file of games that keeps growing.

mod book;
mod ledger;
mod line;
mod pairing;
mod round;
#[cfg(test)]
mod simulation;
mod standings;

pub(crate) use book::Rules;
pub(crate) use ledger::Ladder;
pub(crate) use standings::Standings;
