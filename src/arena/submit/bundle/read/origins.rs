//! Turns files into tokens, and tells afterwards where any token stood.

use super::sources::Sources;
use anyhow::{anyhow, Result};
use proc_macro2::{LexError, Span, TokenStream};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The files that were read, by the name that `proc_macro2` gives to each parsed text.
#[derive(Default)]
pub(crate) struct Origins(HashMap<String, PathBuf>);

impl Origins {
    pub(super) fn read(&mut self, sources: &Sources, path: &Path) -> Result<TokenStream> {
        let tokens: TokenStream = as_rustc_reads(&sources.text(path)?).parse().map_err(|error: LexError| {
            let (path, line) = (path.display(), error.span().start().line);
            anyhow!("{path}:{line} is not valid Rust: a bracket, string or comment is not closed, or a symbol is stray")
        })?;
        if let Some(first) = tokens.clone().into_iter().next() {
            self.0.insert(first.span().file(), path.to_owned());
        }
        Ok(tokens)
    }

    /// A token that the bundler made has no file.
    pub fn file(&self, span: Span) -> Option<&Path> {
        self.0.get(&span.file()).map(PathBuf::as_path)
    }

    /// Such as `src/main.rs:12`.
    pub fn place(&self, span: Span) -> String {
        match self.file(span) {
            Some(path) => format!("{}:{}", path.display(), span.start().line),
            None => "the bundle".into(),
        }
    }
}

/// CRLF is a plain line break, inside a string too, and a first line such as `#!/bin/sh` is no
/// code.
fn as_rustc_reads(text: &str) -> String {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n");
    match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => format!("// {rest}"),
        _ => text,
    }
}
