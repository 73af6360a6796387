//! Where `test` keeps its games: in the cache, so that nothing is left in the user's repository.

use crate::arena::base::{cache, write_atomically};
use crate::arena::run::build::Repository;
use anyhow::{Context, Result};
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

/// The folder of one test.
pub(super) struct TestFolder(PathBuf);

impl TestFolder {
    /// The same terms give the same folder. It becomes the package's last test.
    pub fn open(package: &Path, terms: impl Hash) -> Result<TestFolder> {
        let (home, name) = (home(package)?, cache::key(terms));
        let folder = TestFolder(home.join(&name));
        fs::create_dir_all(folder.losses())
            .with_context(|| format!("cannot write in {}", home.display()))?;
        write_atomically(&home.join("last"), name)?;
        Ok(folder)
    }

    /// That of the package which the user is in.
    pub fn last() -> Option<TestFolder> {
        let home = home(&Repository::here().ok()?.package).ok()?;
        Some(TestFolder(home.join(fs::read_to_string(home.join("last")).ok()?)))
    }

    pub fn results(&self) -> PathBuf {
        self.0.join("games.jsonl")
    }

    pub fn losses(&self) -> PathBuf {
        self.0.join("losses")
    }

    pub fn first_difference(&self) -> PathBuf {
        self.0.join("first-difference.txt")
    }
}

fn home(package: &Path) -> Result<PathBuf> {
    cache::folder(Path::new("tests").join(cache::key(package)))
}
