//! The user's token, and the file that CodinGame's clients keep it in.

use crate::arena::base::read_text;
use anyhow::{ensure, Context, Result};
use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A secret. It has neither `Debug` nor `Display`, so it cannot slip into a message.
#[derive(Clone)]
pub(crate) struct Token(String);

impl Token {
    /// `None` for a text that could not stand in a header as one word.
    pub(super) fn new(text: &str) -> Option<Token> {
        let text = text.trim();
        (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic()))
            .then(|| Token(text.to_owned()))
    }

    pub(super) fn expose(&self) -> &str {
        &self.0
    }
}

pub(crate) struct TokenFile {
    pub path: PathBuf,
}

impl TokenFile {
    /// The customary place is the same on every system.
    pub fn new(chosen: Option<PathBuf>) -> Result<TokenFile> {
        let customary = || Some(dirs::home_dir()?.join(".config").join("codingame").join("token"));
        Ok(TokenFile {
            path: chosen
                .or_else(customary)
                .context("there is no home folder; give --token-file")?,
        })
    }

    pub fn read(&self) -> Result<Token> {
        let name = self.path.display();
        ensure!(
            self.path.exists(),
            "there is no token in {name}; log in with `pacarena online login`"
        );
        let token = Token::new(&read_text(&self.path, 1)?);
        token.with_context(|| {
            format!("{name} does not hold a token alone; log in with `pacarena online login`")
        })
    }

    /// A file that is not there is empty too.
    pub(super) fn is_empty(&self) -> bool {
        !self.path.exists() || read_text(&self.path, 1).is_ok_and(|text| text.trim().is_empty())
    }

    /// Makes room before the user is troubled, and returns the step that stores the token.
    pub(super) fn prepare(&self) -> Result<impl FnOnce(&Token) -> Result<()> + '_> {
        let failure = || format!("cannot write {}", self.path.display());
        ensure!(
            !self.path.exists() || self.path.is_file(),
            "{}: it is not a plain file",
            failure()
        );
        let path = fs::canonicalize(&self.path)
            .or_else(|_| std::path::absolute(&self.path))
            .with_context(failure)?;
        private_file_beside(&path).with_context(failure)?;
        Ok(move |token: &Token| {
            let written = private_file_beside(&path).and_then(|mut file| {
                writeln!(file, "{}", token.expose())?;
                Ok(file.persist(&path).map(drop)?)
            });
            written.with_context(failure)
        })
    }
}

/// A temporary file is for its owner alone from the start, and stays so when it is renamed.
fn private_file_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    NamedTempFile::new_in(folder)
}
