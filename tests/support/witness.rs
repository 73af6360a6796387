//! A mock locks a file for as long as it lives, which shows its end on any system.

use super::{mock, quoted};
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Witness(TempDir);

impl Witness {
    pub fn new() -> Witness {
        Witness(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join("lock")
    }

    /// A mock whose script has `FILE` for the lock.
    pub fn bot(&self, script: &str) -> String {
        mock(&script.replace("FILE", &quoted(self.path())))
    }

    pub fn await_start(&self) {
        eventually("the bot starts", || fs::metadata(self.path()).is_ok_and(|file| file.len() > 0));
    }

    pub fn await_end(&self) {
        self.await_start();
        eventually("the process ends", || File::open(self.path()).unwrap().try_lock().is_ok());
    }
}

pub fn eventually(what: &str, has_happened: impl Fn() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < PATIENCE, "expected that {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}
