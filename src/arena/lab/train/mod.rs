//! Training: round after round, a candidate learns by a fit and by tuning, and then has its trial
//! against the champion and the pool.

mod account;
mod gate;
mod recipe;
mod state;
mod terms;
mod training;
mod trial;

pub(crate) use account::Account;
pub(crate) use state::State;
pub(crate) use terms::Terms;
pub(crate) use training::Training;
