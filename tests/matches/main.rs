//! `pacarena match`, `ladder`, `report` and `tune`, run as users run them.

#![cfg(feature = "arena")]

mod faults;
mod footing;
mod foreign;
mod ladder;
mod outputs;
mod playing;
mod report;
mod resume;
mod sequential;
mod starting;
#[path = "../support/mod.rs"]
mod support;
mod templates;
mod tune;

use serde_json::Value;
use std::process::Command;
use support::{succeeds, Folder};

/// A repeatable bot that is quick even without optimisation, and plays otherwise than `greedy`.
const QUICK: &str = "search:work=1";

impl Folder {
    /// `pacarena` with these words, then these bots.
    fn command(&self, words: &str, bots: &[&str]) -> Command {
        let mut command = self.pacarena(words);
        command.args(bots);
        command
    }

    #[track_caller]
    fn run(&self, words: &str, bots: &[&str]) -> String {
        succeeds(&mut self.command(words, bots))
    }

    /// The stdout and stderr of a command that must succeed.
    #[track_caller]
    fn told(&self, words: &str, bots: &[&str]) -> (String, String) {
        let output = self.command(words, bots).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(output.status.success(), "{words}: {stderr}");
        (stdout, stderr)
    }

    #[track_caller]
    fn json(&self, words: &str, bots: &[&str]) -> Value {
        serde_json::from_str(&succeeds(self.command(words, bots).arg("--json"))).unwrap()
    }

    #[track_caller]
    fn assert_refuses(&self, words: &str, bots: &[&str], causes: &[&str]) {
        let message = support::refuses(&mut self.command(words, bots));
        assert!(causes.iter().all(|cause| message.contains(cause)), "{words}: {message}");
    }

    /// The lines of results files in the match's order, without the times, which never repeat.
    fn games(&self, names: &[&str]) -> Vec<Value> {
        let text = String::from_iter(names.iter().map(|name| self.read(name)));
        let mut games =
            Vec::from_iter(text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
        games.iter_mut().for_each(|game| game["times"] = Value::Null);
        games.sort_by_key(|game| game["index"].as_u64());
        games
    }
}

/// Wins, draws and losses.
fn totals(result: &Value) -> [u64; 3] {
    ["wins", "draws", "losses"].map(|key| result[key].as_u64().unwrap())
}

/// One key of each object in a list.
fn column<'a>(objects: impl IntoIterator<Item = &'a Value>, key: &str) -> Value {
    objects.into_iter().map(|object| object[key].clone()).collect()
}
