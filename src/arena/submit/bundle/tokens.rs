//! Questions about tokens. Macros hide their contents from the syntax tree, but not from these.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use std::collections::BTreeSet;

pub(super) type Names = BTreeSet<String>;

pub(super) fn is_punct(token: Option<&TokenTree>, symbol: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == symbol)
}

pub(super) fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(ident)) if ident == word)
}

pub(super) fn is_group(token: Option<&TokenTree>, delimiter: Delimiter) -> bool {
    matches!(token, Some(TokenTree::Group(group)) if group.delimiter() == delimiter)
}

/// A token among its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    tokens: &'a [TokenTree],
    index: usize,
}

impl<'a> Place<'a> {
    pub fn all(tokens: &'a [TokenTree]) -> impl Iterator<Item = Place<'a>> {
        (0..tokens.len()).map(move |index| Place { tokens, index })
    }

    pub fn token(self) -> &'a TokenTree {
        &self.tokens[self.index]
    }

    pub fn at(self, offset: isize) -> Option<&'a TokenTree> {
        self.tokens.get(self.index.checked_add_signed(offset)?)
    }

    /// Whether `::` or `..`, by its symbol, starts at this offset.
    pub fn has_double(self, offset: isize, symbol: char) -> bool {
        matches!(self.at(offset), Some(TokenTree::Punct(first)) if first.as_char() == symbol && first.spacing() == Spacing::Joint)
            && is_punct(self.at(offset + 1), symbol)
    }
}

/// Calls `visit` at every token, however deep.
pub(super) fn walk(stream: TokenStream, visit: &mut impl FnMut(Place)) {
    for place in Place::all(&Vec::from_iter(stream)) {
        visit(place);
        if let TokenTree::Group(group) = place.token() {
            walk(group.stream(), visit);
        }
    }
}

/// The names that a literal may capture as a format string: `{name}` and `{:name$}`.
pub(super) fn captures(literal: &str) -> impl Iterator<Item = String> + '_ {
    let holes = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    holes.flat_map(|hole| hole.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')).map(str::to_owned)
}

/// Every name that the tokens mention.
pub(super) fn names(stream: TokenStream) -> Names {
    let mut names = Names::new();
    walk(stream, &mut |place| match place.token() {
        TokenTree::Ident(ident) => drop(names.insert(ident.to_string())),
        TokenTree::Literal(literal) => names.extend(captures(&literal.to_string())),
        _ => {}
    });
    names
}

/// Drops `#[doc = "literal"]`, which is what a doc comment becomes. Any other doc attribute may
/// hold a macro's variable, and stays.
pub(super) fn without_docs(stream: TokenStream) -> TokenStream {
    let mut kept: Vec<TokenTree> = Vec::new();
    for token in stream {
        let TokenTree::Group(group) = token else {
            kept.push(token);
            continue;
        };
        let hash = kept.len().wrapping_sub(1 + usize::from(is_punct(kept.last(), '!')));
        let inside = Vec::from_iter(group.stream());
        let is_doc = matches!(&inside[..], [name, _, TokenTree::Literal(_)] if is_word(Some(name), "doc"));
        if is_doc && is_punct(kept.get(hash), '#') {
            kept.truncate(hash);
        } else {
            kept.push(Group::new(group.delimiter(), without_docs(group.stream())).into());
        }
    }
    kept.into_iter().collect()
}
