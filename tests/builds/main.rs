//! Bots that are built from a folder, a revision or a file, and `pacarena test`.

#![cfg(feature = "arena")]

mod described;
mod folders;
#[path = "../support/mod.rs"]
mod support;
mod test_command;
mod thoughts;

use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use support::{succeeds, test_path, Folder};

/// A user's crate on the library, committed to its own repository.
struct OwnCrate(Folder);

impl OwnCrate {
    fn new(source: &str) -> OwnCrate {
        let own = OwnCrate(Folder::new());
        fs::create_dir(own.0.path("src")).unwrap();
        // With a copy of the library in one place, all these crates share one build of it.
        for part in ["lib.rs", "common", "pacman", "tron"] {
            let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(part);
            copy(&source, &own.0.path("library/src").join(part));
        }
        let manifest = |name: &str, dependencies: &str| {
            format!("[package]\nname = '{name}'\nedition = '2021'\n[dependencies]\n{dependencies}")
        };
        own.0.write(
            "library/Cargo.toml",
            manifest("pellet-league", "arrayvec = '0.7'\nfxhash = '0.2'"),
        );
        own.0.write("Cargo.toml", manifest("my-bot", "pellet-league.path = 'library'"));
        own.0.write("src/main.rs", fs::read(test_path(&format!("bots/{source}"))).unwrap());
        own.commit();
        own
    }

    fn commit(&self) {
        self.git("init --quiet");
        self.git("add .");
        self.git(
            "-c user.name=a -c user.email=a@example.org -c commit.gpgsign=false commit -qm bot",
        );
    }

    fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.0.path(path).parent().unwrap()).unwrap();
        self.0.write(path, text);
    }

    fn pacman() -> OwnCrate {
        OwnCrate::new("on_library.rs")
    }

    fn git(&self, words: &str) -> String {
        succeeds(Command::new("git").current_dir(self.0.path("")).args(words.split(' ')))
    }

    fn edit(&self, old: &str, new: &str) {
        let source = self.0.read("src/main.rs");
        assert!(source.contains(old));
        self.0.write("src/main.rs", source.replace(old, new));
    }

    /// `pacarena` with a command line as a shell would split it.
    fn pacarena(&self, line: &str) -> Command {
        let mut command = self.0.pacarena("");
        command.args(shell_words::split(line).unwrap());
        // These bots do not search, and the library then builds in a few seconds.
        command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        command
    }

    fn run(&self, line: &str) -> String {
        succeeds(&mut self.pacarena(line))
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(line)).unwrap()
    }

    /// Every file, with those of git.
    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        fn under(path: &Path) -> Vec<(PathBuf, Vec<u8>)> {
            match fs::read_dir(path) {
                Ok(entries) => entries.flat_map(|entry| under(&entry.unwrap().path())).collect(),
                Err(_) => vec![(path.into(), fs::read(path).unwrap())],
            }
        }
        under(&self.0.path("")).into_iter().collect()
    }
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    match fs::read_dir(from) {
        Ok(entries) => entries.flatten().for_each(|it| copy(&it.path(), &to.join(it.file_name()))),
        Err(_) => drop(fs::copy(from, to).unwrap()),
    }
}

/// The lines of a record in which a player answers.
fn answers(record: &str, player: usize) -> Vec<&str> {
    record.lines().filter_map(|line| line.strip_prefix(&format!("{player}<"))).collect()
}
