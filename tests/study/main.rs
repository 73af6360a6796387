//! `import`, `inputs`, `explain` and `view`. What the page does in a browser is tested in tests/browser.

mod explain;
mod import;
mod inputs;
#[path = "../support/mod.rs"]
mod support;
mod view;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use support::{mock, pacarena, quoted, succeeds, PATIENT};
use tempfile::TempDir;

const HOSTILE: &str = "</script><img src=x onerror=alert(1)>\u{1b}[2J{script}";

/// A folder in which `pacarena` runs.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, words: &str) -> Command {
        let mut command = pacarena();
        command.current_dir(self.0.path()).args(words.split_whitespace());
        command
    }

    fn run(&self, words: &str) -> String {
        succeeds(&mut self.command(words))
    }

    /// Plays a game into `game.txt`, and returns that record.
    fn play(&self, words: &str, bots: &[&str]) -> String {
        succeeds(self.command(&format!("play {words} --record game.txt")).args(bots).args(PATIENT));
        self.read("game.txt")
    }

    /// A bot that gives these answers, and then goes on with the script `then`.
    fn scripted(&self, name: &str, answers: &[&str], then: &str) -> String {
        self.write(name, answers.join("\n") + "\n");
        mock(&format!("replay={} {then}", quoted(self.path(name))))
    }

    /// A short game of league 4 in which player 1 puts `HOSTILE` in a message, in its stderr and in an illegal answer.
    fn play_hostile(&self) -> String {
        let script = format!("read 'log={HOSTILE}' 'say=SPEED 0 {HOSTILE}' read 'say={HOSTILE}' wait");
        self.play("pacman --seed 5", &["greedy", &mock(&script)])
    }
}

/// The rest of each line that starts with `prefix`.
fn lines_after<'a>(text: &'a str, prefix: &str) -> Vec<&'a str> {
    text.lines().filter_map(|line| line.strip_prefix(prefix)).collect()
}
