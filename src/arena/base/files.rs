//! Reading and writing the user's files.

use anyhow::{ensure, Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use tempfile::NamedTempFile;

/// Text as UTF-8, from UTF-8 or, by its mark, UTF-16. A byte that is neither becomes U+FFFD.
pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(bytes)
}

/// A file of at most `max_megabytes`, [`decoded`].
pub(crate) fn read_text(path: &Path, max_megabytes: u64) -> Result<String> {
    let (name, limit) = (path.display(), max_megabytes << 20);
    let failure = || format!("cannot read {name}");
    let mut file = File::open(path).with_context(failure)?.take(limit + 1);
    let mut text = String::new();
    decoded(&mut file).read_to_string(&mut text).with_context(failure)?;
    ensure!(file.limit() > 0, "{name} is larger than the limit of {max_megabytes} MB");
    Ok(text)
}

/// Without `..`, by the text alone, as cargo reads a path.
pub(crate) fn normalised(path: &Path) -> PathBuf {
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

/// One spelling for all paths to a file, which need not exist yet.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    fs::canonicalize(&path).unwrap_or_else(|_| match path.parent().zip(path.file_name()) {
        Some((folder, name)) => resolved(folder).join(name),
        None => path,
    })
}

/// A temporary file that can take this one's place.
pub(super) fn scratch_beside(path: &Path) -> io::Result<NamedTempFile> {
    let path = resolved(path);
    // `make_in` gives the usual permissions; a plain temporary file is for its owner alone.
    tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))
}

/// Makes a folder and its parents, unless it is there.
pub(super) fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", path.display()))
}

/// Replaces a file in one step, so that a failure leaves the old one whole.
pub(crate) fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref()).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe, such as /dev/stdout, is written to and never replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    let mut file = scratch_beside(path)?;
    file.write_all(contents)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    // After a power cut, the name could otherwise stand for a file that is still empty.
    file.as_file().sync_all()?;
    file.persist(resolved(path))?;
    Ok(())
}

/// Reads a JSON object that has a `version`. A later release's is refused as such, whatever its
/// other keys.
pub(crate) fn parse_versioned<T: serde::de::DeserializeOwned>(
    text: &str,
    newest: u32,
) -> Result<T> {
    #[derive(serde::Deserialize)]
    #[serde(expecting = "an object")]
    struct Versioned {
        version: u32,
    }
    let Versioned { version } = serde_json::from_str(text)?;
    ensure!(version <= newest, "its version is {version}, and this release reads up to {newest}");
    Ok(serde_json::from_str(text)?)
}
