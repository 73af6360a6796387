//! The git repository that the user is in. Nothing here writes to it.

use crate::arena::base::excerpt;
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// How much of git's complaint a message repeats, in characters.
const QUOTED: usize = 200;

pub(crate) struct Repository {
    pub root: PathBuf,
    /// The nearest folder with a `Cargo.toml`, from the working folder up; or else the root.
    pub package: PathBuf,
}

impl Repository {
    pub fn here() -> Result<Repository> {
        let here = env::current_dir().and_then(fs::canonicalize)?;
        let root = run(git(&here).args(["rev-parse", "--show-toplevel"]));
        let root = fs::canonicalize(root.context("this folder is in no git repository")?)?;
        let mut folders = here.ancestors().take_while(|folder| folder.starts_with(&root));
        let package = folders.find(|folder| folder.join("Cargo.toml").is_file());
        Ok(Repository { package: package.unwrap_or(&root).into(), root })
    }

    /// The hash of the commit that a revision names.
    pub fn commit(&self, revision: &str) -> Result<String> {
        let mut git = git(&self.root);
        git.args(["rev-parse", "--verify", "--quiet", "--end-of-options"]);
        run(git.arg(format!("{revision}^{{commit}}"))).ok().with_context(|| {
            let way_out =
                if revision == "HEAD" { "commit your bot first" } else { "see `git log`" };
            format!("{} has no revision `{revision}`; {way_out}", self.root.display())
        })
    }

    /// Writes a commit's files into a folder.
    pub fn export(&self, commit: &str, folder: &Path) -> Result<()> {
        export(&self.root, commit, folder)
    }
}

fn export(root: &Path, commit: &str, folder: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let with_own_index = || {
        let mut git = git(root);
        git.env("GIT_INDEX_FILE", scratch.path().join("index"));
        git.args(["-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false"]);
        git
    };
    run(with_own_index().args(["read-tree", commit]))?;
    let prefix = format!("--prefix={}/", folder.display());
    run(with_own_index().args(["checkout-index", "--all", &prefix]))?;
    for entry in run(git(root).args(["ls-tree", "-r", "-z", commit]))?.split('\0') {
        #[cfg(unix)]
        if let Some((_, link)) = entry.strip_prefix("120000 ").and_then(|it| it.split_once('\t')) {
            redirect(&folder.join(link), &root.join(link))?;
        }
        let submodule = entry.strip_prefix("160000 commit ").and_then(|it| it.split_once('\t'));
        // One that was never fetched is missing from the working tree too.
        if let Some((commit, path)) = submodule.filter(|it| root.join(it.1).join(".git").exists()) {
            export(&root.join(path), commit, &folder.join(path))?;
        }
    }
    Ok(())
}

/// Turns an exported link that leaves the repository to where it led from its `original` place.
#[cfg(unix)]
fn redirect(link: &Path, original: &Path) -> std::io::Result<()> {
    if link.exists() {
        return Ok(());
    }
    let target = original.with_file_name("").join(fs::read_link(link)?);
    fs::remove_file(link)?;
    std::os::unix::fs::symlink(target, link)
}

fn git(folder: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder);
    git
}

fn run(git: &mut Command) -> Result<String> {
    let output = git.output().context("cannot start git")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), excerpt(complaint.lines().next().unwrap_or_default(), QUOTED));
    Ok(String::from_utf8_lossy(&output.stdout).trim_end_matches(['\n', '\r']).into())
}
