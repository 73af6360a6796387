//! What a program is told to do with a turn of a past game.

use super::wire::Wire;
use crate::common::input::{InputError, Lines};
use std::io::BufRead;

/// Stands in a description. Raise it with any change to the cues, or to the fields of thoughts.
pub(crate) const CUE_VERSION: u32 = 1;

/// The last line of a turn's input under `--cued`. `Played` is the recorded answer, which the bot
/// is told in place of its own. Each cue is answered by one line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue<Played> {
    /// An ordinary turn.
    Play,
    /// Take the turn in, with the least search. The answer is empty.
    Follow(Played),
    /// Search in full, which keeps the bot's memory as it was in the game. The answer is as for
    /// `Tell`, with no thoughts.
    Think(Played),
    /// Search in full, and answer with the thoughts or with the cause of a panic.
    Tell(Played),
}

impl<Played: Wire> Cue<Played> {
    pub fn next_in(lines: &mut Lines<impl BufRead>) -> Result<Self, InputError> {
        let cue = Self::from_line(lines.raw("a cue")?);
        cue.ok_or_else(|| lines.error("this is not a cue from pacarena".into()))
    }
}

impl<Played: Wire> Wire for Cue<Played> {
    fn write(&self, line: &mut String) {
        match self {
            Cue::Play => 0u8.write(line),
            Cue::Follow(played) => write_case(1, played, line),
            Cue::Think(played) => write_case(2, played, line),
            Cue::Tell(played) => write_case(3, played, line),
        }
    }

    fn read(line: &mut &str) -> Option<Self> {
        match u8::read(line)? {
            0 => Some(Cue::Play),
            1 => Wire::read(line).map(Cue::Follow),
            2 => Wire::read(line).map(Cue::Think),
            3 => Wire::read(line).map(Cue::Tell),
            _ => None,
        }
    }
}

fn write_case(case: u8, played: &impl Wire, line: &mut String) {
    case.write(line);
    played.write(line);
}
