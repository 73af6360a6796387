//! Where the source of a bundle comes from: a checkout, or the copy inside this program.

use anyhow::{ensure, Context, Result};
use include_dir::{include_dir, Dir};
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// The files under one `src/`.
#[derive(Clone, Debug)]
pub(crate) enum Sources {
    BuiltIn,
    Checkout(PathBuf),
}

/// The package's name is no sign, since a competitor may well change it.
fn is_checkout(folder: &Path) -> bool {
    ["Cargo.toml", "src/lib.rs", "src/bin/pacbot.rs"].iter().all(|file| folder.join(file).is_file())
}

impl Sources {
    /// The named checkout, or else the one round the working directory, or else the built-in copy.
    pub fn find(named: Option<&Path>) -> Result<Sources> {
        if let Some(folder) = named {
            ensure!(is_checkout(folder), "{} is not a checkout of this project", folder.display());
            return Ok(Sources::Checkout(folder.to_owned()));
        }
        let here = env::current_dir().context("cannot tell the working directory")?;
        Ok(here
            .ancestors()
            .find(|folder| is_checkout(folder))
            .map_or(Sources::BuiltIn, |it| Sources::Checkout(it.into())))
    }

    pub fn has(&self, path: &str) -> bool {
        match self {
            Sources::BuiltIn => BUILT_IN.get_file(path).is_some(),
            Sources::Checkout(root) => root.join("src").join(path).is_file(),
        }
    }

    /// A file's text as rustc takes it: CRLF is a plain line break, inside a string too.
    pub fn read(&self, path: &str) -> Result<String> {
        let text = match self {
            Sources::BuiltIn => {
                BUILT_IN.get_file(path).and_then(|file| file.contents_utf8()).map(str::to_owned).context("no such file")
            }
            Sources::Checkout(root) => fs::read_to_string(root.join("src").join(path)).map_err(Into::into),
        };
        Ok(text.with_context(|| format!("cannot read src/{path}"))?.replace("\r\n", "\n"))
    }

    /// Whether the files under `folder` are the ones that this program was built from.
    pub fn are_as_built(&self, folder: &str) -> bool {
        let is_same = |path: &Path| {
            let path = path.to_string_lossy();
            self.read(&path).ok() == Sources::BuiltIn.read(&path).ok()
        };
        BUILT_IN.get_dir(folder).is_some_and(|folder| {
            folder.files().all(|file| is_same(file.path()))
                && folder.dirs().all(|inner| self.are_as_built(&inner.path().to_string_lossy()))
        })
    }
}

impl fmt::Display for Sources {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Sources::BuiltIn => write!(out, "the sources built into pacarena {}", env!("CARGO_PKG_VERSION")),
            Sources::Checkout(root) => write!(out, "the checkout in {}", root.display()),
        }
    }
}
