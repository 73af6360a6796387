//! Prints tokens with no more spaces than Rust needs to read them back the same.

use super::tokens::{is_punct, refilled, rewrite, Place};
use proc_macro2::{Delimiter, Group, Spacing, Span, TokenStream, TokenTree};

/// Past this column, a space that is needed anyway becomes a line break. Editors choke on one huge
/// line.
const LINE_WIDTH: usize = 200;

/// Pairs of symbols that would be read as one token, or as a comment. `>>` is not among them: two
/// closing brackets are the only way to get it, and the parser splits those again.
const FUSING: [&str; 23] = [
    "&&", "||", "//", "/*", "<<", "<-", "->", "=>", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=",
    "%=", "^=", "&=", "|=", "..", ".=", "::",
];

pub(super) fn minify(stream: TokenStream) -> String {
    String::from_iter(pieces(stream).into_iter().map(|piece| piece.text)) + "\n"
}

/// A token's text, with any space before it.
pub(super) struct Piece {
    pub text: String,
    pub span: Span,
    /// Whether it is one with the piece before it, as the second half of `->` is.
    pub is_joined: bool,
}

pub(super) fn pieces(stream: TokenStream) -> Vec<Piece> {
    exact_pieces(without_spare_commas(stream))
}

/// One piece for each token, and two for each group.
pub(super) fn exact_pieces(stream: TokenStream) -> Vec<Piece> {
    let mut printer = Printer { pieces: Vec::new(), column: 0, last: Last::Bracket };
    printer.stream(stream);
    printer.pieces
}

/// Drops the last comma of a list. In a macro every token may matter, and in round brackets it may
/// make a tuple.
pub(super) fn without_spare_commas(stream: TokenStream) -> TokenStream {
    rewrite(stream, &mut |place| {
        let TokenTree::Group(group) = place.token() else { return None };
        if place.shifted(-2).and_then(Place::macro_call).is_some()
            || place.macro_defined().is_some()
        {
            return Some(place.token().clone().into());
        }
        let mut inside = Vec::from_iter(without_spare_commas(group.stream()));
        if is_punct(inside.last(), ',') && group.delimiter() != Delimiter::Parenthesis {
            inside.pop();
        }
        Some(refilled(group, inside.into_iter().collect()).into())
    })
}

/// `3.$name` starts with a float. So does the end of `pair.0.$name`, but the parser takes that one
/// apart.
fn would_make_float(place: Place) -> bool {
    let number = place.shifted(-1).filter(|before| matches!(before.token(), TokenTree::Literal(_)));
    is_punct(place.at(0), '.')
        && is_punct(place.at(1), '$')
        && number.is_some_and(|number| !number.is_member())
}

/// The end of the text so far.
#[derive(Clone, Copy)]
enum Last {
    Bracket,
    /// A symbol that belongs with the next one.
    Joint,
    Symbol(char),
    /// A name or a literal.
    Word,
}

struct Printer {
    pieces: Vec<Piece>,
    column: usize,
    last: Last,
}

impl Printer {
    fn stream(&mut self, stream: TokenStream) {
        for place in Place::all(&Vec::from_iter(stream)) {
            match place.token() {
                TokenTree::Group(group) => self.group(group),
                TokenTree::Punct(dot) if would_make_float(place) => {
                    self.put(" .", dot.span(), Last::Symbol('.'))
                }
                TokenTree::Punct(punct) => {
                    let last = if punct.spacing() == Spacing::Joint {
                        Last::Joint
                    } else {
                        Last::Symbol(punct.as_char())
                    };
                    self.put(&punct.to_string(), punct.span(), last);
                }
                word => self.put(&word.to_string(), word.span(), Last::Word),
            }
        }
    }

    fn group(&mut self, group: &Group) {
        let (open, close) = match group.delimiter() {
            Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
            Delimiter::Brace => ("{", "}"),
            Delimiter::Bracket => ("[", "]"),
        };
        self.put(open, group.span_open(), Last::Bracket);
        self.stream(group.stream());
        self.put(close, group.span_close(), Last::Bracket);
    }

    fn put(&mut self, token: &str, span: Span, last: Last) {
        let needs_space =
            token.chars().next().is_some_and(|first| first != ' ' && self.would_fuse(first));
        let space = match needs_space {
            true if self.column > LINE_WIDTH => "\n",
            true => " ",
            false => "",
        };
        self.column = token.len() + if space == "\n" { 0 } else { self.column + space.len() };
        let is_joined = matches!(std::mem::replace(&mut self.last, last), Last::Joint);
        self.pieces.push(Piece { text: format!("{space}{token}"), span, is_joined });
    }

    fn would_fuse(&self, next: char) -> bool {
        match self.last {
            Last::Bracket | Last::Joint => false,
            Last::Symbol(symbol) => FUSING.iter().any(|pair| pair.chars().eq([symbol, next])),
            // A quote or a hash would make the word a prefix; a float may end in its dot.
            Last::Word => {
                let ends_in_dot = self.pieces.last().is_some_and(|word| word.text.ends_with('.'));
                !next.is_ascii_punctuation() || "_\"'#".contains(next) || next == '.' && ends_in_dot
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_go_unless_tokens_would_fuse() {
        for (source, expected) in [
            ("a & &b", "a& &b"),
            ("a && b || !c", "a&&b||!c"),
            ("3 .$name() + pair.0 .$name", "3 .$name()+pair.0.$name"),
            ("a / *b", "a/ *b"),
            ("x < <T as U>::C", "x< <T as U>::C"),
            ("x < -1", "x< -1"),
            ("a | |b| b", "a| |b|b"),
            ("let v: Vec<Vec<u8> > = w", "let v:Vec<Vec<u8>> =w"),
            ("x: ::std::A", "x: ::std::A"),
            ("1. .. 2.", "1. ..2."),
            ("break 'outer b'a'", "break 'outer b'a'"),
            ("return \"a\" ; &'a mut T", "return \"a\";&'a mut T"),
            ("for _ in 0 ..= 9 { }", "for _ in 0..=9{}"),
            ("(x,) ; [1, 2,] ; S { a, }", "(x,);[1,2];S{a}"),
            ("list![1, [2,],]", "list![1,[2,],]"),
            ("macro_rules! m { [$a:expr,] => {} }", "macro_rules!m{[$a:expr,]=>{}}"),
            ("r#\"a  \"b\" // c\n   d\"# , \"e\n  f\"", "r#\"a  \"b\" // c\n   d\"#,\"e\n  f\""),
        ] {
            assert_eq!(minify(source.parse().unwrap()).trim_end(), expected);
        }
    }
}
