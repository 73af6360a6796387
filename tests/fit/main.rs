//! `pacarena fit` and `train`, and the weights that they write, on a handful of quick games.

#![cfg(feature = "arena")]

#[path = "../support/mod.rs"]
mod support;

mod pacman;
mod train;
mod tron;
mod weights;

use serde_json::Value;
use std::process::{Child, Stdio};
use std::time::Duration;
use support::{succeeds, test_path, Folder};

const SHIPPED_PACMAN: &str = include_str!("../../src/pacman/champion.weights");
const SHIPPED_TRON: &str = include_str!("../../src/tron/champion.weights");

/// The rows of numbers in a weights file, or in the Rust source of an earlier release.
fn rows(text: &str) -> Vec<Vec<i32>> {
    let row = |line: &str| -> Option<Vec<i32>> {
        let numbers = line.split(['#', '/']).next()?.replace(['[', ']', ','], " ");
        numbers.split_whitespace().map(|word| word.parse().ok()).collect()
    };
    text.lines().filter_map(row).filter(|row| !row.is_empty()).collect()
}

/// Whether these are the rows of cba7741's Pac-Man weights, with the hand-set prices folded in.
fn is_cba7741_folded(converted: &[Vec<i32>]) -> bool {
    let released = include_str!("../fixtures/cba7741/pacman-weights.rs").lines();
    let (kills, others): (Vec<_>, Vec<_>) = released.partition(|line| line.ends_with(" kill"));
    let (kills, released) = (rows(&kills.join("\n")), rows(&others.join("\n")));
    // Each kill has become one row with its forced kill, and has their mean, rounded either way.
    let is_merged = |row: &Vec<i32>| {
        let is_mean =
            |pair: &[Vec<i32>], at: usize| (2 * row[at] - pair[0][at] - pair[1][at]).abs() <= 1;
        row.len() == 5 && kills.chunks(2).any(|pair| (0..5).all(|at| is_mean(pair, at)))
    };
    let (merged, converted): (Vec<_>, Vec<_>) = converted.iter().cloned().partition(is_merged);
    // A price is in a row's first column, and the new rows have nothing in the others.
    let rest = |rows: &[Vec<i32>]| {
        let tails = rows.iter().map(|row| row[1..].to_vec());
        Vec::from_iter(tails.filter(|tail| tail.iter().any(|&weight| weight != 0)))
    };
    // The boost had a bonus of 1.57 pellets, and a weight of 32 is 0.3 pellets.
    let boost = [-106 + (1.57_f32 / 0.3 * 32.0) as i32, 25, 6, -16, -19].to_vec();
    merged.len() == 2 && rest(&converted) == rest(&released) && converted.contains(&boost)
}

impl Folder {
    #[track_caller]
    fn run(&self, words: &str) -> String {
        succeeds(&mut self.pacarena(words))
    }

    /// Runs a fit into `new.weights`, and returns the rows.
    #[track_caller]
    fn fit(&self, flags: &str) -> Vec<Vec<i32>> {
        self.run(&format!("fit {flags} -o new.weights"));
        rows(&self.read("new.weights"))
    }

    #[track_caller]
    fn assert_refuses(&self, words: &str, cause: &str) {
        let refusal = support::refuses(&mut self.pacarena(words));
        assert!(refusal.contains(cause), "{words}: {refusal}");
    }

    fn copy_fixture(&self, fixture: &str, name: &str) {
        std::fs::copy(test_path(&format!("fixtures/{fixture}")), self.path(name)).unwrap();
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    fn files(&self) -> Vec<String> {
        let names = self.path("").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        let mut names = Vec::from_iter(names.map(|name| name.into_string().unwrap()));
        names.sort();
        names
    }

    /// Starts a run, and returns it once its state is as wanted.
    fn start_until(&self, words: &str, state: &str, is_ready: impl Fn(&Value) -> bool) -> Child {
        let mut run = self.pacarena(words);
        let mut run = run.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while !(self.path(state).exists() && is_ready(&self.json(state))) {
            assert_eq!(run.try_wait().unwrap(), None, "it ended first: {words}");
            std::thread::sleep(Duration::from_millis(5));
        }
        run
    }

    fn kill_at(&self, words: &str, state: &str, is_ready: impl Fn(&Value) -> bool) {
        let mut run = self.start_until(words, state, is_ready);
        run.kill().and_then(|()| run.wait()).unwrap();
        // A kill in the middle of a write leaves that write's temporary file.
        for entry in self.path(state).parent().unwrap().read_dir().unwrap().map(Result::unwrap) {
            if entry.file_name().to_string_lossy().starts_with(".tmp") {
                std::fs::remove_file(entry.path()).unwrap();
            }
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_stderr_does_no_harm() {
    let folder = Folder::new();
    for words in [
        "fit pacman --fresh --work 1 --games 2 --batch 1",
        "tune tron --work 1 --parameters blend --games 2 --test-games 0",
        "bundle tron --strategy greedy --no-check",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        assert!(!succeeds(folder.pacarena(words).stderr(full)).is_empty(), "{words}");
    }
}
