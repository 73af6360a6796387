//! A fit, apart from what is learnt: its rounds, its games held back, its state and its shards.

mod curve;
mod learner;
mod reference;
mod rounds;
mod state;

pub(crate) use curve::{curve_page, curve_table};
pub(crate) use learner::{Learner, Model};
pub(crate) use reference::build_reference;
pub(crate) use rounds::Fit;
pub(crate) use state::{State, Terms};
