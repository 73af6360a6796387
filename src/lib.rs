//! Bots, a library to write your own on, and a local arena, for CodinGame's Pac-Man pellet league
//! and for torus Tron.
//!
//! | For a bot of your own | Pac-Man | Tron |
//! |---|---|---|
//! | Implement | [`pacman::bot::Bot`] | [`tron::bot::Bot`] |
//! | Call from `main` | [`pacman::run`] | [`tron::run`] |
//! | Declare numbers to tune, with [`parameters!`] | [`pacman::run_with`] | [`tron::run_with`] |
//! | Show its plans | [`pacman::bot::Thoughts`] | [`tron::bot::Plan`] |
//! | Try a turn | [`pacman::rules::State`] | [`tron::rules::State`] |
//! | Learn what the input leaves out | [`pacman::bot::Tracker`] | [`tron::bot::Tracker`] |
//!
//! None of that needs the default features. `docs/own-bot.md` leads from `examples/own_bot.rs` to
//! a submission.

// Without the arena, the parts of the rules that only its referees call have no user.
#![cfg_attr(not(feature = "arena"), allow(dead_code, unused_imports))]

#[cfg(feature = "arena")]
pub mod arena;
pub mod common;
pub mod pacman;
pub mod tron;

/// The Rust examples of the manual run as doctests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/own-bot.md")]
    struct OwnBot;
}
