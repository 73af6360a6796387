//! Splitting a bot's command into words.

use anyhow::{ensure, Context, Result};
use std::path::Path;

/// The words of a command line, as a POSIX shell splits it, but a Windows path keeps its
/// backslashes.
pub(crate) fn words(text: &str) -> Result<Vec<String>> {
    // The name of a file or a folder needs no second pair of quotes for its spaces or backslashes.
    let words = if Path::new(text).exists() {
        vec![text.to_owned()]
    } else {
        let words = shell_words::split(&with_separators_escaped(text));
        words.with_context(|| format!("cannot split the command `{text}`"))?
    };
    ensure!(!words.is_empty(), "a bot's command is empty");
    Ok(words)
}

/// A command line of these words, with quotes only where a shell needs them.
pub(crate) fn join(words: &[impl AsRef<str>]) -> String {
    let is_plain = |word: &str| {
        !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || "-_=+,.:/@".contains(it))
    };
    let quoted = words.iter().map(AsRef::as_ref).map(|word| match is_plain(word) {
        true => word.into(),
        false => shell_words::quote(word),
    });
    Vec::from_iter(quoted).join(" ")
}

/// Doubles each backslash that parts a path: the first such of a word, and all after it.
fn with_separators_escaped(text: &str) -> String {
    let mut escaped = String::new();
    let (mut quote, mut is_in_path) = (None, false);
    // No Windows path holds a quote, so a word that escapes one is a script, as after `sh -c`.
    let mut is_in_script = false;
    let mut symbols = text.char_indices();
    while let Some((place, symbol)) = symbols.next() {
        escaped.push(symbol);
        match symbol {
            '\\' if quote != Some('\'') => {
                is_in_path |= !is_in_script && starts_a_path(&text[..place], &text[place + 1..]);
                if is_in_path {
                    escaped.push('\\');
                } else {
                    is_in_script |= text[place + 1..].starts_with('"');
                    escaped.extend(symbols.next().map(|(_, literal)| literal));
                }
            }
            '\'' | '"' if quote.is_none() => quote = Some(symbol),
            _ if quote == Some(symbol) => quote = None,
            _ if symbol.is_whitespace() && quote.is_none() => {
                (is_in_path, is_in_script) = (false, false)
            }
            _ => {}
        }
    }
    escaped
}

/// Whether a backslash between these two texts is a path's. Nobody escapes a letter.
fn starts_a_path(before: &str, after: &str) -> bool {
    let word = before.rsplit([' ', '"', '=']).next().unwrap_or_default();
    let is_drive = matches!(word.as_bytes(), [letter, b':'] if letter.is_ascii_alphabetic());
    let is_share = word.is_empty() && after.starts_with('\\');
    let rest = after.split(char::is_whitespace).next().unwrap_or_default();
    let is_name = |part: &str| {
        part.starts_with(|symbol: char| symbol.is_alphanumeric() || "._-".contains(symbol))
    };
    let name_follows = !rest.starts_with(['\\', '\'', '"']) && rest.split('\\').any(is_name);
    is_drive || is_share || name_follows || [".", ".."].contains(&word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        for path in [
            r"C:\bots\new.py",
            r".\bot.exe",
            r"bots\(old)\a.py",
            r"\\nas\bots\a.py",
            r"--in=D:\$x\",
        ] {
            assert_eq!(words(&format!("python {path} -v")).unwrap(), ["python", path, "-v"]);
        }
        for path in [r"C:\Program Files\my bots\", r"\\nas\my bots\a.py"] {
            assert_eq!(words(&format!("\"{path}\" '{path}'")).unwrap(), [path, path]);
        }
    }

    #[test]
    fn a_backslash_still_escapes_as_in_a_shell() {
        let split = words(r#"my\ bot 'it'\''s' "say \"hi\"" a\\b \$x"#).unwrap();
        assert_eq!(split, ["my bot", "it's", "say \"hi\"", r"a\b", "$x"]);
        let split = words(r#"sh -c "printf \"UP\n\"" bots\a.py"#).unwrap();
        assert_eq!(split, ["sh", "-c", r#"printf "UP\n""#, r"bots\a.py"]);
    }
}
