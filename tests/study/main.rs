//! `import`, `inputs`, `review`, `explain`, `whatif` and `view`. What the page does in a browser is
//! tested in tests/browser.

#![cfg(feature = "arena")]

mod explain;
mod import;
mod inputs;
mod review;
mod review_playouts;
#[path = "../support/mod.rs"]
mod support;
mod view;
mod whatif;

use support::{mock, quoted, succeeds, test_path, Folder, PATIENT};

const HOSTILE: &str = "</script><img src=x onerror=alert(1)>\u{1b}[2J{script}";

impl Folder {
    fn run(&self, words: &str) -> String {
        succeeds(&mut self.pacarena(words))
    }

    /// Plays a game into `game.txt`, and returns that record.
    fn play(&self, words: &str, bots: &[&str]) -> String {
        succeeds(
            self.pacarena(&format!("play {words} --record game.txt")).args(bots).args(PATIENT),
        );
        self.read("game.txt")
    }

    /// Copies a fixture in which a pac is eaten in turn 1 to `game.txt`, and returns that record.
    fn copy_fight(&self, name: &str) -> String {
        let record =
            std::fs::read_to_string(test_path(&format!("fixtures/fights/{name}.txt"))).unwrap();
        self.write("game.txt", &record);
        record
    }

    /// A bot that gives these answers, and then goes on with the script `then`.
    fn scripted(&self, name: &str, answers: &[&str], then: &str) -> String {
        self.write(name, answers.join("\n") + "\n");
        mock(&format!("replay={} {then}", quoted(self.path(name))))
    }

    /// A short game of league 4 in which player 1 puts `HOSTILE` in a message, in its stderr and in
    /// an illegal answer.
    fn play_hostile(&self) -> String {
        let script =
            format!("read 'log={HOSTILE}' 'say=SPEED 0 {HOSTILE}' read 'say={HOSTILE}' wait");
        self.play("pacman --seed 5", &["greedy", &mock(&script)])
    }
}

/// The rest of each line that starts with `prefix`.
fn lines_after<'a>(text: &'a str, prefix: &str) -> Vec<&'a str> {
    text.lines().filter_map(|line| line.strip_prefix(prefix)).collect()
}
