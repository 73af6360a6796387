//! Where the source of a bundle comes from: a folder, or the copy inside this program.

use crate::arena::base::library::{checkout_around, is_checkout, BUILT_IN_FILES};
use crate::arena::base::normalised;
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

/// The files of one package. Their paths start at its `Cargo.toml`, as in `src/lib.rs`.
#[derive(Clone, Debug)]
pub(crate) enum Sources {
    BuiltIn,
    Folder(PathBuf),
}

fn built_in(path: &Path) -> Option<&'static [u8]> {
    // An included file may be named by way of `..`.
    let plain = normalised(path);
    BUILT_IN_FILES.iter().find(|(known, _)| *known == plain).map(|&(_, bytes)| bytes)
}

impl Sources {
    /// The named checkout, or else the one round the working directory, or else the built-in copy.
    pub fn find(named: Option<&Path>) -> Result<Sources> {
        if let Some(folder) = named {
            ensure!(is_checkout(folder), "{} is not a checkout of this project", folder.display());
            return Ok(Sources::Folder(folder.to_owned()));
        }
        let here = env::current_dir().context("cannot tell the working directory")?;
        Ok(checkout_around(&here).map_or(Sources::BuiltIn, |folder| Sources::Folder(folder.into())))
    }

    pub fn has(&self, path: &Path) -> bool {
        match self {
            Sources::BuiltIn => built_in(path).is_some(),
            Sources::Folder(root) => root.join(path).is_file(),
        }
    }

    /// In bytes; 0 for a file that is not there.
    pub(super) fn size(&self, path: &Path) -> u64 {
        match self {
            Sources::BuiltIn => built_in(path).map_or(0, |bytes| bytes.len() as u64),
            Sources::Folder(root) => fs::metadata(root.join(path)).map_or(0, |file| file.len()),
        }
    }

    /// One spelling for all paths to a file.
    pub(super) fn identity(&self, path: &Path) -> PathBuf {
        match self {
            Sources::BuiltIn => path.to_owned(),
            Sources::Folder(root) => root.join(path).canonicalize().unwrap_or_default(),
        }
    }

    pub fn bytes(&self, path: &Path) -> Result<Vec<u8>> {
        let bytes = match self {
            Sources::BuiltIn => built_in(path).map(<[u8]>::to_vec).context("no such file"),
            Sources::Folder(root) => fs::read(root.join(path)).map_err(Into::into),
        };
        bytes.with_context(|| format!("cannot read {}", path.display()))
    }

    /// A file's text, from UTF-8 or, by its mark, UTF-16, and whether it has bytes that are neither.
    /// Those become U+FFFD.
    pub fn text(&self, path: &Path) -> Result<(String, bool)> {
        let bytes = self.bytes(path)?;
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        Ok((text.into_owned(), is_damaged))
    }

    /// Whether the files under `src/FOLDER` are the ones that this program was built from.
    pub fn are_as_built(&self, folder: impl AsRef<Path>) -> bool {
        let folder = Path::new("src").join(folder);
        let mut files = BUILT_IN_FILES.iter().filter(|(path, _)| path.starts_with(&folder));
        files.all(|(path, built)| self.bytes(path).is_ok_and(|bytes| bytes == *built))
    }
}

impl fmt::Display for Sources {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Sources::BuiltIn => {
                write!(out, "the sources built into pacarena {}", env!("CARGO_PKG_VERSION"))
            }
            Sources::Folder(root) => write!(out, "the checkout in {}", root.display()),
        }
    }
}
