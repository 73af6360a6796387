//! Reading a results file, and adding to it so that a kill costs at most the line being written.

use super::game_result::GameResult;
use crate::arena::base::{decoded, write_atomically};
use anyhow::{bail, ensure, Context, Result};
use serde::de::{Deserialize, IgnoredAny};
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

/// A game's line has about 1,000 bytes.
const MAX_LINE_BYTES: u64 = 1 << 20;
/// How every line that we write begins.
const LINE_START: &str = r#"{"version":"#;

/// How a file ends.
enum Tail {
    Clean,
    /// The last line is whole, but has no newline.
    Unterminated,
    /// The line that starts at this offset of the text was cut short.
    HalfWritten(u64),
}

/// Hands each game's line to `take`. An error, also one from `take`, names the file and the line.
///
/// It returns a note if a half-written line was left out.
pub(crate) fn read_results(
    path: &Path,
    take: impl FnMut(&str) -> Result<()>,
) -> Result<Option<String>> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let is_cut = matches!(read_lines(&file, path, take)?.0, Tail::HalfWritten(_));
    Ok(is_cut.then(|| format!("{} ends in a half-written line, which is left out", path.display())))
}

/// Also returns the length of the text.
fn read_lines(
    file: &File,
    path: &Path,
    mut take: impl FnMut(&str) -> Result<()>,
) -> Result<(Tail, u64)> {
    let (mut reader, mut bytes) = (BufReader::new(decoded(file)), Vec::new());
    let (mut tail, mut offset, mut has_games) = (Tail::Clean, 0, false);
    for number in 1.. {
        let place = || format!("{}, line {number}", path.display());
        bytes.clear();
        let length = reader
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut bytes)
            .with_context(place)? as u64;
        if length == 0 {
            break;
        }
        ensure!(
            length < MAX_LINE_BYTES,
            "{}: over {MAX_LINE_BYTES} bytes, so not a game from `match --out`",
            place()
        );
        // Files that were joined have a byte order mark at the start of each.
        let line =
            str::from_utf8(&bytes).with_context(place)?.trim_start_matches('\u{feff}').trim();
        if !bytes.ends_with(b"\n") {
            // Only what begins as our lines do may be dropped, or the zeros that a power cut leaves.
            // In a file with no game yet, any other JSON could be anybody's.
            let is_ours = (has_games && line.starts_with(['{', '\0']))
                || line.starts_with(LINE_START)
                || LINE_START.starts_with(line);
            // Nor may a whole game with more after it, as where the line breaks were lost.
            if is_ours
                && IgnoredAny::deserialize(&mut serde_json::Deserializer::from_str(line)).is_err()
            {
                return Ok((Tail::HalfWritten(offset), offset + length));
            }
            tail = Tail::Unterminated;
        }
        if !line.is_empty() {
            take(line).with_context(place)?;
            has_games = true;
        }
        offset += length;
    }
    Ok((tail, offset))
}

/// A results file that one run holds for itself.
pub(crate) struct ResultsFile {
    file: File,
    path: PathBuf,
}

impl ResultsFile {
    /// Opens or creates the file, and hands its lines to `take`. It changes nothing unless `take`
    /// accepts them all.
    pub fn resume(path: &Path, take: impl FnMut(&str) -> Result<()>) -> Result<ResultsFile> {
        let mut results = ResultsFile::open(path)?;
        let size = results.file.metadata().with_context(|| results.failure())?;
        // A pipe or a terminal, as /dev/stdout is, has nothing to resume.
        if size.is_file() {
            let (tail, length) = read_lines(&results.file, path, take)?;
            if length != size.len() {
                results = results.into_utf8()?;
            }
            results.mend(tail).with_context(|| results.failure())?;
        }
        Ok(results)
    }

    fn open(path: &Path) -> Result<ResultsFile> {
        let failure = || format!("cannot write {}", path.display());
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = file.with_context(failure)?;
        // Some network file systems have no locks, and a match on a cluster must still run.
        if path.is_file() && matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            bail!("{} is being written by another run; give each its own --out", path.display());
        }
        Ok(ResultsFile { file, path: path.to_owned() })
    }

    /// Lines in UTF-8 cannot be added to a file in another encoding.
    fn into_utf8(mut self) -> Result<ResultsFile> {
        let mut text = Vec::new();
        self.file
            .rewind()
            .and_then(|()| decoded(&self.file).read_to_end(&mut text))
            .with_context(|| self.failure())?;
        drop(self.file);
        write_atomically(&self.path, text)?;
        ResultsFile::open(&self.path)
    }

    fn mend(&mut self, tail: Tail) -> io::Result<()> {
        if let Tail::HalfWritten(offset) = tail {
            self.file.set_len(offset)?;
        }
        self.file.seek(io::SeekFrom::End(0))?;
        if let Tail::Unterminated = tail {
            self.file.write_all(b"\n")?;
        }
        Ok(())
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }

    /// Adds games in one write.
    pub fn append(&mut self, results: &[GameResult]) -> Result<()> {
        let line = |result| serde_json::to_string(result).map(|line| line + "\n");
        let lines = results.iter().map(line).collect::<Result<String, _>>()?;
        self.file.write_all(lines.as_bytes()).with_context(|| self.failure())
    }

    /// Adds a line as another file had it.
    pub fn append_line(&mut self, line: &str) -> Result<()> {
        self.file.write_all(format!("{line}\n").as_bytes()).with_context(|| self.failure())
    }
}
