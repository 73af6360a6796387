//! Reading a results file, and adding to it so that a kill costs at most the line being written.

use super::GameResult;
use anyhow::{bail, ensure, Context, Result};
use serde::de::{Deserialize, IgnoredAny};
use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// A game's line has about 1,000 bytes.
const MAX_LINE_BYTES: u64 = 1 << 20;
/// How every line that we write begins.
const LINE_START: &str = r#"{"version":"#;

/// How a file ends.
pub(crate) enum Tail {
    Clean,
    /// The last line is whole, but has no newline.
    Unterminated,
    /// The line that starts at this offset was cut short.
    HalfWritten(u64),
}

/// Hands each game of a file to `take`. An error, also one from `take`, names the file and the line.
pub(crate) fn read_results(path: &Path, take: impl FnMut(GameResult) -> Result<()>) -> Result<Tail> {
    read_games(&File::open(path).with_context(|| format!("cannot read {}", path.display()))?, path, take)
}

fn read_games(file: &File, path: &Path, mut take: impl FnMut(GameResult) -> Result<()>) -> Result<Tail> {
    let (mut reader, mut bytes) = (BufReader::new(file), Vec::new());
    let (mut tail, mut offset, mut has_games) = (Tail::Clean, 0, false);
    for number in 1.. {
        let place = || format!("{}, line {number}", path.display());
        bytes.clear();
        let length = reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).with_context(place)? as u64;
        if length == 0 {
            break;
        }
        ensure!(length < MAX_LINE_BYTES, "{}: over {MAX_LINE_BYTES} bytes, so not a game from `match --out`", place());
        let text = String::from_utf8_lossy(&bytes);
        let line = text.trim_start_matches('\u{feff}').trim();
        if !bytes.ends_with(b"\n") {
            // In a file with no game yet, only what begins as our lines do may be dropped: it could be anybody's.
            let is_ours = has_games || line.starts_with(LINE_START) || LINE_START.starts_with(line);
            // Nor may a whole game with more after it, as where the line breaks were lost.
            if is_ours && IgnoredAny::deserialize(&mut serde_json::Deserializer::from_str(line)).is_err() {
                return Ok(Tail::HalfWritten(offset));
            }
            tail = Tail::Unterminated;
        }
        if !line.is_empty() {
            GameResult::parse(line).and_then(&mut take).with_context(place)?;
            has_games = true;
        }
        offset += length;
    }
    Ok(tail)
}

/// A results file that one match holds for itself.
pub(crate) struct ResultsFile {
    file: File,
    path: PathBuf,
}

impl ResultsFile {
    /// Opens or creates the file, and hands its games to `take`. It changes nothing unless `take` accepts them all.
    pub fn resume(path: &Path, take: impl FnMut(GameResult) -> Result<()>) -> Result<ResultsFile> {
        let failure = || format!("cannot write {}", path.display());
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).with_context(failure)?;
        }
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let mut file = file.with_context(failure)?;
        // A pipe or a terminal, as /dev/stdout is, has nothing to resume.
        if file.metadata().with_context(failure)?.is_file() {
            // Some network file systems have no locks, and a match on a cluster must still run.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                bail!("{} is being written by another match; give each its own --out", path.display());
            }
            match read_games(&file, path, take)? {
                Tail::Clean => Ok(()),
                Tail::Unterminated => file.write_all(b"\n"),
                Tail::HalfWritten(offset) => file.seek(SeekFrom::Start(offset)).and_then(|end| file.set_len(end)),
            }
            .with_context(failure)?;
        }
        Ok(ResultsFile { file, path: path.to_owned() })
    }

    pub fn append(&mut self, result: &GameResult) -> Result<()> {
        let line = serde_json::to_string(result)? + "\n";
        self.file.write_all(line.as_bytes()).with_context(|| format!("cannot write {}", self.path.display()))
    }
}
