//! From a bot's source to its program. Programs are kept by the content of their sources, so a
//! later edit reaches no run that has started.

mod built;
mod crates;
mod file;
pub(crate) mod metadata;
mod package;
mod revision;
mod snapshot;
mod workshop;

pub(crate) use file::{build_alone, build_text, MAX_MEGABYTES};
pub(crate) use revision::Repository;

use super::bot_code::on_path;
use crate::arena::base::Game;
use anyhow::Result;
use built::Built;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// The first word of a `BOT` that is built here.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    File(PathBuf),
    /// A checkout of this project, or a user's crate.
    Folder(PathBuf),
    /// A revision of the package that the user is in.
    Revision(String),
}

impl Source {
    pub fn named(word: &str) -> Option<Source> {
        let path = Path::new(word);
        // A folder `java` beside the bot does not stand for that program.
        let is_a_program = || on_path(word).is_some() && !path.join("Cargo.toml").is_file();
        if let Some(revision) = word.strip_prefix("git:") {
            Some(Source::Revision(revision.into()))
        } else if path.is_dir() && !is_a_program() {
            Some(Source::Folder(path.into()))
        } else {
            is_rust(path).then(|| Source::File(path.into()))
        }
    }

    /// Its program for a game. All calls of one run give the same.
    pub fn build(&self, game: Game) -> Result<Built> {
        static BUILT: Mutex<Vec<(Source, Game, Built)>> = Mutex::new(Vec::new());
        let mut known = BUILT.lock().expect("no build has panicked");
        if let Some((.., built)) = known.iter().find(|it| (&it.0, it.1) == (self, game)) {
            return Ok(built.clone());
        }
        let built = match self {
            Source::Folder(folder) => package::build_folder(folder, game)?,
            Source::Revision(revision) => package::build_revision(revision, game)?,
            Source::File(path) => match package::build_target(path, game)? {
                Some(built) => built,
                None => file::build_file(path)?,
            },
        };
        known.push((self.clone(), game, Built { time: None, ..built.clone() }));
        Ok(built)
    }
}

pub(crate) fn is_rust(path: impl AsRef<Path>) -> bool {
    path.as_ref().extension().is_some_and(|extension| extension == "rs")
}
