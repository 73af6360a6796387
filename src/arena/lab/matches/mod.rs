//! Many games between the same bots.

mod entrant;
mod fingerprint;
mod ledger;
mod outlook;
mod plan;
mod progress;
mod remote;
mod schedule;
mod screening;
mod seating;
mod seeds;
mod seeds_file;
mod typed;

pub(crate) use entrant::Entrant;
pub(crate) use fingerprint::sample_answers;
pub(crate) use ledger::Ledger;
pub(crate) use plan::Match;
pub(crate) use progress::Progress;
pub(crate) use remote::MatchWork;
pub(crate) use schedule::{Schedule, Shard};
pub(crate) use screening::{screen, Samples};
pub(crate) use seating::play_checked;
pub(crate) use seeds::{seed_in_series, Seeds};
pub(crate) use seeds_file::read_seeds;
pub(crate) use typed::Typed;
