//! From a bot's files to one program that needs no other file, and no cargo.

mod built_ins;
mod conditions;
mod link;
mod manifest;
mod modules;
mod origins;
mod own_bot;
mod program;
mod refusals;
mod sources;

pub(super) use origins::Origins;
pub(crate) use own_bot::OwnBot;
pub(super) use program::{holds_our_crate, own_program, strategy_program};
pub(super) use refusals::refuse_unfaithful;
pub(crate) use sources::Sources;
