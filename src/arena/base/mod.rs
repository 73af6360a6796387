//! What every layer needs: the trait of a referee, a game's setup and record as plain data, files
//! and text.

pub(crate) mod cache;
mod event;
mod fault;
mod files;
mod game;
mod hash;
mod kept;
pub(crate) mod library;
mod lock;
mod outputs;
mod picture;
mod record;
mod referee;
mod rescues;
mod table;
mod text;

pub(crate) use event::Event;
pub(crate) use fault::{Fault, FaultKind};
pub(crate) use files::{decoded, normalised, parse_versioned, read_text, write_atomically};
pub(crate) use game::{Game, Setup};
pub(crate) use hash::{hash_bytes, hash_files};
pub(crate) use kept::{replace_keeping, KeptOutput};
pub(crate) use lock::StateLock;
pub(crate) use outputs::{FileKind, Outputs};
pub(crate) use picture::{Ink, Picture, Tile};
pub(crate) use record::{first_place_shares, ranks, Exchange, Record, Reply};
pub(crate) use referee::{Counts, Referee};
pub(crate) use rescues::Rescues;
pub(crate) use table::Table;
pub(crate) use text::{excerpt, log, note, path_word, print, printable, scalar_text, tell};
