//! `pacarena fit`, run as users run it, on a handful of quick games.

#![cfg(feature = "arena")]

#[path = "../support/mod.rs"]
mod support;

mod pacman;
mod tron;

use support::{succeeds, Folder};

/// Runs a fit, and returns the weights' rows.
#[track_caller]
fn fit(folder: &Folder, flags: &str) -> Vec<String> {
    succeeds(&mut folder.pacarena(&format!("fit {flags} -o weights.rs")));
    folder
        .read("weights.rs")
        .lines()
        .filter(|line| line.starts_with("    ["))
        .map(str::to_owned)
        .collect()
}
