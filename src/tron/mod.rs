//! Torus Tron: its rules, its protocol and our bots.

pub mod bot;
pub(crate) mod inspect;
mod program;
pub mod protocol;
pub mod rules;

pub use program::main;
