//! A program with one token a line, so that a line in a message leads back to the user's file.

use super::form::Form;
use super::minify::pieces;
use super::program::Program;
use proc_macro2::{Span, TokenStream};

/// What the compiler is told that a bundle's file is called.
pub(super) const FILE_NAME: &str = "bundle.rs";

pub(super) struct Trace<'a> {
    program: &'a Program,
    pub text: String,
    /// By line, from the first.
    spans: Vec<Span>,
}

impl Trace<'_> {
    pub fn new(program: &Program, form: Form) -> Trace<'_> {
        Trace::of(program, form.tokens(program))
    }

    /// `tokens` are the program's, written in any way.
    pub fn of(program: &Program, tokens: TokenStream) -> Trace<'_> {
        let (mut text, mut spans) = (String::new(), Vec::new());
        for piece in pieces(tokens) {
            let line_break = if piece.is_joined || text.is_empty() { "" } else { "\n" };
            let token = piece.text.trim_start();
            text.extend([line_break, token]);
            let new_lines = usize::from(!piece.is_joined) + token.matches('\n').count();
            spans.extend(std::iter::repeat_n(piece.span, new_lines));
        }
        Trace { program, text, spans }
    }

    /// Parts a message at its `bundle.rs:LINE:COLUMN`, and starts the second half with the place in
    /// the sources.
    pub fn relocate(&self, message: &str) -> Option<(String, String)> {
        let (before, place) = message.split_once(&format!("{FILE_NAME}:"))?;
        let (line, after) = place.split_once(':')?;
        let after = after.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        // A token that the bundler made has no place, but the next one has.
        let later = self.spans.get(line.parse::<usize>().ok()?.checked_sub(1)?..)?;
        let origins = &self.program.origins;
        let &span = later.iter().find(|&&span| origins.file(span).is_some())?;
        Some((
            before.to_owned(),
            format!("{}:{}{after}", origins.place(span), span.start().column + 1),
        ))
    }
}
