//! Tries a bundle as the arena will: bare rustc, and no crates.

use super::Bundle;
use crate::arena::run::compile;
use anyhow::{ensure, Context, Result};
use std::path::Path;
use std::process::{Command, Stdio};

impl Bundle {
    pub fn can_be_checked() -> bool {
        Command::new("rustc").arg("--version").output().is_ok_and(|output| output.status.success())
    }

    /// Builds the bundle, unoptimised since that is quick, and starts it on an empty input, which
    /// shows that it takes its own preset.
    pub fn check(&self) -> Result<()> {
        let workshop = tempfile::tempdir().context("cannot make a folder to build the bundle in")?;
        let program = compile::build(Path::new("bundle.rs"), &self.text, workshop.path(), &[])?;
        let run = Command::new(program).stdin(Stdio::null()).output().context("cannot start the built bundle")?;
        ensure!(run.status.success(), "the bundle does not start: {}", String::from_utf8_lossy(&run.stderr).trim());
        Ok(())
    }
}
