//! A client of CodinGame's public API, for the Pac-Man puzzle. docs/online.md says what it
//! promises.

mod api;
mod battle_list;
mod battles;
mod console;
mod folder;
mod game_log;
mod leagues;
mod login;
mod problem;
mod puzzle;
mod resolver;
mod standing;
mod status;
mod submission;
mod test_games;
mod token;

pub(crate) use api::{Api, DEFAULT_API};
pub(crate) use battles::battles;
pub(crate) use login::login;
pub(crate) use puzzle::Entry;
pub(crate) use status::status;
pub(crate) use submission::{list_submissions, submit};
pub(crate) use test_games::{test, Rival};
pub(crate) use token::TokenFile;
