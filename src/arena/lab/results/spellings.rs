//! One name for a bot whose command was spelt in several ways, as `near.rs` and `./near.rs`.

use crate::arena::base::normalised;
use crate::arena::run::{is_rust, words};
use std::collections::HashMap;
use std::path::{is_separator, Path, PathBuf};

/// The commands met so far. A bot goes by the first spelling met.
#[derive(Default)]
pub(crate) struct Spellings {
    by_text: HashMap<String, String>,
    by_meaning: HashMap<Vec<PathBuf>, String>,
}

impl Spellings {
    pub fn usual(&mut self, command: &str) -> &str {
        if !self.by_text.contains_key(command) {
            let first = self.by_meaning.entry(meaning(command)).or_insert_with(|| command.into());
            self.by_text.insert(command.into(), first.clone());
        }
        &self.by_text[command]
    }

    pub fn unify(&mut self, commands: &mut [String]) {
        for command in commands {
            *command = self.usual(command).to_owned();
        }
    }
}

/// Whether two commands differ only in their quotes, their spaces or the way to their files.
pub(crate) fn is_same_command(one: &str, other: &str) -> bool {
    one == other || meaning(one) == meaning(other)
}

/// The words, each as the full path that it would be. The files need not be on this machine.
fn meaning(command: &str) -> Vec<PathBuf> {
    let words = words(command).unwrap_or_else(|_| vec![command.into()]);
    let resolve = |(place, word): (usize, &String)| {
        let word = word.replace("=./", "=");
        // A bare first word is a built-in bot or a program on the `PATH`, which `./WORD` is not.
        let is_bare = place == 0 && !word.contains(is_separator) && !is_rust(&word);
        if is_bare && !Path::new(&word).is_dir() {
            PathBuf::from(word)
        } else {
            full_path(&word)
        }
    };
    words.iter().enumerate().map(resolve).collect()
}

/// A path from the top, without `.` and `..`. Links are not followed.
pub(crate) fn full_path(path: impl AsRef<Path>) -> PathBuf {
    normalised(&std::path::absolute(path).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_spelling_may_differ() {
        let full = shell_words::quote(full_path("near.rs").to_str().unwrap()).into_owned();
        for (one, other, is_same) in [
            ("near.rs", "./near.rs", true),
            ("near.rs", full.as_str(), true),
            ("bots/../near.rs  --ms 5", "'./near.rs' --ms 5", true),
            ("python3 bot.py", "python3 ./bot.py", true),
            ("search:weights=a", "search:weights=./a", true),
            ("near.rs", "old/near.rs", false),
            ("near.rs --ms 5", "near.rs --ms 6", false),
            ("greedy", "./greedy", false),
        ] {
            assert_eq!(is_same_command(one, other), is_same, "{one} and {other}");
        }
    }
}
