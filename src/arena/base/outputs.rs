//! The guard that a command's outputs pass before its work starts, so that no file is lost.

use super::files::{decoded, make_folder, resolved, scratch_beside};
use super::game::Game;
use anyhow::{bail, ensure, Context, Result};
use clap::ValueEnum;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// How much of a file tells its kind, in bytes.
const HEAD: u64 = 4096;

/// What an output holds. It may replace only an empty file, or one of its own kind.
#[derive(Clone, Copy, Debug)]
pub(crate) enum FileKind {
    Record,
    /// A page of ours, which all forbid the network in their head.
    Page,
    Bundle(Game),
    /// Weights, whose first line has this text.
    Weights(&'static str),
    /// Lines of games, which are added to. Its folder is made, and its reader refuses any other
    /// kind.
    Results,
    /// A state that the command resumes from. Its reader refuses any other kind.
    Resumed,
}

impl FileKind {
    fn name(self) -> &'static str {
        match self {
            FileKind::Record => "a record",
            FileKind::Page => "a page from pacarena",
            FileKind::Bundle(_) => "a bundle",
            FileKind::Weights(_) => "weights from this command",
            FileKind::Results | FileKind::Resumed => "a file to resume from",
        }
    }

    fn fits(self, head: &str) -> bool {
        let first_line = head.lines().next().unwrap_or_default();
        match self {
            FileKind::Record => is_record(head),
            FileKind::Page => {
                head.starts_with("<!doctype html>") && head.contains("default-src 'none'")
            }
            FileKind::Bundle(_) => bundled_game(head).is_some(),
            FileKind::Weights(command) => first_line.contains(command),
            FileKind::Results | FileKind::Resumed => true,
        }
    }
}

/// A bundle starts as in `// Pellet League 0.1.0: pacman search`.
fn bundled_game(head: &str) -> Option<Game> {
    let mut words = head.strip_prefix("// Pellet League ")?.split_whitespace();
    Game::from_str(words.nth(1)?, false).ok()
}

/// A list of seeds may start as a record does, but no player's line follows.
fn is_record(head: &str) -> bool {
    let lines = || head.lines().map(str::trim_start);
    let is_of_a_player =
        |line: &str| matches!(line.as_bytes(), [b'0'..=b'3', b'>' | b'<' | b'!', ..]);
    lines().any(|line| line.to_ascii_lowercase().starts_with("seed")) && lines().any(is_of_a_player)
}

/// The files that one command reads and writes.
#[derive(Default)]
pub(crate) struct Outputs {
    inputs: Vec<PathBuf>,
    /// Each with its flag.
    claimed: Vec<(PathBuf, &'static str)>,
}

impl Outputs {
    /// For a command with these inputs. A bot's are its `BotSpec::files`.
    pub fn sparing(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Outputs {
        let inputs = inputs.into_iter().map(|path| resolved(path.as_ref())).collect();
        Outputs { inputs, claimed: Vec::new() }
    }

    /// Fails unless the file of this flag, if there is one, can be written without a loss.
    pub fn claim(&mut self, flag: &'static str, path: Option<&Path>, kind: FileKind) -> Result<()> {
        let Some(path) = path else { return Ok(()) };
        let (name, old) = (path.display(), fs::metadata(path).ok());
        // A device or a pipe, such as /dev/stdout, holds nothing to lose.
        if old.as_ref().is_some_and(|old| !old.is_file() && !old.is_dir()) {
            return Ok(());
        }
        self.reserve(flag, path)?;
        let failure = || format!("cannot write {name}, so choose another {flag}");
        let names_a_folder = path.is_dir() || name.to_string().ends_with(std::path::is_separator);
        ensure!(!names_a_folder, "{}: it is a folder", failure());
        if let Some(old) = old {
            ensure!(!old.permissions().readonly(), "{}: it is read-only", failure());
            let head = head(path).with_context(failure)?;
            if !head.is_empty() && !kind.fits(&head) {
                bail!(
                    "{name} is not {}, and would be lost; choose another {flag}, or delete it",
                    kind.name()
                );
            }
            if let (FileKind::Bundle(game), Some(other)) = (kind, bundled_game(&head)) {
                ensure!(game == other, "{name} is a bundle for {other}, not {game}, and would be lost; choose another {flag}, or delete it");
            }
        }
        if let FileKind::Results = kind {
            path.parent().map(fs::create_dir_all).transpose().with_context(failure)?;
        }
        scratch_beside(path).map(drop).with_context(failure)
    }

    /// Makes the folder of this flag, if there is one, and fails unless files can be made in it.
    pub fn claim_folder(&mut self, flag: &'static str, path: Option<&Path>) -> Result<()> {
        let Some(path) = path else { return Ok(()) };
        self.reserve(flag, path)?;
        make_folder(path)?;
        let failure = || format!("cannot write in {}, so choose another {flag}", path.display());
        tempfile::tempfile_in(path).map(drop).with_context(failure)
    }

    fn reserve(&mut self, flag: &'static str, path: &Path) -> Result<()> {
        let (name, place) = (path.display(), resolved(path));
        ensure!(
            !self.inputs.contains(&place),
            "{name} is an input or a bot's file, and would be lost; choose another {flag}"
        );
        if let Some((_, other)) = self.claimed.iter().find(|(claimed, _)| *claimed == place) {
            bail!("{other} and {flag} both name {name}; give each its own");
        }
        self.claimed.push((place, flag));
        Ok(())
    }
}

fn head(path: &Path) -> std::io::Result<String> {
    let mut text = String::new();
    decoded(File::open(path)?.take(HEAD)).read_to_string(&mut text)?;
    Ok(text.trim_start().to_owned())
}
