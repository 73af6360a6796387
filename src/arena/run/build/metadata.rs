//! Asks cargo what a package is made of. Neither call writes in the user's folder.

use anyhow::{anyhow, Result};
use cargo_metadata::{Error, Metadata, MetadataCommand, Package};
use std::path::Path;

/// The workspace whose manifest, or that of a member, is in `folder`.
pub(crate) fn workspace(folder: &Path) -> Result<Metadata> {
    // To resolve the dependencies, cargo would need the network and write a Cargo.lock.
    ask(folder, "--no-deps")
}

/// The same with all dependencies, if its Cargo.lock has them.
pub(crate) fn with_dependencies(folder: &Path) -> Result<Metadata> {
    ask(folder, "--locked")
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
