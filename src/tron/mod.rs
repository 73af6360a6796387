//! Torus Tron: its rules, its protocol, our bots, and [`run`] for a bot of your own.

pub mod bot;
mod inspect;
mod program;
pub mod protocol;
pub mod rules;

pub use program::{main, run, run_with};
