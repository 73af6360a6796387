//! The crates that a bot of one file may use: CodinGame's, and this library with its own two.

use super::metadata::library_around;
use super::snapshot::Snapshot;
use super::workshop::Workshop;
use crate::arena::base::library::BUILT_IN_FILES;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub(super) const LIBRARY: &str = env!("CARGO_CRATE_NAME");
/// The library's own, for which a bundle has stand-ins.
const OURS: [(&str, &str); 2] = [("arrayvec", "0.7"), ("fxhash", "0.2")];
/// At the site's versions, from `pages/technical/languages.md` of CodinGame/Contribute-Help.
const CODINGAMES: [(&str, &str); 6] = [
    ("chrono", "=0.4.41"),
    ("itertools", "=0.14.0"),
    ("libc", "=0.2.175"),
    ("rand", "=0.9.2"),
    ("regex", "=1.11.2"),
    ("time", "=0.3.43"),
];

/// A crate, as a package that cargo can build.
#[derive(Clone)]
pub(super) struct Crate {
    pub name: &'static str,
    /// For messages.
    title: String,
    folder: PathBuf,
    pub snapshot: Snapshot,
}

/// A crate that is built. No other build can change it while this lives.
pub(super) struct Linkable {
    /// For rustc.
    pub flags: [String; 2],
    _workshop: Workshop,
}

impl Crate {
    /// Those of CodinGame's crates that the compiler's messages say are missing.
    pub fn missing_from_the_site(messages: &str) -> Vec<Crate> {
        Crate::missing(&CODINGAMES, messages)
    }

    /// The same for a file that `bundle` can give the library and its stand-ins.
    pub fn missing_from_a_bot(messages: &str, library: Option<&Crate>) -> Vec<Crate> {
        let mut crates = Crate::missing(&[&CODINGAMES[..], &OURS].concat(), messages);
        let library = library.filter(|_| is_missed(LIBRARY, messages));
        crates.extend(library.cloned());
        crates
    }

    fn missing(known: &[(&'static str, &str)], messages: &str) -> Vec<Crate> {
        let missed = known.iter().filter(|(name, _)| is_missed(name, messages));
        let crates = missed.map(|&(name, version)| {
            let (folder, mut snapshot) = (Path::new("/crates").join(name), Snapshot::default());
            snapshot.insert(folder.join("src/lib.rs"), Vec::new());
            let title = format!("the crate {name} {}", version.trim_start_matches('='));
            Crate::new(name, &title, &folder, snapshot, &[(name, version)])
        });
        crates.collect()
    }

    /// The checkout that a file lies in or that its package depends on, or else the one that the user
    /// is in, or else the copy inside this program.
    pub fn library_for(file: &Path) -> Result<Crate> {
        let (here, mut snapshot) = (fs::canonicalize(".")?, Snapshot::default());
        let checkout = library_around(file).or_else(|| library_around(&here));
        let folder = checkout.as_deref().unwrap_or(Path::new("/library"));
        if checkout.is_some() {
            for part in ["common", "pacman", "tron"] {
                snapshot.add_folder(&folder.join("src").join(part))?;
            }
            let root = folder.join("src/lib.rs");
            snapshot.insert(root.clone(), fs::read(root)?);
        } else {
            let files = BUILT_IN_FILES.iter().filter(|it| !it.0.starts_with("src/bin"));
            files.for_each(|(path, content)| snapshot.insert(folder.join(path), content.to_vec()));
        }
        Ok(Crate::new(LIBRARY, "the library", folder, snapshot, &OURS))
    }

    fn new(
        name: &'static str,
        title: &str,
        folder: &Path,
        mut snapshot: Snapshot,
        dependencies: &[(&str, &str)],
    ) -> Crate {
        let package = if name == LIBRARY { LIBRARY } else { "dependent" };
        let lines = dependencies.iter().map(|(name, version)| format!("{name} = \"{version}\"\n"));
        let manifest = format!(
            "[package]\nname = \"{package}\"\nversion = \"{}\"\nedition = \"2021\"\n\
             [workspace]\nresolver = \"3\"\n[dependencies]\n{}",
            env!("CARGO_PKG_VERSION"),
            String::from_iter(lines)
        );
        snapshot.insert(folder.join("Cargo.toml"), manifest.into());
        Crate { name, title: title.into(), folder: folder.into(), snapshot }
    }

    pub fn build(&self) -> Result<Linkable> {
        let workshop = Workshop::open(self.name, &self.snapshot, &self.title)?;
        let built = workshop.build(&self.folder, &workshop.copy_of(&self.folder), &["--lib"]);
        let artifacts = built.with_context(|| match self.name {
            LIBRARY => "the library does not build".into(),
            _ => format!("it needs {}, which cargo must fetch once from the network", self.title),
        })?;
        let rlibs = artifacts.iter().flat_map(|it| it.filenames.iter().map(move |file| (it, file)));
        let rlibs = Vec::from_iter(rlibs.filter(|(_, file)| file.extension() == Some("rlib")));
        let own = rlibs.iter().rfind(|(artifact, _)| artifact.target.name == self.name);
        let (_, own) = own.context("cargo built no library")?;
        let flags = [
            format!("--extern={}={own}", self.name),
            format!("-Ldependency={}", rlibs[0].1.with_file_name("")),
        ];
        Ok(Linkable { flags, _workshop: workshop })
    }
}

fn is_missed(name: &str, messages: &str) -> bool {
    let is_unresolved =
        |line: &&str| ["E0432", "E0433", "E0463"].iter().any(|it| line.contains(it));
    messages.lines().filter(is_unresolved).any(|line| line.contains(&format!("`{name}`")))
}
