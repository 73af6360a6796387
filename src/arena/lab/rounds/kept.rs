//! An output that may replace hours of work, which is therefore kept beside it.

use crate::arena::base::{keep_beside, write_atomically};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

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
        let old = if self.path.is_file() { fs::read(&self.path)? } else { Vec::new() };
        let mut kept = None;
        if old != text.as_bytes() {
            if !old.is_empty() && self.own.as_ref().is_none_or(|own| own.as_bytes() != old) {
                kept = Some(keep_beside(&self.path, &old)?);
            }
            write_atomically(&self.path, &text)?;
        }
        self.own = Some(text);
        let name = self.path.display();
        Ok(kept.map(|kept| format!("the earlier {name} is kept as {}", kept.display())))
    }
}
