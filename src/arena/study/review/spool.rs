//! Text that must wait for the ranking, which comes first and is known last.

use anyhow::{Context, Result};
use std::io::{BufRead, BufReader, Seek, Write};
use tempfile::SpooledTempFile;

/// More bytes than this go to a temporary file, so that memory does not grow with the games.
const IN_MEMORY: usize = 1 << 17;
const FAILURE: &str = "cannot keep the games' reviews in a temporary file; check TMPDIR";

pub(crate) struct Spool(SpooledTempFile);

impl Default for Spool {
    fn default() -> Spool {
        Spool(SpooledTempFile::new(IN_MEMORY))
    }
}

impl Spool {
    pub fn push(&mut self, text: &str) -> Result<()> {
        self.0.write_all(text.as_bytes()).context(FAILURE)
    }

    /// Hands over each line, with its line break.
    pub fn drain(mut self, mut take: impl FnMut(String) -> std::io::Result<()>) -> Result<()> {
        self.0.rewind().context(FAILURE)?;
        BufReader::new(self.0).lines().try_for_each(|line| Ok(take(line.context(FAILURE)? + "\n")?))
    }
}
