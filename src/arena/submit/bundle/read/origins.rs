//! Turns files into tokens, and tells afterwards where any token stood.

use super::super::tokens::{is_word, walk};
use super::sources::Sources;
use anyhow::{anyhow, bail, Result};
use proc_macro2::{LexError, Span, TokenStream, TokenTree};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The files that were read, by the name that `proc_macro2` gives to each parsed text.
#[derive(Default)]
pub(crate) struct Origins(HashMap<String, PathBuf>);

impl Origins {
    pub(super) fn read(&mut self, sources: &Sources, path: &Path) -> Result<TokenStream> {
        let (text, is_damaged) = sources.text(path)?;
        let tokens: TokenStream = as_rustc_reads(&text).parse().map_err(|error: LexError| {
            let (path, line) = (path.display(), error.span().start().line);
            anyhow!("{path}:{line} is not valid Rust: a bracket, string or comment is not closed, or a symbol is stray")
        })?;
        if let Some(first) = tokens.clone().into_iter().next() {
            self.0.insert(first.span().file(), path.to_owned());
        }
        if let Some(literal) = is_damaged.then(|| damaged_literal(tokens.clone())).flatten() {
            bail!("{}: this text is not UTF-8; save the file as UTF-8", self.place(literal));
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

/// A byte of another encoding does no harm in a comment, but in a literal it would be a guess.
fn damaged_literal(tokens: TokenStream) -> Option<Span> {
    let mut found = None;
    walk(tokens, &mut |place| match place.token() {
        TokenTree::Literal(literal) if !is_word(place.at(-2), "doc") => {
            let is_damaged = literal.to_string().contains(char::REPLACEMENT_CHARACTER);
            found = found.or(is_damaged.then(|| literal.span()));
        }
        _ => {}
    });
    found
}

/// CRLF is a plain line break, inside a string too, and so is CR in a file without LF. A first line
/// such as `#!/bin/sh` is no code.
fn as_rustc_reads(text: &str) -> String {
    let text = text.replace(if text.contains('\n') { "\r\n" } else { "\r" }, "\n");
    match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => format!("// {rest}"),
        _ => text,
    }
}
