//! A revision of the package that the user is in, written out for as long as it is bundled.

use crate::arena::run::build::Repository;
use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::{Component, Path, PathBuf};
use tempfile::TempDir;

pub(crate) struct Export {
    /// Stands for the root of the file system, so that a path that leaves the repository can be
    /// followed.
    mirror: PathBuf,
    pub package: PathBuf,
    /// The same in every run, for one commit of one package.
    pub identity: String,
    _folder: TempDir,
}

impl Export {
    pub fn of(revision: &str) -> Result<Export> {
        let repository =
            Repository::here().with_context(|| format!("there is no `git:{revision}`"))?;
        let (commit, folder) = (repository.commit(revision)?, tempfile::tempdir()?);
        let mirror = folder.path().canonicalize()?;
        let mirrored = |path: &Path| {
            mirror.join(PathBuf::from_iter(
                path.components().filter(|it| matches!(it, Component::Normal(_))),
            ))
        };
        let (root, package) = (mirrored(&repository.root), mirrored(&repository.package));
        fs::create_dir_all(&root)?;
        repository.export(&commit, &root)?;
        ensure!(
            package.join("Cargo.toml").is_file(),
            "`git:{revision}` is no bot: it has no Cargo.toml"
        );
        let identity = format!("{} {commit}", repository.package.display());
        Ok(Export { mirror, package, identity, _folder: folder })
    }

    /// A package outside the repository, such as a checkout beside it, is taken as it is now.
    pub(super) fn locate(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.mirror) {
            Ok(outside) if !path.join("Cargo.toml").is_file() => Path::new("/").join(outside),
            _ => path.to_owned(),
        }
    }
}
