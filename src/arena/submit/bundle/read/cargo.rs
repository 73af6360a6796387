//! What the bundler needs to know of a cargo package.

pub(super) use crate::arena::run::build::metadata::folder_of;

use crate::arena::run::build::metadata;
use anyhow::{Context, Result};
use cargo_metadata::Package;
use std::path::{Path, PathBuf};

pub(super) const OUR_PACKAGE: &str = env!("CARGO_PKG_NAME");

/// The packages of the workspace whose manifest, or that of a member, is in `folder`.
pub(super) fn workspace(folder: &Path) -> Result<Vec<Package>> {
    Ok(metadata::workspace(folder)?.packages)
}

/// The folder of the library that a crate takes from git or a registry, after any `[patch]`.
pub(super) fn fetched_library(folder: &Path) -> Result<PathBuf> {
    let packages = metadata::with_dependencies(folder).map(|it| it.packages).unwrap_or_default();
    let library = packages.iter().find(|package| package.name == OUR_PACKAGE);
    library.map(|package| folder_of(package).to_owned()).with_context(|| {
        format!("cargo cannot tell which {OUR_PACKAGE} your crate uses; run `cargo build` there first, or name a checkout with --source")
    })
}

pub(super) fn package_in(folder: &Path, packages: &[Package]) -> Option<Package> {
    let place = folder.canonicalize().ok()?;
    let is_there = |it: &&Package| folder_of(it).canonicalize().is_ok_and(|other| other == place);
    packages.iter().find(is_there).cloned()
}

/// The package of a checkout, which is bundled without cargo too.
pub(super) fn checkout_package(folder: &Path) -> Option<Package> {
    package_in(folder, &workspace(folder).ok()?)
}

/// The value that cargo gives to a variable such as `CARGO_PKG_VERSION`.
pub(super) fn variable(package: &Package, name: &str) -> Option<String> {
    let stated = |value: &Option<String>| value.clone().unwrap_or_default();
    Some(match name.strip_prefix("CARGO_PKG_")? {
        "NAME" => package.name.to_string(),
        "VERSION" => package.version.to_string(),
        "VERSION_MAJOR" => package.version.major.to_string(),
        "VERSION_MINOR" => package.version.minor.to_string(),
        "VERSION_PATCH" => package.version.patch.to_string(),
        "AUTHORS" => package.authors.join(":"),
        "DESCRIPTION" => stated(&package.description),
        "HOMEPAGE" => stated(&package.homepage),
        "LICENSE" => stated(&package.license),
        "REPOSITORY" => stated(&package.repository),
        _ => return None,
    })
}

/// The same for the library that this program was built with.
pub(super) fn built_in_variable(name: &str) -> Option<String> {
    match name {
        "CARGO_PKG_NAME" => Some(OUR_PACKAGE.into()),
        "CARGO_PKG_VERSION" => Some(env!("CARGO_PKG_VERSION").into()),
        _ => None,
    }
}
