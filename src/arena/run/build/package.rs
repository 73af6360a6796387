//! Builds the bot of a cargo package: a checkout of this project, or a user's crate.

use super::built::{Built, Facts, Slot};
use super::metadata::{folder_of, package_around, workspace};
use super::revision::Repository;
use super::snapshot::{literals, variables, Snapshot};
use super::workshop::Workshop;
use crate::arena::base::library::is_checkout;
use crate::arena::base::{cache, hash_bytes, hash_files, normalised, Game};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Artifact, Metadata, Package, Target};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

/// What is to be built.
struct Job<'a> {
    /// As the user named it.
    title: String,
    snapshot: Snapshot,
    folder: &'a Path,
    /// The file of its `main`, where the user chose one.
    main: Option<&'a Path>,
    game: Game,
}

pub(super) fn build_folder(folder: &Path, game: Game) -> Result<Built> {
    let title = format!("`{}`", folder.display());
    ensure!(
        folder.join("Cargo.toml").is_file(),
        "the folder {title} is no bot: it has no Cargo.toml; name a checkout, a crate or a .rs file"
    );
    let folder = &fs::canonicalize(folder)?;
    let snapshot = snapshot(folder).with_context(|| format!("{title} does not build"))?;
    Job { title, snapshot, folder, main: None, game }.run()
}

/// Packages outside the repository, such as a checkout beside it, are taken as they are now.
pub(super) fn build_revision(revision: &str, game: Game) -> Result<Built> {
    let title = format!("`git:{revision}`");
    let repository = Repository::here().with_context(|| format!("there is no {title}"))?;
    let export = tempfile::tempdir()?;
    repository.export(&repository.commit(revision)?, export.path())?;
    let (folder, mut stored) = (&repository.package, Snapshot::default());
    stored.add_folder(export.path())?;
    // A working tree that is broken must not keep an old revision from playing.
    let mut snapshot = snapshot(folder).unwrap_or_default();
    snapshot.replace(&repository.root, stored, export.path(), folder);
    let manifest = folder.join("Cargo.toml");
    let has_manifest = snapshot.paths().any(|path| path == manifest);
    ensure!(has_manifest, "{title} is no bot: it has no {}", manifest.display());
    Job { title, snapshot, folder, main: None, game }.run()
}

/// `None` unless the file is the `main` of a program in a user's crate.
pub(super) fn build_target(path: &Path, game: Game) -> Result<Option<Built>> {
    let Ok(main) = fs::canonicalize(path) else { return Ok(None) };
    let folder = package_around(&main).filter(|folder| !is_checkout(folder));
    let Some(folder) = folder else { return Ok(None) };
    let is_target = |it: Metadata| programs(&it.packages).any(|(_, bin)| bin.src_path == main);
    if !workspace(folder).is_ok_and(is_target) {
        return Ok(None);
    }
    let title = path.display().to_string();
    let snapshot = snapshot(folder).with_context(|| format!("{title} does not build"))?;
    Job { title, snapshot, folder, main: Some(&main), game }.run().map(Some)
}

/// The package's workspace, and those of all that it takes by path.
fn snapshot(folder: &Path) -> Result<Snapshot> {
    let (mut snapshot, mut waiting) = (Snapshot::default(), vec![folder.to_owned()]);
    let mut known: Vec<PathBuf> = Vec::new();
    while let Some(folder) = waiting.pop() {
        if known.contains(&folder) {
            continue;
        }
        let Metadata { workspace_root, packages, .. } = workspace(&folder)?;
        for name in ["Cargo.toml", "Cargo.lock", ".cargo/config.toml"] {
            snapshot.add_file(workspace_root.join(name).as_ref())?;
        }
        // Cargo does not list the paths of a `[patch]` unless it resolves them all.
        let manifest = fs::read_to_string(workspace_root.join("Cargo.toml"))?.replace('\'', "\"");
        let patches = literals(manifest.split_once("[patch").map_or("", |(_, rest)| rest));
        let patches = patches.map(|path| normalised(workspace_root.join(path).as_ref()));
        waiting.extend(patches.filter(|path| path.join("Cargo.toml").is_file()));
        known.push(folder);
        for package in packages {
            let home = folder_of(&package).to_owned();
            snapshot.add_folder(&home)?;
            for target in &package.targets {
                snapshot.add_file(&normalised(target.src_path.as_ref()))?;
            }
            known.push(home);
            waiting.extend(package.dependencies.into_iter().flat_map(|it| it.path).map(Into::into));
        }
    }
    Ok(snapshot)
}

fn programs(packages: &[Package]) -> impl Iterator<Item = (&Package, &Target)> {
    let targets = packages.iter().flat_map(|it| it.targets.iter().map(move |bin| (it, bin)));
    targets.filter(|(_, target)| target.is_bin() || target.is_example())
}

impl Job<'_> {
    fn run(&self) -> Result<Built> {
        let base = self.snapshot.base();
        let [folder, main] = [Some(self.folder), self.main].map(|it| it?.strip_prefix(&base).ok());
        let has_both_games =
            self.snapshot.paths().any(|it| it == self.folder.join("src/bin/pacbot.rs"));
        let game = has_both_games.then_some(self.game.name());
        let files = self.snapshot.layout();
        let variables = variables(&files);
        let slot = Slot::of((files, &variables, folder, main, game))?;
        if let Some(built) = slot.get() {
            return Ok(built);
        }
        // Every checkout and revision has the same workshop, and so shares what is built there.
        let started = Instant::now();
        let workshop = Workshop::open(&cache::key(folder), &self.snapshot, &self.title)?;
        let artifacts = self.build_in(&workshop)?;
        let program = artifacts.iter().rev().find_map(|artifact| artifact.executable.as_ref());
        let program = program.context("cargo built no program")?.as_std_path();
        let is_library = |artifact: &Artifact| {
            artifact.manifest_path.parent().is_some_and(|folder| is_checkout(folder.as_ref()))
                || artifact.target.name == env!("CARGO_CRATE_NAME")
        };
        // The manifests choose the features, the crates' versions and the profile.
        let mut inputs: BTreeSet<PathBuf> =
            BTreeSet::from_iter(artifacts.iter().map(|it| it.manifest_path.clone().into()));
        let above = self.folder.ancestors().filter(|folder| folder.starts_with(&base));
        let settings =
            above.flat_map(|it| ["Cargo.toml", ".cargo/config.toml"].map(|name| it.join(name)));
        inputs.extend(settings.map(|path| workshop.copy_of(&path)).chain(sources_of(program)?));
        // By their contents, since the paths differ from machine to machine.
        let hashes = inputs.into_iter().filter(|it| it.is_file()).map(|path| hash_files(&[path]));
        let version =
            Some(hash_bytes(format!("{:?}{variables:?}", BTreeSet::from_iter(hashes)).as_bytes()));
        let uses_library = artifacts.iter().any(is_library);
        slot.fill(program, Facts { version, uses_library }, started)
    }

    fn build_in(&self, workshop: &Workshop) -> Result<Vec<Artifact>> {
        let (copy, failure) =
            (workshop.copy_of(self.folder), || format!("{} does not build", self.title));
        let metadata = workspace(&copy)
            .map_err(|error| workshop.in_users_words(&format!("{error:#}")))
            .with_context(failure)?;
        let flags = if is_checkout(&copy) {
            let program = if self.game == Game::Pacman { "pacbot" } else { "tronbot" };
            vec!["--no-default-features", "--bin", program]
        } else {
            let (package, target) = self.choose(&metadata, workshop)?;
            let kind = if target.is_bin() { "--bin" } else { "--example" };
            vec!["--package", package.name.as_str(), kind, &target.name]
        };
        workshop.build(self.folder, metadata.workspace_root.as_ref(), &flags).with_context(failure)
    }

    /// The program of a user's crate, or of the one bot in a workspace.
    fn choose<'m>(
        &self,
        metadata: &'m Metadata,
        workshop: &Workshop,
    ) -> Result<(&'m Package, &'m Target)> {
        let manifest = workshop.copy_of(&self.folder.join("Cargo.toml"));
        let is_package = metadata.packages.iter().any(|it| it.manifest_path == manifest);
        let fits = |(package, target): &(&Package, &Target)| match self.main {
            Some(main) => target.src_path == workshop.copy_of(main),
            None if !target.is_bin() => false,
            None if is_package && package.manifest_path != manifest => false,
            None if is_checkout(folder_of(package)) => false,
            None => package.default_run.as_ref().is_none_or(|name| *name == target.name),
        };
        let mut choices = Vec::from_iter(programs(&metadata.packages).filter(fits));
        let is_main = |(_, target): &(&Package, &Target)| target.src_path.ends_with("src/main.rs");
        if choices.iter().any(is_main) {
            choices.retain(is_main);
        }
        match choices[..] {
            [only] => Ok(only),
            [] => bail!("{} is no bot: it has no program; add a src/main.rs", self.title),
            ref several => bail!(
                "{} has the programs {}; name the .rs file of one, or set `default-run` in Cargo.toml",
                self.title,
                Vec::from_iter(several.iter().map(|(_, target)| &*target.name)).join(", ")
            ),
        }
    }
}

/// The files that went into a program, from the make rule that cargo writes beside it.
fn sources_of(program: &Path) -> Result<Vec<PathBuf>> {
    let rule = fs::read_to_string(program.with_extension("d"))?.replace("\\ ", "\0");
    Ok(rule.split_whitespace().skip(1).map(|path| path.replace('\0', " ").into()).collect())
}
