//! A user's package and those that it depends on by path, with the features that cargo turns on.

use super::cargo::{package_in, workspace, OUR_PACKAGE};
use super::export::Export;
use super::link::{our_crates, Externs, LIBRARY, STAND_INS};
use crate::arena::base::library::is_checkout;
use crate::arena::submit::bundle::tokens::{is_among, Names, ARENA_CRATES};
use anyhow::{ensure, Context, Result};
use cargo_metadata::{Dependency, DependencyKind, Package, Target};
use std::path::{Path, PathBuf};

pub(super) struct OwnPackage {
    /// Its library's name in the bundle, which no other crate has.
    pub id: String,
    pub package: Package,
    /// Those of `[features]`, and what they list, such as `dep:log`.
    pub features: Names,
    pub externs: Externs,
}

/// Where a user's packages take our library from.
#[derive(Default)]
pub(super) enum Library {
    #[default]
    Unnamed,
    Checkout(PathBuf),
    /// From git or a registry.
    Fetched,
}

#[derive(Default)]
pub(super) struct Packages<'a> {
    /// The program's is the first.
    pub own: Vec<OwnPackage>,
    pub library: Library,
    /// All that cargo has described so far.
    known: Vec<Package>,
    export: Option<&'a Export>,
}

pub(super) fn library_of(package: &Package) -> Option<&Target> {
    let is_library = |it: &&Target| it.is_lib() || it.is_rlib() || it.is_dylib();
    package.targets.iter().find(is_library)
}

impl<'a> Packages<'a> {
    /// `program` is the target that is bundled, if it is one. `known` is the package's workspace.
    pub fn of(
        package: Package,
        program: Option<&Target>,
        known: Vec<Package>,
        export: Option<&'a Export>,
    ) -> Result<Self> {
        let mut packages = Packages { known, export, ..Packages::default() };
        packages.add(package);
        let required = program.into_iter().flat_map(|target| target.required_features.clone());
        packages.enable(0, required.chain(["default".into()]).collect());
        let has_dev_dependencies = !program.is_some_and(Target::is_bin);
        // A feature may turn on a dependency, and that one more features.
        loop {
            let before = packages.extent();
            for index in 0..packages.own.len() {
                for dependency in packages.own[index].package.dependencies.clone() {
                    let is_for_examples = dependency.kind == DependencyKind::Development;
                    if dependency.kind == DependencyKind::Normal
                        || is_for_examples && has_dev_dependencies && index == 0
                    {
                        packages.follow(index, &dependency)?;
                    }
                }
            }
            if packages.extent() == before {
                return Ok(packages);
            }
        }
    }

    fn extent(&self) -> usize {
        self.own.iter().map(|own| 1 + own.features.len()).sum()
    }

    fn add(&mut self, package: Package) -> usize {
        if let Some(index) = self.own.iter().position(|own| own.package.id == package.id) {
            return index;
        }
        let mut id = package.name.replace('-', "_");
        while our_crates().contains_key(&id)
            || is_among(ARENA_CRATES, &id)
            || self.own.iter().any(|own| own.id == id)
        {
            id.push('2');
        }
        self.own.push(OwnPackage { id, package, features: Names::new(), externs: our_crates() });
        self.own.len() - 1
    }

    fn enable(&mut self, index: usize, mut waiting: Vec<String>) {
        let OwnPackage { package, features, .. } = &mut self.own[index];
        while let Some(feature) = waiting.pop() {
            let listed = package.features.get(&feature);
            if (listed.is_some() || feature.contains([':', '/']))
                && features.insert(feature.clone())
            {
                waiting.extend(listed.into_iter().flatten().cloned());
                if let Some((dependency, _)) = feature.split_once('/') {
                    waiting.extend([dependency.into(), format!("dep:{dependency}")]);
                }
            }
        }
    }

    fn follow(&mut self, user: usize, dependency: &Dependency) -> Result<()> {
        let key = dependency.rename.as_ref().unwrap_or(&dependency.name);
        if dependency.optional && !self.own[user].features.contains(&format!("dep:{key}")) {
            return Ok(());
        }
        let mut name = key.replace('-', "_");
        let path = dependency.path.as_ref().map(|path| path.as_std_path());
        let path = path.map(|path| self.export.map_or(path.into(), |export| export.locate(path)));
        let id = match &path {
            Some(path) if is_checkout(path) => self.take_checkout(path)?,
            None if dependency.name == OUR_PACKAGE => {
                self.library = Library::Fetched;
                LIBRARY.into()
            }
            Some(path) => {
                ensure!(
                    dependency.name != OUR_PACKAGE,
                    "Cargo.toml: {} is not a checkout of {OUR_PACKAGE}",
                    path.display()
                );
                let package = self.package_in(path)?;
                // A procedural macro has none, and is refused by name if the bot needs it.
                let Some(library) = library_of(&package) else { return Ok(()) };
                name = if dependency.rename.is_some() { name } else { library.name.clone() };
                let index = self.add(package);
                self.enable(index, self.features_asked(user, key, dependency));
                self.own[index].id.clone()
            }
            None if is_among(ARENA_CRATES, &dependency.name)
                || STAND_INS.contains(&&*dependency.name) =>
            {
                dependency.name.clone()
            }
            None => return Ok(()),
        };
        if name != id || !is_among(ARENA_CRATES, &id) {
            self.own[user].externs.insert(name, id);
        }
        Ok(())
    }

    fn features_asked(&self, user: usize, key: &str, dependency: &Dependency) -> Vec<String> {
        let passed_on = self.own[user].features.iter().filter_map(|feature| {
            let (owner, inner) = feature.split_once('/')?;
            (owner.trim_end_matches('?') == key).then(|| inner.to_owned())
        });
        let default = dependency.uses_default_features.then(|| "default".to_owned());
        passed_on.chain(default).chain(dependency.features.clone()).collect()
    }

    fn take_checkout(&mut self, folder: &Path) -> Result<String> {
        if let Library::Checkout(other) = &self.library {
            ensure!(
                other.canonicalize().ok() == folder.canonicalize().ok(),
                "your crates use two checkouts, {} and {}; make them use one",
                other.display(),
                folder.display()
            );
        }
        self.library = Library::Checkout(folder.to_owned());
        Ok(LIBRARY.into())
    }

    fn package_in(&mut self, folder: &Path) -> Result<Package> {
        if package_in(folder, &self.known).is_none() {
            self.known.extend(workspace(folder)?);
        }
        package_in(folder, &self.known)
            .with_context(|| format!("{} holds no package", folder.display()))
    }
}
