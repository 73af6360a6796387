//! The local arena behind `pacarena`: referees, bot processes, records and the tools built on them.

mod bot_spec;
mod bundle;
mod cli;
mod compile;
mod download;
mod driver;
mod event;
mod explain;
mod fault;
mod files;
mod game;
mod interrupt;
mod matches;
#[doc(hidden)]
pub mod measure;
#[cfg(feature = "online")]
mod online;
pub(crate) mod pacman;
mod process;
mod reconstruct;
mod record;
mod results;
mod runner_output;
mod stats;
mod table;
mod text;
pub(crate) mod tron;
mod tune;
mod view;

pub use cli::main;

pub(crate) use bot_spec::{with_setting, BotSpec};
pub(crate) use driver::{play_game, Outcome, PlayOptions};
pub(crate) use event::Event;
pub(crate) use fault::{Fault, FaultKind};
pub(crate) use files::{make_folder, parse_versioned, read_text, write_atomically};
pub(crate) use game::{Counts, Game, Referee, Setup};
pub(crate) use pacman::PacmanReferee;
pub(crate) use record::{Exchange, Record, Reply};
pub(crate) use table::Table;
pub(crate) use text::{excerpt, print, printable, scalar_text};
pub(crate) use tron::TronReferee;
