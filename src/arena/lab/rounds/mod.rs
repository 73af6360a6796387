//! What `fit`, `tune` and `train` share: one loop of short steps, the state that is saved between
//! them, the terms that a resumed run keeps, and the crew that plays the games.

mod crew;
mod journal;
mod state_file;
mod tables;
mod terms;
mod versions;

pub(crate) use crew::{Crew, TimeIsUp};
pub(crate) use journal::Product;
pub(crate) use state_file::{read_state, StateFile, Stored};
pub(crate) use tables::{Table, TablesWork};
pub(crate) use terms::{differs, settle};
pub(crate) use versions::bind;

use crate::arena::run::interrupt;
use anyhow::Result;

/// A long run, cut into steps of about half a minute at most.
pub(crate) trait Rounds {
    type State;

    /// Takes one step, or returns false if none is left. The end is the same on any crew and after
    /// any pauses, and a step that fails leaves a state from which the run can go on.
    fn advance(&self, state: &mut Self::State, crew: &mut Crew) -> Result<bool>;

    /// Takes all steps. `save` is given the state at the start and after each, so a kill costs one
    /// at most.
    fn run(
        &self,
        state: &mut Self::State,
        crew: &mut Crew,
        mut save: impl FnMut(&Self::State, &Crew) -> Result<()>,
    ) -> Result<()> {
        save(state, crew)?;
        loop {
            interrupt::check()?;
            match self.advance(state, crew) {
                Ok(false) => return Ok(()),
                step => save(state, crew).and(step)?,
            };
        }
    }
}
