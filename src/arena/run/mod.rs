//! One game between bots: the driver, replays, processes, builds and interrupts.

mod bot_code;
mod bot_spec;
pub(crate) mod build;
mod command_line;
mod description;
mod driver;
pub(crate) mod interrupt;
mod kit;
mod options;
mod process;
mod program_flags;
mod read_record;
pub(crate) mod runner_output;
mod runner_tags;
mod seat;

pub(crate) use bot_code::on_path;
pub(crate) use bot_spec::{declared_game, BotSpec, Program, Runner};
pub(crate) use build::is_rust;
pub(crate) use command_line::{join, words};
pub(crate) use driver::{judge, Outcome};
pub(crate) use kit::Kit;
pub(crate) use options::PlayOptions;
pub(crate) use process::kill_all;
pub(crate) use program_flags::{settings_in, COMMON_SETTINGS};
pub(crate) use read_record::parse_record;
pub(crate) use seat::{bot_seed, patience, Seat};
