//! Builds a bot from a `.rs` file as CodinGame does: with bare `rustc`, and the crates that it uses.

use super::built::{Built, Facts, Slot, NO_COMPILER};
use super::crates::{Crate, LIBRARY};
use super::snapshot::{variables, Snapshot};
use super::workshop::{mirror, spinner};
use crate::arena::base::{cache, hash_bytes, read_text};
use anyhow::{bail, Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const FLAGS: [&str; 3] = ["--edition=2021", "--crate-name=bot", "--error-format=short"];
pub(crate) const MAX_MEGABYTES: u64 = 16;

/// The program of a file, with its modules, and the library if it uses that.
pub(super) fn build_file(path: &Path) -> Result<Built> {
    let (text, main) = (read_text(path, MAX_MEGABYTES)?, fs::canonicalize(path)?);
    let mut snapshot = Snapshot::default();
    snapshot.add_file(&main)?;
    snapshot.insert(main.clone(), text.into());
    let root = main.strip_prefix(snapshot.base())?;
    let files = snapshot.layout();
    let names_library = files.iter().any(|it| String::from_utf8_lossy(it.1).contains(LIBRARY));
    let library = names_library.then(|| Crate::library_for(&main)).transpose()?;
    build_cached(path, root, &files, library.as_ref())
}

/// The program of a text that stands alone. `path` only names it.
pub(crate) fn build_text(path: &Path, source: &str) -> Result<PathBuf> {
    let root = Path::new(path.file_name().unwrap_or_default());
    Ok(build_cached(path, root, &[(root, source.as_bytes())], None)?.program)
}

/// Builds a text in `workshop` as the site would, with no other file and only its crates.
pub(crate) fn build_alone(
    path: &Path,
    source: &str,
    workshop: &Path,
    more_flags: &[&str],
) -> Result<PathBuf> {
    let root = Path::new(path.file_name().unwrap_or_default());
    fs::write(workshop.join(root), source)
        .with_context(|| format!("cannot write in {}", workshop.display()))?;
    let built = compile(workshop, root, more_flags, Crate::missing_from_the_site);
    Ok(built.with_context(|| format!("{} does not build", path.display()))?.0)
}

fn build_cached(
    path: &Path,
    root: &Path,
    files: &[(&Path, &[u8])],
    library: Option<&Crate>,
) -> Result<Built> {
    // A bundle may name the library without using it, and then no edit of that changes it.
    let with_library =
        [files, &library.map(|it| it.snapshot.layout()).unwrap_or_default()].concat();
    let terms = (FLAGS, root, variables(files));
    let slots = [Slot::of((terms.clone(), files))?, Slot::of((terms, &with_library))?];
    if let Some(built) = slots.iter().find_map(Slot::get) {
        return Ok(built);
    }
    let (started, _progress) = (Instant::now(), spinner(&path.to_string_lossy()));
    let workshop = tempfile::tempdir_in(cache::folder("bots")?)?;
    mirror(workshop.path(), files)?;
    let missing = |messages: &str| Crate::missing_from_a_bot(messages, library);
    let (program, crates) = compile(workshop.path(), root, &["-O"], missing)
        .with_context(|| format!("{} does not build", path.display()))?;
    let ([alone, linked], uses_library) = (slots, crates.contains(&LIBRARY));
    let (slot, sources) = if uses_library { (linked, &*with_library) } else { (alone, files) };
    let contents = Vec::from_iter(sources.iter().map(|(_, content)| *content));
    let version = (contents.len() > 1).then(|| hash_bytes(&contents.concat()));
    slot.fill(&program, Facts { version, uses_library }, started)
}

/// Returns the program and its crates. Only the compiler can tell the crate `time` from a module
/// of that name, so `missing` finds them in its messages.
fn compile(
    workshop: &Path,
    root: &Path,
    more_flags: &[&str],
    missing: impl Fn(&str) -> Vec<Crate>,
) -> Result<(PathBuf, Vec<&'static str>)> {
    let (program, mut crates) = (workshop.join("bot.exe"), Vec::<Crate>::new());
    loop {
        // Their workshops are locked in one order, or two arenas could wait for each other.
        crates.sort_by_key(|it| it.name);
        let linked = crates.iter().map(Crate::build).collect::<Result<Vec<_>>>()?;
        let mut rustc = Command::new("rustc");
        rustc.args(FLAGS).args(more_flags).args(linked.iter().flat_map(|it| &it.flags));
        rustc.arg(format!("--remap-path-prefix={}=", workshop.display()));
        let output = rustc.arg("-o").arg(&program).arg(workshop.join(root)).output();
        let output = output.context(NO_COMPILER)?;
        let names = Vec::from_iter(crates.iter().map(|it| it.name));
        if output.status.success() {
            return Ok((program, names));
        }
        let messages = String::from_utf8_lossy(&output.stderr);
        crates.extend(missing(&messages).into_iter().filter(|it| !names.contains(&it.name)));
        if crates.len() == names.len() {
            let is_error = |line: &&str| line.starts_with("error") || line.contains(": error");
            bail!("{}", messages.lines().find(is_error).unwrap_or("rustc failed"));
        }
    }
}
