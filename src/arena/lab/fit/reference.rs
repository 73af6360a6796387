//! A game's reference as a rival of its fit.

use crate::arena::run::{compile, BotSpec, Runner};
use anyhow::Result;
use std::path::Path;

/// Builds the `source` of the file at `path`, which takes `rustc`.
pub(crate) fn build_reference(path: &str, source: &str, work: u64) -> Result<BotSpec> {
    let program = compile::build_text_cached(Path::new(path), source)?;
    Ok(BotSpec {
        name: format!("{path} --work {work}"),
        runner: Runner::Command(vec![program.into(), "--work".into(), work.to_string().into()]),
    })
}
