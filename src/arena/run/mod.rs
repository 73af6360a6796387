//! One game between bots: the driver, replays, processes, compiling and interrupts.

mod bot_code;
mod bot_spec;
mod command_line;
pub(crate) mod compile;
mod driver;
pub(crate) mod interrupt;
mod kit;
mod process;
mod read_record;
pub(crate) mod runner_output;

pub(crate) use bot_code::on_path;
pub(crate) use bot_spec::{is_rust, with_setting, BotSpec, Runner};
pub(crate) use command_line::words;
pub(crate) use driver::{bot_seed, judge, Outcome, PlayOptions, Seat};
pub(crate) use kit::Kit;
pub(crate) use process::kill_all;
pub(crate) use read_record::parse_record;
