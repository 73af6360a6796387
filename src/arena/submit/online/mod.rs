//! A client of CodinGame's public API, for the Pac-Man puzzle. docs/online.md says what it promises.

mod api;
mod battle_list;
mod battles;
mod folder;
mod game_log;
mod login;
mod problem;
mod puzzle;
mod submission;
mod test_games;
mod token;

pub(crate) use api::{Api, DEFAULT_API};
pub(crate) use battles::battles;
pub(crate) use login::login;
pub(crate) use submission::{status, submit};
pub(crate) use test_games::{test, Rival};
pub(crate) use token::TokenFile;

use crate::arena::base::{print, printable};

/// Prints one line. Nearly every line here holds the server's words or a player's name.
fn say(line: impl AsRef<str>) -> std::io::Result<()> {
    print(printable(line.as_ref()) + "\n")
}
