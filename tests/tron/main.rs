//! `tronbot` as a program, and the arena's commands on Tron.

#![cfg(feature = "arena")]

mod arena;
mod input;
#[path = "../support/mod.rs"]
mod support;
