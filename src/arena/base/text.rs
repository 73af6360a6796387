//! Text for a terminal.

use serde_json::Value;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// One line that cannot steer a terminal: control and direction characters become escapes such as
/// `\u{1b}`.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol.is_control()
            || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// The first `length` characters of a text, made [`printable`], with `...` if there were more.
pub(crate) fn excerpt(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// A JSON string without its quotes, or any other value as it is written.
pub(crate) fn scalar_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Like `print!`, but a reader that has left, as `head` does, is no error and no panic.
pub(crate) fn print(text: impl Display) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match write!(out, "{text}").and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Like `eprint!`, but a log that is closed or full does not end the run.
pub(crate) fn log(text: impl Display) {
    let _ = write!(io::stderr().lock(), "{text}");
}

/// One line for [`log`], made [`printable`].
pub(crate) fn tell(line: impl Display) {
    log(printable(&line.to_string()) + "\n");
}

/// Tells the user something that is neither a result nor an error.
pub(crate) fn note(text: &str) {
    tell(format_args!("pacarena: note: {text}"));
}

/// A path as one word of a printed command: quoted for a shell, and never taken for a flag.
pub(crate) fn path_word(path: &Path) -> String {
    let name = path.to_string_lossy();
    let name = if name.starts_with('-') { format!("./{name}") } else { name.into_owned() };
    shell_words::quote(&name).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_one_word_and_no_flag() {
        let words = ["-x.txt", "my game.txt", "a/b.txt"].map(|name| path_word(Path::new(name)));
        assert_eq!(words, ["./-x.txt", "'my game.txt'", "a/b.txt"]);
    }

    #[test]
    fn control_characters_become_visible() {
        assert_eq!(printable("é\u{1b}[2J\n\u{9b}\u{202e}"), r"é\u{1b}[2J\n\u{9b}\u{202e}");
        assert_eq!([excerpt("ééé", 2), excerpt("éé", 2)], ["éé...", "éé"]);
    }
}
