//! What a `BOT` on the command line means.

use super::compile;
use crate::arena::base::printable;
use crate::common::Settings;
use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};

/// A bot that is ready to be started. It prints as the user named it, made safe for a terminal.
#[derive(Clone, Debug)]
pub(crate) struct BotSpec {
    /// The text that named it.
    pub name: String,
    pub runner: Runner,
}

#[derive(Clone, Debug)]
pub(crate) enum Runner {
    BuiltIn {
        strategy: &'static str,
        settings: Settings,
    },
    /// A program, then its arguments.
    Command(Vec<OsString>),
}

impl BotSpec {
    /// Reads a command line, or a `.rs` file with any arguments, which is built here.
    pub fn command(text: &str) -> Result<BotSpec> {
        let mut words = Vec::from_iter(words(text)?.into_iter().map(OsString::from));
        if Path::new(&words[0]).extension().is_some_and(|extension| extension == "rs") {
            words[0] = compile::build_cached(Path::new(&words[0]))?.into();
        }
        Ok(BotSpec { name: text.to_owned(), runner: Runner::Command(words) })
    }

    /// The files that its command names, as a word or after a `=`.
    pub fn files(&self) -> Vec<PathBuf> {
        let Runner::Command(_) = self.runner else { return Vec::new() };
        let words = words(&self.name).unwrap_or_default();
        let values = words.iter().filter_map(|word| Some(word.split_once('=')?.1));
        let paths = words.iter().map(String::as_str).chain(values).map(PathBuf::from);
        paths.filter(|path| path.is_file()).collect()
    }
}

/// A built-in bot's text with one more `NAME=VALUE`, which outranks an earlier one.
pub(crate) fn with_setting(text: &str, setting: Option<String>) -> String {
    let joint = if text.contains(':') { ',' } else { ':' };
    setting.map_or(text.to_owned(), |setting| format!("{text}{joint}{setting}"))
}

/// The words of a command line, as it was typed.
pub(crate) fn words(text: &str) -> Result<Vec<String>> {
    // A file's name needs no second pair of quotes for its spaces or backslashes.
    let words = if Path::new(text).is_file() {
        vec![text.to_owned()]
    } else {
        shell_words::split(text).with_context(|| format!("cannot split the command `{text}`"))?
    };
    ensure!(!words.is_empty(), "a bot's command is empty");
    Ok(words)
}

impl fmt::Display for BotSpec {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&printable(&self.name))
    }
}
