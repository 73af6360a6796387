//! A copy in memory of the files that a build may read.

use super::is_rust;
use anyhow::{ensure, Context, Result};
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

const MAX_MEGABYTES: u64 = 256;
/// How far after an `include` its file's name is looked for, in pieces between quotes. That is
/// enough for `concat!(env!("CARGO_MANIFEST_DIR"), "/name")`.
const INCLUDE_REACH: usize = 4;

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

    /// Puts the files of `other` that are under `from` in place of those under `to`.
    pub fn replace(&mut self, to: &Path, other: Snapshot, from: &Path) {
        self.files.retain(|path, _| !path.starts_with(to));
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
                waiting.extend(named_files(&path, &String::from_utf8_lossy(&content)));
            }
            self.insert(path, content);
        }
        Ok(())
    }
}

/// The paths that a source may mean by its `mod`s and includes. It goes by the text alone.
fn named_files(path: &Path, text: &str) -> Vec<PathBuf> {
    let folder = path.parent().unwrap_or(path);
    let modules = text.split("mod ").skip(1).filter_map(|rest| {
        let end = rest.find(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')?;
        rest[end..].starts_with(';').then(|| &rest[..end])
    });
    let modules = modules.flat_map(|name| {
        let homes = [folder.join(name), path.with_extension("").join(name)];
        homes.into_iter().flat_map(|home| [home.with_extension("rs"), home.join("mod.rs")])
    });
    // A build script may read any file that it names.
    let reach = if path.ends_with("build.rs") { usize::MAX } else { INCLUDE_REACH };
    let marks = ["include!", "include_bytes!", "include_str!", "#[path"];
    let starts = marks.into_iter().flat_map(|mark| text.match_indices(mark)).map(|it| it.0);
    let starts = starts.chain((reach == usize::MAX).then_some(0));
    let names = starts.flat_map(|start| text[start..].split('"').take(reach).skip(1).step_by(2));
    let includes = names.flat_map(|name| {
        let package = folder.ancestors().find(|it| it.join("Cargo.toml").is_file());
        let in_package = package.map(|package| package.join(name.trim_start_matches('/')));
        let beside = Path::new(name).is_relative().then(|| folder.join(name));
        beside.into_iter().chain(in_package).map(|path| normalised(&path))
    });
    modules.chain(includes).collect()
}

/// Without `..`, by the text alone, as cargo reads a path.
pub(super) fn normalised(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            normal.pop();
        } else {
            normal.push(part);
        }
    }
    normal
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_what_the_sources_name_and_no_record_or_build() {
        let folder = tempfile::tempdir().unwrap();
        let main = r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/net.bin"));
            #[path = "../../shared/maze.rs"] mod maze; File::create("log.txt");"#;
        let kept = ["bot/Cargo.toml", "bot/net.bin", "bot/src/main.rs", "bot/src/table.txt"];
        let kept = [&kept[..], &["shared/maze/cell.rs", "shared/maze.rs"]].concat();
        for name in kept.iter().chain(&["bot/log.txt", "bot/target/a.rs", "shared/other.rs"]) {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, if name.ends_with("main.rs") { main } else { "mod cell;" }).unwrap();
        }
        let mut snapshot = Snapshot::default();
        snapshot.add_folder(&folder.path().join("bot")).unwrap();
        let paths = Vec::from_iter(snapshot.layout().into_iter().map(|(path, _)| path));
        assert_eq!(paths, Vec::from_iter(kept.iter().map(Path::new)));
    }
}
