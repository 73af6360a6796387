//! `pacarena play` and `pacarena referee`, run as users and outside runners run them.

#![cfg(feature = "arena")]

mod command_line;
mod faults;
mod play;
mod processes;
mod referee;
#[path = "../support/mod.rs"]
mod support;

use serde_json::Value;
use support::{pacarena, succeeds};

/// The JSON result of a Pac-Man game on seed 7.
fn referee_json(bots: [&str; 2], flags: &[&str]) -> Value {
    let text = succeeds(
        pacarena().args(["referee", "pacman", "--json", "-seed", "7"]).args(flags).args(bots),
    );
    serde_json::from_str(&text).unwrap()
}
