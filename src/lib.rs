//! Bots and a local arena for CodinGame's Pac-Man pellet league and for torus Tron.
//!
//! The product is three programs: `pacbot`, `tronbot` and `pacarena`. Imports run one way: the
//! arena uses the games, and a game uses [`common`], so a submission is `common`, one game and a main.

// Without the arena, the parts of the rules that only its referees call have no user.
#![cfg_attr(not(feature = "arena"), allow(dead_code, unused_imports))]

#[cfg(feature = "arena")]
pub mod arena;
pub mod common;
pub mod pacman;
pub mod tron;
