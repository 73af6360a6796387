//! What a crate's code means beyond its text.

use super::conditions::Conditions;
use super::sources::Sources;
use std::path::Path;

pub(super) struct Context<'a> {
    pub sources: &'a Sources,
    /// Where its `Cargo.toml` is, within `sources`.
    pub folder: &'a Path,
    pub conditions: Conditions,
    /// The value of one of cargo's variables, such as `CARGO_PKG_VERSION`.
    pub variable: &'a dyn Fn(&str) -> Option<String>,
    /// Tells, by its path, whether a module stays out.
    pub is_left_out: &'a dyn Fn(&[String]) -> bool,
}
