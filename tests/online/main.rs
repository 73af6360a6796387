//! `pacarena online`, against a stand-in for the API on loopback. No test calls any other host.

#![cfg(feature = "online")]

mod battles;
mod failures;
mod login;
mod server;
mod site;
mod submission;
#[path = "../support/mod.rs"]
mod support;
mod test_games;
