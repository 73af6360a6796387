//! Builds a one-file bot as CodinGame does: bare `rustc`, no crates.

use crate::arena::base::read_text;
use anyhow::{bail, Context, Result};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const FLAGS: [&str; 3] = ["--edition=2021", "--crate-name=bot", "--error-format=short"];
pub(crate) const MAX_MEGABYTES: u64 = 16;

/// The program for a source file. It is built once for each text and compiler.
pub(crate) fn build_cached(path: &Path) -> Result<PathBuf> {
    build_text_cached(path, &read_text(path, MAX_MEGABYTES)?)
}

/// The same for a text that is at hand. `path` only names it.
pub(crate) fn build_text_cached(path: &Path, source: &str) -> Result<PathBuf> {
    let compiler = run(Command::new("rustc").arg("-vV"))?.stdout;
    let key = BuildHasherDefault::<DefaultHasher>::default().hash_one((source, compiler, FLAGS));
    let cache = dirs::cache_dir().context("there is no cache folder for built bots; set HOME")?;
    let folder = cache.join("pellet-league").join("bots");
    let program = folder.join(format!("{key:016x}{}", std::env::consts::EXE_SUFFIX));
    if !program.is_file() {
        let workshop = fs::create_dir_all(&folder).and_then(|()| tempfile::tempdir_in(&folder));
        let workshop = workshop.with_context(|| format!("cannot write in {}", folder.display()))?;
        let built = build(path, source, workshop.path(), &["-O"])?;
        // Another arena may have built the same program in the meantime, and be running it.
        if !program.is_file() {
            fs::rename(built, &program)
                .with_context(|| format!("cannot write {}", program.display()))?;
        }
    }
    Ok(program)
}

/// Builds a copy that stands alone in `workshop`, so that the program depends on no other file.
pub(crate) fn build(
    path: &Path,
    source: &str,
    workshop: &Path,
    more_flags: &[&str],
) -> Result<PathBuf> {
    let (copy, program) =
        (workshop.join(path.file_name().unwrap_or_default()), workshop.join("bot.exe"));
    fs::write(&copy, source).with_context(|| format!("cannot write {}", copy.display()))?;
    let remap = format!("--remap-path-prefix={}=", workshop.display());
    let output = run(Command::new("rustc")
        .args(FLAGS)
        .args(more_flags)
        .arg(remap)
        .arg("-o")
        .arg(&program)
        .arg(&copy))?;
    if !output.status.success() {
        let messages = String::from_utf8_lossy(&output.stderr);
        let first =
            messages.lines().find(|line| line.starts_with("error") || line.contains(": error"));
        bail!("{} does not build: {}", path.display(), first.unwrap_or("rustc failed"));
    }
    Ok(program)
}

fn run(rustc: &mut Command) -> Result<Output> {
    rustc.output().context("cannot start rustc, which builds a .rs bot")
}
