//! Reading and writing the user's files.

use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// A UTF-8 file of at most `max_megabytes`, without its byte order mark.
pub(crate) fn read_text(path: &Path, max_megabytes: u64) -> Result<String> {
    let (name, limit) = (path.display(), max_megabytes << 20);
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    let length = read.with_context(|| format!("cannot read {name}"))?;
    ensure!(length as u64 <= limit, "{name} is larger than the limit of {max_megabytes} MB");
    let text = String::from_utf8(bytes).with_context(|| format!("{name} is not UTF-8 text"))?;
    Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
}

/// Makes a folder and its parents, unless it is there.
pub(crate) fn make_folder(path: &Path) -> Result<()> {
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
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // `make_in` gives the usual permissions; a plain temporary file is for its owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(contents)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(&path)?;
    Ok(())
}

/// Reads a JSON object that has a `version`. A later release's is refused as such, whatever its other keys.
pub(crate) fn parse_versioned<T: serde::de::DeserializeOwned>(text: &str, newest: u32) -> Result<T> {
    #[derive(serde::Deserialize)]
    #[serde(expecting = "an object")]
    struct Versioned {
        version: u32,
    }
    let Versioned { version } = serde_json::from_str(text)?;
    ensure!(version <= newest, "its version is {version}, and this release reads up to {newest}");
    Ok(serde_json::from_str(text)?)
}
