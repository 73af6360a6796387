//! A user's own program: where it is, and which crates it is made of.

use super::cargo::{checkout_package, fetched_library, folder_of, package_in, workspace};
use super::export::Export;
use super::link::{home_of, our_crates, Externs, LIBRARY};
use super::packages::{library_of, Library, OwnPackage, Packages};
use super::sources::Sources;
use crate::arena::base::library::is_checkout;
use crate::arena::submit::bundle::tokens::Names;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Edition, Package, Target};
use proc_macro2::Ident;
use std::path::{Path, PathBuf};

pub(crate) struct OwnBot {
    /// That of its package, or else of its file. All its paths start here.
    pub folder: PathBuf,
    pub(super) program: OwnCrate,
    pub(super) libraries: Vec<OwnCrate>,
    library: Library,
}

pub(super) struct OwnCrate {
    /// A library's name in the bundle.
    pub id: String,
    pub root: PathBuf,
    /// Where its `Cargo.toml` is.
    pub folder: PathBuf,
    pub package: Option<Package>,
    edition: Edition,
    pub features: Names,
    pub externs: Externs,
}

impl OwnBot {
    /// `path` is the file that holds `main`, or the folder of a crate or a workspace.
    pub fn find(path: &Path, export: Option<&Export>) -> Result<OwnBot> {
        let whole =
            path.canonicalize().with_context(|| format!("cannot read {}", path.display()))?;
        if whole.is_dir() {
            ensure!(
                whole.join("Cargo.toml").is_file(),
                "{} has no Cargo.toml; name a crate's folder, or the .rs file of a bot",
                path.display()
            );
            let packages = workspace(&whole)?;
            let (package, file) = program_in(&whole, &packages)?;
            return OwnBot::in_package(&file, package, packages, export);
        }
        ensure!(whole.is_file(), "{} is not a file", path.display());
        let Some(folder) = whole.ancestors().find(|folder| folder.join("Cargo.toml").is_file())
        else {
            return Ok(OwnBot::alone(&whole, whole.parent().unwrap_or(&whole)));
        };
        if is_checkout(folder) {
            return Ok(OwnBot::in_checkout(&whole, folder));
        }
        let packages = workspace(folder)?;
        match package_in(folder, &packages) {
            Some(package) => OwnBot::in_package(&whole, package, packages, export),
            None => Ok(OwnBot::alone(&whole, folder)),
        }
    }

    fn alone(file: &Path, folder: &Path) -> OwnBot {
        let program = OwnCrate {
            id: String::new(),
            root: seen_from(folder, file),
            folder: PathBuf::new(),
            package: None,
            edition: Edition::E2021,
            features: Names::new(),
            externs: our_crates(),
        };
        OwnBot {
            folder: folder.to_owned(),
            program,
            libraries: Vec::new(),
            library: Library::Unnamed,
        }
    }

    /// The features and dependencies of a checkout are the arena's, which no bot has.
    fn in_checkout(file: &Path, folder: &Path) -> OwnBot {
        let (mut bot, package) = (OwnBot::alone(file, folder), checkout_package(folder));
        let name = package.as_ref().and_then(library_of).map(|library| library.name.clone());
        bot.program.externs.extend(name.map(|name| (name, LIBRARY.into())));
        bot.program.package = package;
        OwnBot { library: Library::Checkout(folder.to_owned()), ..bot }
    }

    fn in_package(
        file: &Path,
        package: Package,
        known: Vec<Package>,
        export: Option<&Export>,
    ) -> Result<OwnBot> {
        let folder = folder_of(&package).to_owned();
        let is_program = |it: &&Target| it.src_path.canonicalize().is_ok_and(|root| root == file);
        let target = package.targets.iter().find(is_program).cloned();
        let Packages { own, library, .. } = Packages::of(package, target.as_ref(), known, export)?;
        let crate_of = |own: &OwnPackage, root: &Path, edition| OwnCrate {
            id: own.id.clone(),
            root: seen_from(&folder, root),
            folder: seen_from(&folder, folder_of(&own.package)),
            package: Some(own.package.clone()),
            edition,
            features: own.features.clone(),
            externs: own.externs.clone(),
        };
        let edition = target.map_or(own[0].package.edition, |target| target.edition);
        let mut program = crate_of(&own[0], file, edition);
        let own_library = library_of(&own[0].package);
        program.externs.extend(own_library.map(|it| (it.name.clone(), own[0].id.clone())));
        let libraries = own.iter().filter_map(|own| {
            let target = library_of(&own.package)?;
            Some(crate_of(own, target.src_path.as_std_path(), target.edition))
        });
        let libraries = libraries.collect();
        Ok(OwnBot { folder, program, libraries, library })
    }

    /// The file of its `main`.
    pub fn root(&self) -> &Path {
        &self.program.root
    }

    pub(super) fn sources(&self) -> Sources {
        Sources::Folder(self.folder.clone())
    }

    /// The checkout that it depends on, or lies in.
    pub fn checkout(&self) -> Result<Option<PathBuf>> {
        match &self.library {
            Library::Unnamed => Ok(None),
            Library::Checkout(folder) => Ok(Some(folder.clone())),
            Library::Fetched => fetched_library(&self.folder).map(Some),
        }
    }

    /// Whether its program, or else the library in this module of the bundle, is of edition 2024 or
    /// later.
    pub fn drops_temporaries_early(&self, home: Option<&Ident>) -> bool {
        let library = |home: &Ident| self.libraries.iter().find(|it| home_of(&it.id) == *home);
        home.map_or(Some(&self.program), library).is_some_and(|it| it.edition > Edition::E2021)
    }

    /// Where the arena's build differs from cargo's.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for own in std::iter::once(&self.program).chain(&self.libraries) {
            let Some(Package { name, targets, .. }) = &own.package else { continue };
            if own.edition != Edition::E2021 {
                let edition = own.edition;
                notes.push(format!("Your crate {name} is of edition {edition}; the bundle is built as 2021, like the arena's."));
            }
            if targets.iter().any(Target::is_custom_build) {
                notes.push(format!(
                    "Your crate {name} has a build script; the bundle is built without it."
                ));
            }
        }
        let mut said = Names::new();
        notes.retain(|note| said.insert(note.clone()));
        notes
    }
}

/// The program that `cargo run` would take in a folder, or else the one in `src/main.rs`.
fn program_in(folder: &Path, workspace: &[Package]) -> Result<(Package, PathBuf)> {
    let packages = package_in(folder, workspace).map_or(workspace.to_vec(), |it| vec![it]);
    let mut programs = Vec::new();
    for package in packages.iter().filter(|package| !is_checkout(folder_of(package))) {
        let all = Vec::from_iter(package.targets.iter().filter(|target| target.is_bin()));
        let named = all.iter().find(|it| package.default_run.as_ref() == Some(&it.name));
        let chosen = named.or(all.iter().find(|it| it.src_path.ends_with("src/main.rs")));
        let targets = chosen.map_or(&all[..], std::slice::from_ref);
        programs.extend(targets.iter().map(|target| (package, target.src_path.as_std_path())));
    }
    match programs[..] {
        [(package, file)] => {
            let file =
                file.canonicalize().with_context(|| format!("cannot read {}", file.display()))?;
            Ok((package.clone(), file))
        }
        [] => bail!("{} has no program; name the .rs file of a bot's `main`", folder.display()),
        _ => {
            let files =
                programs.iter().map(|(_, file)| seen_from(folder, file).display().to_string());
            bail!(
                "{} has several programs; name one of {}",
                folder.display(),
                Vec::from_iter(files).join(", ")
            )
        }
    }
}

/// The way from a folder to a path, such as `../engine/src/lib.rs`.
fn seen_from(folder: &Path, path: &Path) -> PathBuf {
    let way = folder.ancestors().enumerate().find_map(|(steps, common)| {
        Some(PathBuf::from_iter(vec![".."; steps]).join(path.strip_prefix(common).ok()?))
    });
    way.unwrap_or_else(|| path.to_owned())
}
