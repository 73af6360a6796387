//! A bot's stderr, drained all the time and cut into turns.

use super::pipe::read_chunks;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

/// How much of a turn's stderr is kept, in bytes. It is the end that tells of a crash.
const MAX_KEPT: usize = 8 * 1024;
/// The arena writes this into the bot's pipe after an answer, so all before it belongs to that
/// turn. No text holds it.
const MARK: &[u8] = b"\xff\xfe\x00end of turn\xff";

pub(super) struct Stderr {
    pipe: PipeWriter,
    turns: Receiver<String>,
    /// The end of all that was taken. A bot may die just after an answer, and be found dead a turn
    /// later.
    tail: String,
}

impl Stderr {
    /// Also returns the end that the bot writes to.
    pub fn new() -> io::Result<(Stderr, PipeWriter)> {
        let (reader, pipe) = io::pipe()?;
        let (sender, turns) = mpsc::sync_channel(1);
        let bots_end = pipe.try_clone()?;
        thread::Builder::new().spawn(move || cut_into_turns(reader, &sender))?;
        Ok((Stderr { pipe, turns, tail: String::new() }, bots_end))
    }

    /// What the bot has written since the last call.
    pub fn take(&mut self) -> String {
        let text = self
            .pipe
            .write_all(MARK)
            .ok()
            .and_then(|()| self.turns.recv().ok())
            .unwrap_or_default();
        self.tail += &text;
        let start = (self.tail.len().saturating_sub(MAX_KEPT)..)
            .find(|&start| self.tail.is_char_boundary(start));
        self.tail.drain(..start.unwrap_or_default());
        text
    }

    /// The last line taken, other than Rust's advice after a panic and its backtrace.
    pub fn last_words(&self) -> Option<&str> {
        let message = self
            .tail
            .rsplit_once("stack backtrace:")
            .map_or(self.tail.as_str(), |(before, _)| before);
        message.lines().map(str::trim).rfind(|line| !line.is_empty() && !line.starts_with("note: "))
    }
}

fn cut_into_turns(reader: PipeReader, turns: &SyncSender<String>) {
    let (mut kept, mut dropped) = (Vec::new(), 0);
    read_chunks(reader, |bytes| {
        let unsearched = kept.len().saturating_sub(MARK.len());
        kept.extend(bytes);
        if let Some(found) = find_mark(&kept[unsearched..]) {
            let end = unsearched + found;
            let start = end.saturating_sub(MAX_KEPT);
            let lost = std::mem::take(&mut dropped) + start;
            let notice =
                if lost > 0 { format!("[{lost} bytes left out]\n") } else { String::new() };
            let _ = turns.try_send(notice + &String::from_utf8_lossy(&kept[start..end]));
            kept.drain(..end + MARK.len());
        }
        dropped += kept.drain(..kept.len().saturating_sub(MAX_KEPT + MARK.len())).len();
        true
    });
}

fn find_mark(bytes: &[u8]) -> Option<usize> {
    // Looking for one byte first is far quicker, and a bot that floods waits for this.
    bytes.contains(&MARK[0]).then(|| bytes.windows(MARK.len()).position(|window| window == MARK))?
}
