//! Which player of a record is the user.

use crate::arena::base::Record;
use std::path::Path;

/// What stands before the seat in the names that `match` and `online` give their records.
const MARKERS: [&str; 2] = ["_seat", "-player"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Seat {
    pub player: usize,
    /// How that is known; nothing for a guess.
    pub reason: Option<&'static str>,
}

impl Seat {
    /// `own_name` is asked only where the file's name does not tell.
    pub fn find<'a>(
        path: &Path,
        record: &Record,
        own_name: impl FnOnce() -> Option<&'a str>,
    ) -> Seat {
        if let Some(player) = in_file_name(path).filter(|&player| player < record.setup.players) {
            return Seat { player, reason: Some("by the file's name") };
        }
        let (own_name, players) = (own_name(), 0..record.setup.players);
        let is_own = |&player: &usize| {
            record.names.get(player).is_some_and(|name| Some(&name[..]) == own_name)
        };
        match Vec::from_iter(players.clone().filter(is_own))[..] {
            [player] => Seat { player, reason: Some("the one bot that is in every game") },
            _ => Seat {
                player: players.min_by_key(|&player| record.scores[player]).unwrap_or(0),
                reason: None,
            },
        }
    }
}

fn in_file_name(path: &Path) -> Option<usize> {
    let name = path.file_stem()?.to_str()?;
    let (_, rest) = MARKERS.iter().find_map(|marker| name.rsplit_once(marker))?;
    rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
}
