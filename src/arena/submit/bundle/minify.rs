//! Prints tokens with no more spaces than Rust needs to read them back the same.

use super::tokens::{is_punct, is_word, Place};
use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

/// Past this column, a space that is needed anyway becomes a line break. Editors choke on one huge line.
const LINE_WIDTH: usize = 200;

/// Pairs of symbols that would be read as one token, or as a comment. `>>` is not among them: two
/// closing brackets are the only way to get it, and the parser splits those again.
const FUSING: [&str; 23] = [
    "&&", "||", "//", "/*", "<<", "<-", "->", "=>", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "^=", "&=",
    "|=", "..", ".=", "::",
];

pub(super) fn minify(stream: TokenStream) -> String {
    let mut printer = Printer { text: String::new(), line_start: 0, last: Last::Open };
    printer.stream(stream, false);
    printer.text + "\n"
}

/// The end of the text so far.
#[derive(Clone, Copy)]
enum Last {
    /// A bracket, or a symbol that belongs with the next one.
    Open,
    Symbol(char),
    /// A name or a literal.
    Word,
}

struct Printer {
    text: String,
    line_start: usize,
    last: Last,
}

impl Printer {
    /// Inside a macro every token may matter, so none is left out there.
    fn stream(&mut self, stream: TokenStream, in_macro: bool) {
        for place in Place::all(&Vec::from_iter(stream)) {
            match place.token() {
                TokenTree::Group(group) => {
                    let is_call = is_punct(place.at(-1), '!') && matches!(place.at(-2), Some(TokenTree::Ident(_)));
                    self.group(group, in_macro || is_call || is_word(place.at(-3), "macro_rules"));
                }
                TokenTree::Punct(punct) => {
                    let last =
                        if punct.spacing() == Spacing::Joint { Last::Open } else { Last::Symbol(punct.as_char()) };
                    self.put(&punct.to_string(), last);
                }
                word => self.put(&word.to_string(), Last::Word),
            }
        }
    }

    fn group(&mut self, group: &Group, in_macro: bool) {
        let mut inside = Vec::from_iter(group.stream());
        // In round brackets the last comma may be what makes a tuple.
        if !in_macro && is_punct(inside.last(), ',') && group.delimiter() != Delimiter::Parenthesis {
            inside.pop();
        }
        let (open, close) = match group.delimiter() {
            Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
            Delimiter::Brace => ("{", "}"),
            Delimiter::Bracket => ("[", "]"),
        };
        self.put(open, Last::Open);
        self.stream(inside.into_iter().collect(), in_macro);
        self.put(close, Last::Open);
    }

    fn put(&mut self, token: &str, last: Last) {
        if token.chars().next().is_some_and(|first| self.would_fuse(first)) {
            let is_long = self.text.len() - self.line_start > LINE_WIDTH;
            self.text.push(if is_long { '\n' } else { ' ' });
            self.line_start = if is_long { self.text.len() } else { self.line_start };
        }
        self.text.push_str(token);
        self.last = last;
    }

    fn would_fuse(&self, next: char) -> bool {
        match self.last {
            Last::Open => false,
            Last::Symbol(symbol) => FUSING.iter().any(|pair| pair.chars().eq([symbol, next])),
            // A quote or a hash would make the word a prefix; a float may end in its dot.
            Last::Word => {
                !next.is_ascii_punctuation() || "_\"'#".contains(next) || next == '.' && self.text.ends_with('.')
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
