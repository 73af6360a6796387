//! A folder in the cache where cargo builds a snapshot. It is kept, so an edit costs only what it
//! changed, and nothing is written among the user's files.

use super::metadata::one_line;
use super::snapshot::Snapshot;
use crate::arena::base::{cache, excerpt, normalised, printable};
use crate::arena::run::{interrupt, process};
use anyhow::{anyhow, bail, Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{Artifact, Message};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::collections::HashSet;
use std::fs::{self, File};
use std::iter::successors;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

/// How much of an error a message repeats, in characters.
const QUOTED: usize = 400;

pub(super) struct Workshop {
    folder: PathBuf,
    /// Where the snapshot's files came from.
    base: PathBuf,
    progress: ProgressBar,
    _lock: File,
}

impl Workshop {
    /// Waits for the workshop of this name, and makes its files those of the snapshot. `title` is
    /// what the user is told is being built.
    pub fn open(name: &str, snapshot: &Snapshot, title: &str) -> Result<Workshop> {
        let progress = spinner(title);
        let folder = cache::folder(Path::new("workshops").join(name))?;
        let failure = || format!("cannot write in {}", folder.display());
        let lock = File::create(folder.join("lock")).with_context(failure)?;
        // Some network file systems have no locks.
        let _ = lock.lock();
        mirror(&folder.join("tree"), &snapshot.layout()).with_context(failure)?;
        Ok(Workshop { folder, base: snapshot.base(), progress, _lock: lock })
    }

    /// The place of a file of the snapshot.
    pub fn copy_of(&self, path: &Path) -> PathBuf {
        self.folder.join("tree").join(path.strip_prefix(&self.base).unwrap_or(path))
    }

    /// Runs `cargo build` for the package that was in the folder `package`, whose workspace's copy
    /// is in `workspace`. An error is the cause alone.
    pub fn build(&self, package: &Path, workspace: &Path, flags: &[&str]) -> Result<Vec<Artifact>> {
        let mut failure = String::new();
        // Crates that are at hand serve, so that a missing network costs no wait.
        for network in [&["--offline"][..], &[]] {
            let mut cargo = Command::new("cargo");
            cargo.args(["build", "--release", "--quiet", "--color=never", "--message-format=json"]);
            cargo.arg("--manifest-path").arg(self.copy_of(&package.join("Cargo.toml")));
            cargo.arg("--target-dir").arg(self.folder.join("target")).args(flags).args(network);
            cargo.env("CARGO_PROFILE_RELEASE_INCREMENTAL", "true").env("CARGO_NET_RETRY", "1");
            // The package's own settings of cargo count.
            if package.is_dir() {
                cargo.current_dir(package);
            }
            let run = process::output(cargo, Duration::MAX);
            interrupt::check()?;
            let run = run.context("cannot start cargo, which builds this bot")?;
            let mut artifacts = Vec::new();
            for message in Message::parse_stream(run.stdout.as_bytes()).flatten() {
                match message {
                    Message::CompilerArtifact(artifact) => artifacts.push(artifact),
                    Message::CompilerMessage(it) if it.message.level == DiagnosticLevel::Error => {
                        bail!(self.located(&it.message, workspace))
                    }
                    _ => {}
                }
            }
            if run.is_success {
                self.progress.finish_and_clear();
                return Ok(artifacts);
            }
            failure = run.stderr;
        }
        Err(self.in_users_words(&one_line(&failure)))
    }

    /// A complaint of cargo's, with the user's paths.
    pub fn in_users_words(&self, complaint: &str) -> anyhow::Error {
        let (tree, base) = (self.folder.join("tree"), self.base.to_string_lossy());
        anyhow!(excerpt(&complaint.replace(&*tree.to_string_lossy(), &base), QUOTED))
    }

    /// A compiler's error, at its place among the user's files.
    fn located(&self, error: &Diagnostic, workspace: &Path) -> String {
        let primary = error.spans.iter().find(|span| span.is_primary);
        // Within a macro, the call is what the user wrote.
        let span = successors(primary, |span| Some(&span.expansion.as_ref()?.span)).last();
        let place = span.map(|span| {
            let copy = normalised(&workspace.join(&span.file_name));
            let path = copy.strip_prefix(self.folder.join("tree")).unwrap_or(&copy);
            let path = from_here(&self.base.join(path));
            format!("{}:{}:{}: ", path.display(), span.line_start, span.column_start)
        });
        let code = error.code.as_ref().map(|it| format!("[{}]", it.code)).unwrap_or_default();
        let label = primary.and_then(|span| span.label.as_ref()).map(|label| format!(": {label}"));
        let cause = excerpt(&(error.message.clone() + &label.unwrap_or_default()), QUOTED);
        format!("{}error{code}: {cause}", place.unwrap_or_default())
    }
}

/// Shown on a terminal alone, so that a refusal stays one line in a log.
pub(super) fn spinner(title: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} building {msg}, {elapsed}");
    let bar = ProgressBar::new_spinner().with_style(style.expect("the template is well-formed"));
    let bar = bar.with_message(printable(title)).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

/// An absolute path, shortened if it is under the working folder.
fn from_here(path: &Path) -> PathBuf {
    let here = env::current_dir().and_then(fs::canonicalize).unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).into()
}

/// A file that is unchanged keeps its time, by which cargo knows it.
pub(super) fn mirror(tree: &Path, files: &[(&Path, &[u8])]) -> io::Result<()> {
    let wanted: HashSet<_> =
        files.iter().flat_map(|(path, _)| path.ancestors()).map(|it| tree.join(it)).collect();
    let mut waiting = vec![tree.to_owned()];
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten() {
            match entry?.path() {
                path if wanted.contains(&path) => waiting.push(path),
                // Cargo would take an empty folder for a member of a workspace.
                path if path.is_dir() => fs::remove_dir_all(path)?,
                path => fs::remove_file(path)?,
            }
        }
    }
    for (path, content) in files {
        let path = tree.join(path);
        if fs::read(&path).ok().as_deref() != Some(content) {
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, content)?;
        }
    }
    Ok(())
}
