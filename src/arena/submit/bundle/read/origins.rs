//! Turns files into tokens, and tells afterwards where any token stood.

use super::limits::{check_symbols, too_deep};
use super::sources::Sources;
use crate::arena::submit::bundle::tokens::{is_word, walk};
use anyhow::{anyhow, bail, Result};
use proc_macro2::{LexError, Span, TokenStream, TokenTree};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The texts that were read, by the name that `proc_macro2` gives to each.
#[derive(Default)]
pub(crate) struct Origins(HashMap<String, Origin>);

pub(crate) struct Origin {
    /// `None` for code that the bundler wrote.
    path: Option<PathBuf>,
    pub text: String,
    pub tokens: TokenStream,
}

impl Origins {
    pub(super) fn read(&mut self, sources: &Sources, path: &Path) -> Result<TokenStream> {
        let (text, is_damaged) = sources.text(path)?;
        check_symbols(path, &text)?;
        let tokens = self.add(Some(path), as_rustc_reads(&text)).map_err(|error| {
            let (path, line) = (path.display(), error.span().start().line);
            anyhow!("{path}:{line} is not valid Rust: a bracket, string or comment is not closed, or a symbol is stray")
        })?;
        self.check_depth(&tokens)?;
        if let Some(literal) = is_damaged.then(|| damaged_literal(tokens.clone())).flatten() {
            bail!("{}: this text is not UTF-8; save the file as UTF-8", self.place(literal));
        }
        Ok(tokens)
    }

    /// The bundler's own code, which a readable bundle lays out as it is written here.
    pub(super) fn made(&mut self, code: String) -> TokenStream {
        self.add(None, code).expect("the bundler writes Rust")
    }

    fn add(&mut self, path: Option<&Path>, text: String) -> Result<TokenStream, LexError> {
        let tokens: TokenStream = text.parse()?;
        if let Some(first) = tokens.clone().into_iter().next() {
            let origin = Origin { path: path.map(Path::to_owned), text, tokens: tokens.clone() };
            self.0.insert(first.span().file(), origin);
        }
        Ok(tokens)
    }

    pub(super) fn check_depth(&self, tokens: &TokenStream) -> Result<()> {
        too_deep(tokens.clone())
            .map_or(Ok(()), |(span, cause)| bail!("{}: {cause}", self.place(span)))
    }

    /// `name` is a span's `file()`.
    pub fn named(&self, name: &str) -> Option<&Origin> {
        self.0.get(name)
    }

    /// A token that the bundler made has no file.
    pub fn file(&self, span: Span) -> Option<&Path> {
        self.named(&span.file())?.path.as_deref()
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
