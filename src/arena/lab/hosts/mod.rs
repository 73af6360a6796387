//! Work on other machines, through GNU parallel. [`Hosts::round`] is to `--hosts` what
//! `in_parallel` is to `--jobs`.
//!
//! To spread a new kind of work, as `matches/remote.rs` does for a match:
//!
//! 1. Put all that its tasks share in a serialisable type, and implement [`Work`] for it. A bot goes
//!    there as the [`SentBot`] that [`Hosts::send_bot`] gives. What changes from round to round,
//!    such as weights being learnt, goes there as data.
//! 2. Add the type to the list in `cli/host.rs`, the hidden command that a host runs.
//! 3. Flatten `HostsFlag` into the command, connect once, and call [`Hosts::round`] for each round.
//!
//! Each product is handed back exactly once, in any order. A task may be done twice if a host fails,
//! so it must depend on nothing but itself and its `Work`. Logins cost a second or two a round, so a
//! round should hold half a minute of work.

mod chunks;
mod crew;
mod gnu_parallel;
mod logins;
mod messages;
mod parcel;
mod worker;

pub(crate) use crew::Hosts;
pub(crate) use messages::Work;
pub(crate) use parcel::SentBot;
pub(crate) use worker::{greet, Request};
