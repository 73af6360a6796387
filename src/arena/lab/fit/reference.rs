//! A game's reference as a rival of its fit.

use crate::arena::run::{build, BotSpec, Program, Runner};
use anyhow::Result;
use std::path::Path;

/// Builds the `source` of the file at `path`, which takes `rustc`.
pub(crate) fn build_reference(path: &str, source: &str, work: u64) -> Result<BotSpec> {
    let program = build::build_text(Path::new(path), source)?;
    Ok(BotSpec {
        name: format!("{path} --work {work}"),
        runner: Runner::Program(Program::new(program, vec!["--work".into(), work.to_string()])),
    })
}
