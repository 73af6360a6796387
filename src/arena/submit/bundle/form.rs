//! The ways to write a program down, and the file that results.

use super::minify::minify;
use super::program::Program;
use super::readable::readable;
use super::shorten::{abbreviate, rename, Alphabet};
use super::tokens::walk;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::fmt;

/// The longest submission that the arena takes, in UTF-16 units.
pub(crate) const SIZE_LIMIT: usize = 100_000;

/// How a bundle is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Form {
    /// Laid out as the sources are, with their comments as far as they fit
    Readable,
    /// With no more spaces than Rust needs
    Minified,
    /// Minified, with short ASCII names
    Renamed,
    /// Renamed, with a macro that abbreviates the commonest words; the shortest that is ASCII
    Abbreviated,
    /// With names of one letter, packed tables, and a macro that abbreviates the commonest words
    Shortened,
}

impl Form {
    pub(super) fn tokens(self, program: &Program) -> TokenStream {
        let abbreviated = |alphabet| abbreviate(rename(&program.file, alphabet), alphabet);
        match self {
            Form::Readable | Form::Minified => program.file.to_token_stream(),
            Form::Renamed => rename(&program.file, Alphabet::Ascii),
            Form::Abbreviated => abbreviated(Alphabet::Ascii),
            Form::Shortened => abbreviated(Alphabet::Unicode),
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// The file to paste.
pub(crate) struct Bundle {
    pub text: String,
    pub form: Form,
}

impl Bundle {
    pub fn new(program: &Program, form: Form) -> Bundle {
        let code = match form {
            Form::Readable => {
                readable(program, SIZE_LIMIT.saturating_sub(program.heading.encode_utf16().count()))
            }
            _ => minify(form.tokens(program)),
        };
        Bundle { text: program.heading.clone() + &code, form }
    }

    /// Whether a program has too many names to fit in any form, which would take long to find out.
    /// Each takes a character, and so does what parts it from the next.
    pub fn is_hopeless(program: &Program) -> bool {
        let mut names = 0;
        walk(program.file.to_token_stream(), &mut |place| {
            names += usize::from(matches!(place.token(), TokenTree::Ident(_)));
        });
        2 * names > SIZE_LIMIT
    }

    /// The readable or the minified form if it fits, or else the shortest.
    pub fn fitted(program: &Program) -> Bundle {
        let minified = Bundle::new(program, Form::Minified);
        if !minified.fits() {
            return Bundle::new(program, Form::Shortened);
        }
        Some(Bundle::new(program, Form::Readable)).filter(Bundle::fits).unwrap_or(minified)
    }

    pub(super) fn size(&self) -> usize {
        self.text.encode_utf16().count()
    }

    pub fn fits(&self) -> bool {
        self.size() <= SIZE_LIMIT
    }
}

impl fmt::Display for Bundle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} of {SIZE_LIMIT} characters, {}", self.size(), self.form)
    }
}
