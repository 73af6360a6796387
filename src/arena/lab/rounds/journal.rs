//! The games of the round in play, in a file beside the state. They are too many to write anew at
//! each step, so each is added once, after its length.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// What a learner keeps of one game.
pub(crate) type Product = Vec<u8>;

pub(super) struct Journal {
    path: PathBuf,
    /// The games in the file that count, and their bytes. A kill may have left more after them.
    games: usize,
    bytes: u64,
}

impl Journal {
    pub fn beside(state: &Path) -> Journal {
        let mut path = state.as_os_str().to_owned();
        path.push(".games");
        Journal { path: path.into(), games: 0, bytes: 0 }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The first `count` games, if all are there.
    pub fn read(&mut self, count: usize) -> Option<Vec<Product>> {
        let mut file = BufReader::new(File::open(&self.path).ok()?);
        let games = (0..count).map(|_| read_one(&mut file)).collect::<Option<_>>()?;
        (self.games, self.bytes) = (count, file.stream_position().ok()?);
        Some(games)
    }

    /// Adds those of the round's games that the file lacks.
    pub fn extend(&mut self, games: &[Product]) -> Result<()> {
        if games.len() > self.games {
            let bytes = self.append(&games[self.games..]);
            self.bytes = bytes.with_context(|| format!("cannot write {}", self.path.display()))?;
            self.games = games.len();
        }
        Ok(())
    }

    fn append(&self, games: &[Product]) -> io::Result<u64> {
        let mut file = File::options().write(true).create(true).truncate(false).open(&self.path)?;
        file.set_len(self.bytes)?;
        file.seek(SeekFrom::End(0))?;
        let mut buffered = BufWriter::new(&file);
        for game in games {
            buffered.write_all(&(game.len() as u32).to_le_bytes())?;
            buffered.write_all(&fxhash::hash32(game).to_le_bytes())?;
            buffered.write_all(game)?;
        }
        buffered.flush()?;
        file.sync_all()?;
        Ok(file.metadata()?.len())
    }

    /// Ends the round.
    pub fn clear(&mut self) {
        if self.games > 0 {
            // One that stays is written over in the next round.
            let _ = fs::remove_file(&self.path);
        }
        (self.games, self.bytes) = (0, 0);
    }
}

fn read_one(file: &mut impl Read) -> Option<Product> {
    let mut number = || {
        let mut bytes = [0; 4];
        file.read_exact(&mut bytes).ok().map(|()| u32::from_le_bytes(bytes))
    };
    let (length, checksum, mut game) = (number()?, number()?, Product::new());
    file.take(length.into()).read_to_end(&mut game).ok()?;
    (fxhash::hash32(&game) == checksum).then_some(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_past_the_count_are_written_over_and_damage_is_seen() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Journal::beside(&folder.path().join("state"));
        open().extend(&[vec![1, 2], vec![], vec![3; 9]]).unwrap();
        let (mut journal, games) = (open(), [vec![1, 2], vec![], vec![4], vec![5]]);
        assert_eq!(journal.read(2).unwrap(), games[..2]);
        journal.extend(&games).unwrap();
        assert_eq!((open().read(4).unwrap(), open().read(5)), (games.into(), None));
        let mut bytes = fs::read(journal.path()).unwrap();
        bytes[8] = 7;
        fs::write(journal.path(), bytes).unwrap();
        assert_eq!(open().read(1), None);
    }
}
