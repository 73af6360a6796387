//! What a `BOT` on the command line means.

use super::bot_code::code_of;
use super::command_line::words;
use super::compile;
use crate::arena::base::printable;
use crate::common::Settings;
use anyhow::Result;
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
        if is_rust(&words[0]) {
            words[0] = compile::build_cached(Path::new(&words[0]))?.into();
        }
        Ok(BotSpec { name: text.to_owned(), runner: Runner::Command(words) })
    }

    /// Whether it is a `.rs` file, whose program no later edit can change.
    pub fn is_built_here(&self) -> bool {
        words(&self.name).is_ok_and(|words| is_rust(&words[0]))
    }

    /// The files that are run each time that it starts, as far as they can be found.
    pub fn code(&self) -> Vec<PathBuf> {
        let is_run = matches!(self.runner, Runner::Command(_)) && !self.is_built_here();
        words(&self.name).ok().filter(|_| is_run).map(|words| code_of(&words)).unwrap_or_default()
    }

    /// Its code, and all other files that its command names, as a word or after a `=`.
    pub fn files(&self) -> Vec<PathBuf> {
        let Runner::Command(_) = self.runner else { return Vec::new() };
        let words = words(&self.name).unwrap_or_default();
        let values = words.iter().filter_map(|word| Some(word.split_once('=')?.1));
        let paths = words.iter().map(String::as_str).chain(values).map(PathBuf::from);
        paths.filter(|path| path.is_file()).chain(self.code()).collect()
    }
}

pub(crate) fn is_rust(path: impl AsRef<Path>) -> bool {
    path.as_ref().extension().is_some_and(|extension| extension == "rs")
}

/// A built-in bot's text with one more `NAME=VALUE`, which outranks an earlier one.
pub(crate) fn with_setting(text: &str, setting: Option<String>) -> String {
    let joint = if text.contains(':') { ',' } else { ':' };
    setting.map_or(text.to_owned(), |setting| format!("{text}{joint}{setting}"))
}

impl fmt::Display for BotSpec {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&printable(&self.name))
    }
}
