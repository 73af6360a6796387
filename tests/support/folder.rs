//! An empty folder to run `pacarena` in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    /// `pacarena` with these words.
    pub fn pacarena(&self, words: &str) -> Command {
        let mut command = super::pacarena();
        command.current_dir(self.0.path()).args(words.split_whitespace());
        command
    }
}
