//! From a bot's files to one program that needs no other file, and no cargo.

mod built_ins;
mod cargo;
mod conditions;
mod context;
mod export;
mod foreign;
mod limits;
mod link;
mod modules;
mod origins;
mod own_bot;
mod packages;
mod program;
mod refusals;
mod sources;
mod weights;

pub(super) use export::Export;
pub(super) use foreign::{foreign_crates, refuse_foreign};
pub(crate) use limits::with_deep_stack;
pub(super) use link::{home_of, LIBRARY};
pub(super) use origins::{Origin, Origins};
pub(crate) use own_bot::OwnBot;
pub(super) use program::{own_program, strategy_program, OWN_PRESET};
pub(super) use refusals::refuse_unfaithful;
pub(crate) use sources::Sources;
pub(super) use weights::split_weights;
