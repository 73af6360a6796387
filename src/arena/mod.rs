//! The local arena behind `pacarena`, in layers. Each imports only those that come after it here:
//! `cli`, `submit`, `games`, `study`, `lab`, `run`, `base`.

// These macros panic on a closed pipe; `base` has what to call instead.
#![cfg_attr(not(test), warn(clippy::print_stdout, clippy::print_stderr))]

mod base;
mod cli;
mod games;
mod lab;
#[doc(hidden)]
pub mod measure;
mod run;
mod study;
mod submit;

pub use cli::main;

/// The fog planner's tests play under the true referee.
#[cfg(test)]
pub(crate) use {
    base::Referee,
    games::pacman::{tests::rough_answer, PacmanReferee},
};
