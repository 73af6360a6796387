//! Tuning a bot's parameters by the games that it wins.

mod account;
mod check;
mod effect;
mod faults;
mod ranges;
mod spsa;
mod state;
mod subject;
mod template;
mod tuning;

pub(crate) use account::{listing, Account};
pub(crate) use effect::{counts_in, effective};
pub(crate) use ranges::{declare, Range, Start};
pub(crate) use state::{State, Terms};
pub(crate) use subject::{named, rounded, Subject};
pub(crate) use tuning::Tuning;
