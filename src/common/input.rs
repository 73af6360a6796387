//! Numbered lines of input, as the arena sends them and as people save them.

use std::fmt;
use std::io::{BufRead, Read};
use std::ops::RangeInclusive;
use std::str::SplitWhitespace;

/// The longest line that is read, in bytes.
const MAX_LINE: usize = 4096;
/// How much of a wrong word an error repeats, in characters.
const QUOTED: usize = 24;

/// A text in quotes, for a message. One `{:?}` in a bot keeps the names of all its `Debug` types
/// long in a bundle.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.escape_debug()).replace("\\'", "'")
}

/// A fault in the input. It prints as one line: `line 12: …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: usize,
    cause: String,
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for InputError {}

/// Reads lines of bounded length, without their line breaks or a byte order mark.
pub struct Lines<R> {
    source: R,
    text: String,
    number: usize,
    /// `text` was only looked at, and is the next line to be taken.
    held: bool,
}

impl<R: BufRead> Lines<R> {
    /// Starts at line 1 of `source`.
    pub fn new(source: R) -> Lines<R> {
        Lines { source, text: String::new(), number: 0, held: false }
    }

    /// A fault in the line that was read last.
    pub(crate) fn error(&self, cause: String) -> InputError {
        InputError { line: self.number, cause }
    }

    /// Blocks until a line that is not blank has arrived, and tells whether one did.
    pub fn wait(&mut self) -> Result<bool, InputError> {
        while self.advance()? {
            if !self.text.trim().is_empty() {
                self.held = true;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The next line, even a blank one. `what` names it if the input ends.
    pub(crate) fn raw(&mut self, what: &str) -> Result<&str, InputError> {
        if self.advance()? {
            Ok(&self.text)
        } else {
            Err(self.error(format!("the input ends where {what} should be")))
        }
    }

    /// The words of the next line that is not blank. `what` names it if the input ends.
    pub(crate) fn fields(&mut self, what: &str) -> Result<Fields<'_>, InputError> {
        let last = self.number;
        if !self.wait()? {
            self.number = last;
        }
        self.raw(what)?;
        Ok(Fields { words: self.text.split_whitespace(), line: self.number })
    }

    /// A line that holds one number.
    pub(crate) fn number(
        &mut self,
        what: &str,
        range: RangeInclusive<i32>,
    ) -> Result<i32, InputError> {
        let mut fields = self.fields(what)?;
        let number = fields.number(what, range)?;
        fields.end().map(|()| number)
    }

    fn advance(&mut self) -> Result<bool, InputError> {
        if std::mem::take(&mut self.held) {
            return Ok(true);
        }
        self.number += 1;
        self.text.clear();
        let read = self.source.by_ref().take(MAX_LINE as u64 + 1).read_line(&mut self.text);
        let length = read.map_err(|error| self.error(format!("cannot read it: {error}")))?;
        if self.text.trim().contains('\r') {
            return Err(
                self.error("its lines end in a bare CR; save the input with LF or CRLF".into())
            );
        }
        if length > MAX_LINE {
            return Err(
                self.error(format!("the line is longer than the limit of {MAX_LINE} bytes"))
            );
        }
        self.text.truncate(self.text.trim_end_matches(['\r', '\n']).len());
        if self.text.starts_with('\u{feff}') {
            self.text.remove(0);
        }
        Ok(length > 0)
    }
}

/// The words of one line.
pub(crate) struct Fields<'a> {
    words: SplitWhitespace<'a>,
    line: usize,
}

impl<'a> Fields<'a> {
    /// A fault in this line.
    pub fn error(&self, cause: String) -> InputError {
        InputError { line: self.line, cause }
    }

    /// The fault that `word` is not what was `wanted`.
    pub fn mismatch(&self, wanted: &str, word: &str) -> InputError {
        let start = String::from_iter(word.chars().take(QUOTED));
        self.error(format!("expected {wanted}, not {}", quoted(&start)))
    }

    pub fn word(&mut self, what: &str) -> Result<&'a str, InputError> {
        self.words.next().ok_or_else(|| self.error(format!("the line ends where {what} should be")))
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<i32>) -> Result<i32, InputError> {
        let word = self.word(what)?;
        let number = word.parse().ok().filter(|number| range.contains(number));
        let wanted = || format!("{what}, a whole number from {} to {}", range.start(), range.end());
        number.ok_or_else(|| self.mismatch(&wanted(), word))
    }

    /// Checks that no word is left: one too many means that the lines are out of step.
    pub fn end(&mut self) -> Result<(), InputError> {
        self.words.next().map_or(Ok(()), |word| Err(self.mismatch("the end of the line", word)))
    }
}
