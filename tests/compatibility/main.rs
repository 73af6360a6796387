//! What was written against release 0.1.0 keeps working, and what it stored keeps opening.
//!
//! That release's `pacarena` wrote `tests/fixtures/release-0.1.0`, and those files never change.

#![cfg(feature = "arena")]

mod commands;
mod library;
mod stored;
#[path = "../support/mod.rs"]
mod support;

use support::{succeeds, test_path, Folder};

/// A folder with a copy of all that the release wrote.
fn release_folder() -> Folder {
    let folder = Folder::new();
    for file in test_path("fixtures/release-0.1.0").read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), folder.path(file.file_name().to_str().unwrap())).unwrap();
    }
    folder
}

#[track_caller]
fn run(folder: &Folder, words: &str) -> String {
    succeeds(&mut folder.pacarena(words))
}
