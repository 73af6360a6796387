//! Our folder in the user's cache. All that it holds may be deleted.

use anyhow::{Context, Result};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};

/// A folder in the cache, which is made if it is missing.
pub(crate) fn folder(name: impl AsRef<Path>) -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("there is no cache folder for built bots; set HOME")?;
    let folder = std::path::absolute(cache.join("pellet-league").join(name))?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    Ok(folder)
}

/// A name for a file or a folder in the cache.
pub(crate) fn key(content: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(content))
}
