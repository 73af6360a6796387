//! Asks cargo what a package is made of. Neither call writes in the user's folder.

use crate::arena::base::library::{checkout_around, is_checkout};
use anyhow::{anyhow, Result};
use cargo_metadata::{Error, Metadata, MetadataCommand, Package};
use std::path::{Path, PathBuf};

/// The workspace whose manifest, or that of a member, is in `folder`.
pub(crate) fn workspace(folder: &Path) -> Result<Metadata> {
    // To resolve the dependencies, cargo would need the network and write a Cargo.lock.
    ask(folder, "--no-deps")
}

/// The same with all dependencies, if its Cargo.lock has them.
pub(crate) fn with_dependencies(folder: &Path) -> Result<Metadata> {
    ask(folder, "--locked")
}

/// The checkout that an absolute path lies in, or else the one that the workspace round it has or
/// depends on.
pub(crate) fn library_around(path: &Path) -> Option<PathBuf> {
    if let Some(checkout) = checkout_around(path) {
        return Some(checkout.into());
    }
    let folder = package_around(path)?;
    let members = workspace(folder).ok()?.packages;
    let dependencies = || members.iter().flat_map(|member| &member.dependencies);
    let paths = dependencies().filter_map(|it| Some(it.path.as_ref()?.as_std_path()));
    let local = paths.chain(members.iter().map(folder_of)).find(|path| is_checkout(path));
    local.map(Path::to_owned).or_else(|| {
        dependencies().find(|it| it.name == env!("CARGO_PKG_NAME"))?;
        let all = with_dependencies(folder).ok()?.packages;
        all.iter().map(folder_of).find(|path| is_checkout(path)).map(Path::to_owned)
    })
}

pub(super) fn package_around(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join("Cargo.toml").is_file())
}

pub(crate) fn folder_of(package: &Package) -> &Path {
    package.manifest_path.parent().unwrap_or(&package.manifest_path).as_std_path()
}

fn ask(folder: &Path, option: &str) -> Result<Metadata> {
    let manifest = folder.join("Cargo.toml");
    let mut command = MetadataCommand::new();
    command.manifest_path(&manifest).other_options([option.into(), "--color=never".into()]);
    command.exec().map_err(|error| match error {
        Error::CargoMetadata { stderr } => {
            anyhow!("cargo cannot read {}: {}", manifest.display(), one_line(&stderr))
        }
        other => anyhow!("{} needs cargo to be read; install it ({other})", manifest.display()),
    })
}

/// Cargo's complaint, without the lines that quote a file.
pub(super) fn one_line(stderr: &str) -> String {
    let is_quote = |line: &str| {
        line.trim_start_matches(|symbol: char| symbol.is_ascii_digit()).trim().starts_with('|')
    };
    let lines = stderr.lines().map(str::trim).skip_while(|line| !line.starts_with("error"));
    let said = lines.filter(|line| !line.is_empty() && !is_quote(line) && *line != "Caused by:");
    Vec::from_iter(said.map(|line| line.trim_start_matches("error: ").trim_start_matches("--> ")))
        .join("; ")
}
