//! `pacarena bundle`, on the real bots.

#![cfg(feature = "arena")]

mod answers;
mod command;
mod crates;
mod output;
mod own_bot;
mod room;
#[path = "../support/mod.rs"]
mod support;
