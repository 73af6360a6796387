//! The spaces and comments between the tokens of one source file.

use super::read::Origin;
use super::tokens::{is_punct, Place};
use proc_macro2::{Span, TokenStream, TokenTree};
use std::ops::Range;

/// Stands for the third symbol of `///` and its kin. As an attribute, a doc comment could land
/// where none is allowed, or be matched by a macro, so it becomes a plain comment.
const DOC_MARK: &str = "\0";

pub(super) struct Layout {
    text: String,
    tokens: Vec<Token>,
    /// The end of the last `//!` comment above the code.
    docs_end: Option<usize>,
}

struct Token {
    bytes: Range<usize>,
    /// The first token of the attribute, or the `$`, that stands right before it.
    prefix: Option<usize>,
}

impl Layout {
    pub fn of(origin: &Origin) -> Layout {
        let mut layout = Layout { text: origin.text.clone(), tokens: Vec::new(), docs_end: None };
        layout.add(origin.tokens.clone());
        layout
    }

    fn add(&mut self, stream: TokenStream) {
        let mut prefix = None;
        for place in Place::all(&Vec::from_iter(stream)) {
            let (bytes, index) = (place.token().span().byte_range(), self.tokens.len());
            if ["//", "/*"].iter().any(|start| self.text[bytes.start..].starts_with(start)) {
                if self.text[bytes.start + 2..].starts_with('!') && index == 0 {
                    self.docs_end = Some(bytes.end);
                }
                self.text.replace_range(bytes.start + 2..bytes.start + 3, DOC_MARK);
            } else if let TokenTree::Group(group) = place.token() {
                self.tokens.push(Token { bytes: bytes.start..bytes.start + 1, prefix });
                self.add(group.stream());
                self.tokens.push(Token { bytes: bytes.end - 1..bytes.end, prefix: None });
                prefix = (place.is_attribute() && is_punct(place.at(-1), '#')).then(|| index - 1);
            } else {
                self.tokens.push(Token { bytes, prefix });
                prefix = is_punct(place.at(0), '$').then_some(index);
            }
        }
    }

    /// The number of the token that starts there.
    pub fn token_at(&self, span: Span) -> Option<usize> {
        let start = span.byte_range().start;
        self.tokens.binary_search_by_key(&start, |token| token.bytes.start).ok()
    }

    /// The comments that are about the whole file.
    pub fn header(&self) -> String {
        plain_comments(self.text[..self.end_of_remark(None)].trim())
    }

    /// What stands before a token, and before any prefix of it that was dropped since the token
    /// `previous` was printed.
    pub fn before(&self, index: usize, previous: Option<usize>) -> String {
        let gap =
            &self.text[self.end_of_remark(index.checked_sub(1))..self.tokens[index].bytes.start];
        match self.tokens[index].prefix.filter(|_| previous != index.checked_sub(1)) {
            Some(prefix) => self.before(prefix, previous) + &plain_comments(gap.trim_start()),
            None => plain_comments(gap),
        }
    }

    /// The comment that ends a token's line, or all that follows the last token.
    pub fn after(&self, index: usize) -> String {
        plain_comments(
            self.text[self.tokens[index].bytes.end..self.end_of_remark(Some(index))].trim_end(),
        )
    }

    /// The end of the comments that belong to a token, or with `None` to the file.
    fn end_of_remark(&self, index: Option<usize>) -> usize {
        let start = index.map_or(0, |index| self.tokens[index].bytes.end);
        let Some(next) = self.tokens.get(index.map_or(0, |index| index + 1)) else {
            return self.text.len();
        };
        let gap = &self.text[start..next.bytes.start];
        match index {
            // A blank line inside a block comment ends nothing.
            None if gap.contains("/*") => self.docs_end.unwrap_or(gap.len()),
            None => gap.rfind("\n\n").max(self.docs_end).unwrap_or(0),
            Some(_) if gap.trim_start_matches([' ', '\t']).starts_with("//") => {
                start + gap.find('\n').unwrap_or(0)
            }
            Some(_) => start,
        }
    }
}

fn plain_comments(gap: &str) -> String {
    let mut parts = gap.split(DOC_MARK);
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        plain.extend([
            if part.starts_with(|next: char| !next.is_whitespace()) { " " } else { "" },
            part,
        ]);
    }
    plain
}
