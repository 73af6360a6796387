//! A copy in memory of the files that a build may read.

use super::is_rust;
use crate::arena::base::normalised;
use anyhow::{ensure, Context, Result};
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

const MAX_MEGABYTES: u64 = 256;
/// How many texts after an `include` may name its file: `concat!(env!("…"), "/name")` has two.
const INCLUDE_LITERALS: usize = 2;

/// The files' contents, by their absolute paths.
#[derive(Clone, Default)]
pub(super) struct Snapshot {
    files: BTreeMap<PathBuf, Vec<u8>>,
    bytes: u64,
}

impl Snapshot {
    pub fn insert(&mut self, path: PathBuf, content: Vec<u8>) {
        self.bytes += content.len() as u64;
        self.files.insert(path, content);
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    /// Puts the files of `other` that are under `from` in place of those under `to`. An inner
    /// package that `other` lacks stays, since git may ignore it, unless it holds `except`.
    pub fn replace(&mut self, to: &Path, other: Snapshot, from: &Path, except: &Path) {
        let manifests = self.paths().filter(|path| path.ends_with("Cargo.toml"));
        let lacking = manifests.filter(|path| {
            path.strip_prefix(to).is_ok_and(|rest| !other.files.contains_key(&from.join(rest)))
        });
        let lacking = lacking.filter_map(Path::parent).filter(|it| !except.starts_with(it));
        let lacking = Vec::from_iter(lacking.map(Path::to_owned));
        self.files.retain(|path, _| {
            !path.starts_with(to) || lacking.iter().any(|package| path.starts_with(package))
        });
        for (path, content) in other.files {
            if let Ok(rest) = path.strip_prefix(from) {
                self.insert(to.join(rest), content);
            }
        }
    }

    /// The deepest folder that holds all the files.
    pub fn base(&self) -> PathBuf {
        let first = self.paths().next().unwrap_or(Path::new(""));
        let holds_all = |folder: &&Path| self.paths().all(|path| path.starts_with(folder));
        first.ancestors().skip(1).find(holds_all).unwrap_or(Path::new("")).into()
    }

    /// The files by their paths from the [base](Self::base), which is all that a build depends on.
    pub fn layout(&self) -> Vec<(&Path, &[u8])> {
        let base = self.base();
        let files = self.files.iter();
        files.map(|(path, bytes)| (path.strip_prefix(&base).unwrap_or(path), &**bytes)).collect()
    }

    /// Takes the manifests and sources under a folder. Records, results and builds stay out.
    pub fn add_folder(&mut self, root: &Path) -> Result<()> {
        self.add_file(&root.join(".cargo/config.toml"))?;
        let (mut waiting, mut seen) = (vec![root.to_owned()], HashSet::new());
        while let Some(folder) = waiting.pop() {
            // A link may lead back to a folder above it.
            if folder.join("CACHEDIR.TAG").exists() || !seen.insert(fs::canonicalize(&folder)?) {
                continue;
            }
            let is_source = folder.strip_prefix(root)?.iter().any(|part| part == "src");
            for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
                let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
                let is_build = !is_source && ["target", "node_modules"].contains(&&*name);
                if name.starts_with('.') || is_build {
                    continue;
                } else if path.is_dir() {
                    waiting.push(path);
                } else if is_source || is_rust(&path) || name.starts_with("Cargo.") {
                    self.add_file(&path)?;
                }
            }
        }
        Ok(())
    }

    /// Takes a file, if it is there, with the modules and includes that it names.
    pub fn add_file(&mut self, path: &Path) -> Result<()> {
        let mut waiting = vec![path.to_owned()];
        while let Some(path) = waiting.pop() {
            let size = fs::metadata(&path).ok().filter(|it| it.is_file()).map(|it| it.len());
            let Some(size) = size.filter(|_| !self.files.contains_key(&path)) else { continue };
            ensure!(
                self.bytes + size <= MAX_MEGABYTES << 20,
                "with {}, the bot's sources are over the limit of {MAX_MEGABYTES} MB",
                path.display()
            );
            let content =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            if is_rust(&path) {
                let text = String::from_utf8_lossy(&content);
                waiting.extend([modules(&path, &text), includes(&path, &text)].concat());
            }
            self.insert(path, content);
        }
        Ok(())
    }
}

/// The files that a source may mean by its `mod`s. It goes by the text alone.
fn modules(path: &Path, text: &str) -> Vec<PathBuf> {
    let (mut homes, mut files) =
        (vec![path.with_file_name(""), path.with_extension("")], Vec::new());
    for rest in text.split("mod ").skip(1).map(|rest| rest.trim_start().trim_start_matches("r#")) {
        let end = rest.find(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
        let (name, rest) = rest.split_at(end.unwrap_or(0));
        let places = Vec::from_iter(homes.iter().map(|home| home.join(name)));
        match rest.trim_start().chars().next().filter(|_| !name.is_empty()) {
            Some(';') => files
                .extend(places.iter().flat_map(|it| [it.with_extension("rs"), it.join("mod.rs")])),
            Some('{') => homes.extend(places.into_iter().filter(|place| place.is_dir())),
            _ => {}
        }
    }
    files
}

/// The same for its includes. A text with a slash may also be the start of several names.
fn includes(path: &Path, text: &str) -> Vec<PathBuf> {
    let marks = ["include!", "include_bytes!", "include_str!", "#[path"];
    let calls = marks.into_iter().flat_map(|mark| text.split(mark).skip(1));
    let mut names = Vec::from_iter(calls.flat_map(|call| literals(call).take(INCLUDE_LITERALS)));
    // A build script may read any file that it names.
    names.extend(literals(if path.ends_with("build.rs") { text } else { "" }));
    let package = path.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
    let mut files = Vec::new();
    for name in names {
        let beside = Path::new(name).is_relative().then(|| path.with_file_name("").join(name));
        let in_package = package.map(|package| package.join(name.trim_start_matches('/')));
        for place in beside.into_iter().chain(in_package).map(|place| normalised(&place)) {
            let start = name.rsplit_once('/').filter(|_| !place.is_file()).map(|(_, start)| start);
            let folder = if start == Some("") { place.clone() } else { place.with_file_name("") };
            let entries =
                start.and_then(|_| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
            let is_meant = |entry: &fs::DirEntry| {
                entry.file_name().to_string_lossy().starts_with(start.unwrap_or_default())
            };
            files.extend(entries.filter(is_meant).map(|entry| entry.path()).chain([place]));
        }
    }
    files
}

/// What stands between each pair of double quotes.
pub(super) fn literals(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').skip(1).step_by(2)
}

/// The variables that these files read with `env!` or `option_env!`, with their values. Those that
/// cargo sets for a build are left out.
pub(super) fn variables(files: &[(&Path, &[u8])]) -> BTreeMap<String, String> {
    let mut variables = BTreeMap::new();
    for (_, content) in files.iter().filter(|(path, _)| is_rust(path)) {
        let text = String::from_utf8_lossy(content);
        let names = text.split("env!(").skip(1).filter_map(|call| literals(call).next());
        let names = names.filter(|name| !name.starts_with("CARGO_") && *name != "OUT_DIR");
        variables.extend(names.filter_map(|name| Some((name.into(), env::var(name).ok()?))));
    }
    variables
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_what_the_sources_name_and_no_record_or_build() {
        let folder = tempfile::tempdir().unwrap();
        let main = r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/net.bin"));
            #[path = "../../shared/maze.rs"] mod maze; include_str!(concat!("../nets/n", $n));
            let _ = "", File::create("log.txt");"#;
        let kept = [
            "bot/Cargo.toml",
            "bot/net.bin",
            "bot/nets/n1",
            "bot/src/main.rs",
            "bot/src/table.txt",
        ];
        let kept = [&kept[..], &["shared/maze/in/move.rs", "shared/maze.rs"]].concat();
        for name in kept.iter().chain(&["bot/log.txt", "bot/target/a.rs", "shared/other.rs"]) {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(
                path,
                if name.ends_with("main.rs") { main } else { "mod r#in { pub mod r#move; }" },
            )
            .unwrap();
        }
        let mut snapshot = Snapshot::default();
        snapshot.add_folder(&folder.path().join("bot")).unwrap();
        let paths = Vec::from_iter(snapshot.layout().into_iter().map(|(path, _)| path));
        assert_eq!(paths, Vec::from_iter(kept.iter().map(Path::new)));
    }
}
