//! `pacarena online`, against a stand-in for the API on loopback. No test calls any other host.

#![cfg(feature = "online")]

mod battles;
#[cfg(target_os = "linux")]
mod connections;
mod failures;
mod import;
mod login;
mod server;
mod site;
mod status;
mod submission;
#[path = "../support/mod.rs"]
mod support;
mod test_games;
