//! Torus Tron: its rules, its protocol and our bots.

pub mod bot;
mod program;
pub mod protocol;
pub mod rules;

pub use program::main;
