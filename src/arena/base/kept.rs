//! Outputs that may replace hours of work, which is therefore kept beside them.

use super::cache;
use super::files::{resolved, write_atomically};
use anyhow::{Context, Result};
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

/// A file that a run writes again and again.
pub(crate) struct KeptOutput {
    path: PathBuf,
    /// What this run wrote last, in this sitting or an earlier one. That alone is not kept.
    own: Option<String>,
}

impl KeptOutput {
    pub fn new(path: &Path, own: Option<String>) -> KeptOutput {
        KeptOutput { path: path.to_owned(), own }
    }

    /// Returns a note for the user if another file was there.
    pub fn write(&mut self, text: String) -> Result<Option<String>> {
        let is_own = |old: &[u8]| self.own.as_ref().is_some_and(|own| own.as_bytes() == old);
        let kept = replace(&self.path, &text, is_own)?;
        self.own = Some(text);
        Ok(kept)
    }
}

/// Replaces a file, and returns a note for the user if it kept a copy. None is made of what the
/// same `maker` wrote there last, if nobody has edited it since.
pub(crate) fn replace_keeping(path: &Path, text: &str, maker: impl Hash) -> Result<Option<String>> {
    let seal = |contents: &[u8]| cache::key((&maker, contents));
    // The seal is kept apart, so that a file's text does not depend on where it was made.
    let seal_file = cache::folder("written").ok().map(|it| it.join(cache::key(resolved(path))));
    let last_seal = seal_file.as_ref().and_then(|file| fs::read_to_string(file).ok());
    let kept = replace(path, text, |old| last_seal == Some(seal(old)))?;
    if let Some(file) = seal_file {
        // Without its seal, the next run only keeps a copy too many.
        let _ = fs::write(file, seal(text.as_bytes()));
    }
    Ok(kept)
}

fn replace(path: &Path, text: &str, is_own: impl Fn(&[u8]) -> bool) -> Result<Option<String>> {
    let name = path.display();
    let old = if path.is_file() { fs::read(path) } else { Ok(Vec::new()) };
    let old = old.with_context(|| format!("cannot read {name}"))?;
    if old == text.as_bytes() {
        return Ok(None);
    }
    let copy = (!old.is_empty() && !is_own(&old)).then(|| keep_beside(path, &old)).transpose()?;
    write_atomically(path, text)?;
    Ok(copy.map(|copy| format!("the earlier {name} is kept as {}", copy.display())))
}

/// `bot.rs` is kept as `bot-old-1.rs`, or under the next number that is free or holds the same.
fn keep_beside(path: &Path, old: &[u8]) -> Result<PathBuf> {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-old-{number}"));
        path.extension().into_iter().for_each(|it| name.extend([".".as_ref(), it]));
        path.with_file_name(name)
    };
    let is_fit = |copy: &PathBuf| {
        fs::symlink_metadata(copy).is_err()
            || copy.is_file() && fs::read(copy).is_ok_and(|held| held == old)
    };
    let copy = (1..).map(numbered).find(is_fit).expect("there are numbers to spare");
    write_atomically(&copy, old)?;
    Ok(copy)
}
