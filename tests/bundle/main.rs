//! `pacarena bundle`, on the real bots.

#![cfg(feature = "arena")]

mod answers;
mod command;
#[path = "../support/mod.rs"]
mod support;
