//! How large and how deep a source may be. Parsing, pruning and printing all recurse, so these are
//! checked first.

use super::sources::Sources;
use crate::arena::submit::bundle::tokens::{is_among, is_group, is_punct, is_word, Place};
use anyhow::{ensure, Context, Result};
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use std::path::{Path, PathBuf};

/// Of all the files that one crate is read from.
const MAX_MEGABYTES: u64 = 2;
const MAX_FILES: usize = 2_000;
/// In one file. Its tokens take memory and time before their depth is known.
const MAX_SYMBOLS: usize = 300_000;
/// Of modules within modules, and of files that include files.
pub(super) const MAX_FILE_DEPTH: usize = 32;
const MAX_BRACKETS: usize = 128;
/// Each operator, call or `else` of a chain is one more level in the syntax tree.
const MAX_CHAIN: usize = 2_000;
/// Enough for a source at these limits: the parser takes up to 50 KB for each level of a type.
const STACK_BYTES: usize = 128 << 20;

/// The keywords that can make a chain with no symbol in it.
const NESTING_KEYWORDS: &str = "as become break box else for if match return while yield";

/// Runs the bundler on a stack that holds the deepest source that it accepts.
pub(crate) fn with_deep_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let outcome = thread.context("cannot start a thread")?.join();
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// What has been read of a crate.
#[derive(Clone, Default)]
pub(super) struct Intake {
    bytes: u64,
    files: usize,
}

impl Intake {
    /// Counts a file that is about to be read.
    pub fn admit(&mut self, sources: &Sources, path: &Path) -> Result<()> {
        self.bytes = self.bytes.saturating_add(sources.size(path));
        self.files += 1;
        let passed = |limit: String| {
            format!("{} takes its crate past the limit of {limit}, far more than fits a submission; leave out what the bot does not need", path.display())
        };
        ensure!(self.bytes <= MAX_MEGABYTES << 20, passed(format!("{MAX_MEGABYTES} MB")));
        ensure!(self.files <= MAX_FILES, passed(format!("{MAX_FILES} files read")));
        Ok(())
    }

    /// Fails if these files would not be admitted, before time is spent on the first of them.
    pub fn foresee(&self, sources: &Sources, paths: impl Iterator<Item = PathBuf>) -> Result<()> {
        let mut later = self.clone();
        paths.into_iter().try_for_each(|path| later.admit(sources, &path))
    }
}

pub(super) fn check_symbols(path: &Path, text: &str) -> Result<()> {
    let marks = text.bytes().filter(|&byte| byte.is_ascii_punctuation() && byte != b'_').count();
    let words =
        text.split_whitespace().filter(|word| word.ends_with(char::is_alphanumeric)).count();
    ensure!(
        marks + words <= MAX_SYMBOLS,
        "{} is past the limit of {MAX_SYMBOLS} words and punctuation marks, far more than fits a submission; leave out what the bot does not need",
        path.display()
    );
    Ok(())
}

/// The first place that is nested too deeply, and what to say of it.
pub(super) fn too_deep(stream: TokenStream) -> Option<(Span, String)> {
    depth(stream, 0).err()
}

/// At least as many levels as the syntax tree will have, found without parsing.
fn depth(stream: TokenStream, brackets: usize) -> Result<usize, (Span, String)> {
    let (mut deepest, mut chain) = (0, Chain::default());
    for place in Place::all(&Vec::from_iter(stream)) {
        let span = place.token().span();
        if let TokenTree::Group(group) = place.token() {
            if brackets == MAX_BRACKETS {
                return Err((span, format!("brackets are nested deeper than the limit of {MAX_BRACKETS}; move the inner part into a `let` or a function")));
            }
            chain.inner = chain.inner.max(depth(group.stream(), brackets + 1)?);
        }
        chain.extend(place);
        if chain.links + chain.inner > MAX_CHAIN {
            return Err((span, format!("this chain of operators, calls or types is longer than the limit of {MAX_CHAIN}; split it with a `let` or a loop")));
        }
        deepest = deepest.max(chain.links + chain.inner);
        if chain.ends_at(place) {
            chain = Chain::default();
        }
    }
    Ok(deepest)
}

/// The tokens since the last end of a statement, an item or an element of a list.
#[derive(Default)]
struct Chain {
    links: usize,
    /// The depth of its deepest brackets.
    inner: usize,
    /// A comma ends nothing inside `Map<…>`, or between a closure's bars.
    open_angles: usize,
    is_between_bars: bool,
}

impl Chain {
    fn extend(&mut self, place: Place) {
        let symbol = match place.token() {
            TokenTree::Punct(symbol) => symbol.as_char(),
            TokenTree::Ident(word) if !is_among(NESTING_KEYWORDS, &word.to_string()) => return,
            TokenTree::Literal(_) => return,
            _ if place.is_attribute() => return,
            _ => ' ',
        };
        let is_shift = place.has_double(0, '<') || place.has_double(-1, '<');
        match symbol {
            // A doc comment is an attribute.
            '#' => return,
            '!' if is_punct(place.at(-1), '#') => return,
            '<' if !is_shift => self.open_angles += 1,
            '>' if !is_punct(place.at(-1), '-') => {
                self.open_angles = self.open_angles.saturating_sub(1)
            }
            '|' => self.is_between_bars ^= true,
            _ => {}
        }
        self.links += 1;
    }

    fn ends_at(&self, place: Place) -> bool {
        let goes_on = matches!(place.at(1), Some(TokenTree::Group(_)))
            || matches!(place.at(1), Some(TokenTree::Punct(next)) if next.as_char() != '#')
            || ["as", "else", "in"].iter().any(|word| is_word(place.at(1), word));
        is_punct(place.at(0), ';')
            || is_punct(place.at(0), ',') && self.open_angles == 0 && !self.is_between_bars
            || is_punct(place.at(0), '>') && is_punct(place.at(-1), '=')
            || is_group(place.at(0), Delimiter::Brace) && !goes_on
    }
}
