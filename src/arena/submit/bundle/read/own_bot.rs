//! A user's own program on the library: where it is, and which library it means.

use super::manifest::Manifest;
use super::sources::Sources;
use crate::arena::base::library::is_checkout;
use anyhow::{bail, ensure, Context, Result};
use std::path::{Path, PathBuf};

const PACKAGE: &str = env!("CARGO_PKG_NAME");

pub(crate) struct OwnBot {
    /// The package that it belongs to, or else the folder of its file.
    pub(super) sources: Sources,
    pub(super) manifest: Manifest,
    /// The file of its `main`, within `sources`.
    pub root: PathBuf,
    /// What its code calls the library.
    pub(super) library_name: String,
    /// The checkout that it depends on, or lies in.
    pub checkout: Option<PathBuf>,
    pub(super) is_in_checkout: bool,
}

impl OwnBot {
    /// `path` is the file that holds `main`, or the folder of a crate.
    pub fn find(path: &Path) -> Result<OwnBot> {
        let file = if path.is_dir() { path.join("src/main.rs") } else { path.to_owned() };
        let whole =
            file.canonicalize().with_context(|| format!("cannot read {}", file.display()))?;
        ensure!(whole.is_file(), "{} is not a file", file.display());
        let package = whole.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
        let folder = package.or(whole.parent()).unwrap_or(&whole);
        let sources = Sources::Folder(folder.to_owned());
        let manifest = Manifest::read(&sources)?;
        let (library_name, checkout) = library_of(&manifest, folder)?;
        let root = whole.strip_prefix(folder)?.to_owned();
        Ok(OwnBot {
            sources,
            manifest,
            root,
            library_name,
            checkout,
            is_in_checkout: is_checkout(folder),
        })
    }

    /// The edition of its package.
    pub fn edition(&self) -> Option<&str> {
        self.manifest.edition()
    }
}

/// The library's name for the package in `folder`, and its checkout if the manifest names one.
fn library_of(manifest: &Manifest, folder: &Path) -> Result<(String, Option<PathBuf>)> {
    let usual_name = PACKAGE.replace('-', "_");
    if is_checkout(folder) {
        return Ok((manifest.library_name().unwrap_or(usual_name), Some(folder.to_owned())));
    }
    for dependency in manifest.dependencies() {
        let place = dependency.path.map(|path| folder.join(path));
        match place {
            Some(place) if is_checkout(&place) => return Ok((dependency.name, Some(place))),
            _ if dependency.package != PACKAGE => {}
            Some(place) => bail!("Cargo.toml: {} is not a checkout of {PACKAGE}", place.display()),
            None => return Ok((dependency.name, None)),
        }
    }
    Ok((usual_name, None))
}
