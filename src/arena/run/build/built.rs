//! The programs that have been built, in the user's cache folder.

use crate::arena::base::cache::{folder, key};
use crate::arena::base::write_atomically;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{env, fs};

#[derive(Clone, Debug)]
pub(crate) struct Built {
    pub program: PathBuf,
    pub facts: Facts,
    /// How long its build took, unless it was in the cache.
    pub time: Option<Duration>,
}

/// What was learnt of a bot while it was built.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Facts {
    /// A hash of all its sources, unless it has only one.
    pub version: Option<u32>,
    pub uses_library: bool,
}

/// The place for the program of some sources, as this machine's compiler builds it.
pub(super) struct Slot {
    program: PathBuf,
}

impl Slot {
    pub fn of(sources: impl Hash) -> Result<Slot> {
        static COMPILER: OnceLock<Option<Vec<u8>>> = OnceLock::new();
        let ask = || Some(Command::new("rustc").arg("-vV").output().ok()?.stdout);
        let compiler = COMPILER.get_or_init(ask).as_ref().context(NO_COMPILER)?;
        let shapes_a_build = |(name, _): &(OsString, OsString)| {
            let name = name.to_string_lossy();
            name.ends_with("RUSTFLAGS") || name.starts_with("CARGO_PROFILE_RELEASE_")
        };
        let settings = BTreeMap::from_iter(env::vars_os().filter(shapes_a_build));
        let name = key((sources, compiler, settings)) + env::consts::EXE_SUFFIX;
        Ok(Slot { program: folder("bots")?.join(name) })
    }

    pub fn get(&self) -> Option<Built> {
        let facts = serde_json::from_slice(&fs::read(self.facts_file()).ok()?).ok()?;
        self.program.is_file().then(|| Built { program: self.program.clone(), facts, time: None })
    }

    /// Keeps a copy of a program, whose build began at `started`.
    pub fn fill(self, program: &Path, facts: Facts, started: Instant) -> Result<Built> {
        let failure = || format!("cannot write {}", self.program.display());
        // Another arena may have built the same program in the meantime, and be running it.
        if !self.program.is_file() {
            let scratch = tempfile::tempdir_in(folder("bots")?).with_context(failure)?;
            let copy = scratch.path().join("bot");
            fs::copy(program, &copy).with_context(failure)?;
            fs::rename(&copy, &self.program).with_context(failure)?;
        }
        write_atomically(&self.facts_file(), serde_json::to_string(&facts)?)?;
        Ok(Built { program: self.program, facts, time: Some(started.elapsed()) })
    }

    fn facts_file(&self) -> PathBuf {
        self.program.with_extension("json")
    }
}

pub(super) const NO_COMPILER: &str = "cannot start rustc, which builds a bot from its source";
