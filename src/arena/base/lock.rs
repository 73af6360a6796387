//! One run at a time on a `--state` file.

use super::files::resolved;
use anyhow::{bail, Context, Result};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// Holds a state for this run until it is dropped. Take it before reading the state.
///
/// Saving replaces a state's file, so the lock is on a hidden file beside it.
pub(crate) struct StateLock {
    _file: File,
    path: PathBuf,
}

impl StateLock {
    pub fn take(state: &Path) -> Result<StateLock> {
        let (name, state) = (state.display(), resolved(state));
        let path = state
            .with_file_name(format!(".{}.lock", state.file_name().unwrap_or_default().display()));
        let file = File::options().append(true).create(true).open(&path);
        let file =
            file.with_context(|| format!("cannot write {name}, so choose another --state"))?;
        // Some network file systems have no locks, and a run on a cluster must still work.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!(
                "{name} is being written by another run; wait for it, or give each its own --state"
            );
        }
        Ok(StateLock { _file: file, path })
    }
}

impl Drop for StateLock {
    fn drop(&mut self) {
        // One that stays, as after a kill, locks nothing.
        let _ = fs::remove_file(&self.path);
    }
}
