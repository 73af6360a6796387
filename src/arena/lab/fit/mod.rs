//! A fit, apart from what is learnt: its steps, its validation games, its state and its shards.

mod ancestry;
mod carry_over;
mod curve;
mod learner;
mod merge;
mod model;
mod reference;
mod remote;
mod state;
mod steps;
mod subject;
mod terms;

pub(crate) use ancestry::{ancestry, made_before, made_by};
pub(crate) use carry_over::game_of_weights;
pub(crate) use curve::{curve_page, curve_table, score_text};
pub(crate) use learner::{decode, encode, Learner, NewLearner, Yardstick};
pub(crate) use merge::{lacking, merge};
pub(crate) use model::Model;
pub(crate) use reference::build_reference;
pub(crate) use remote::FitWork;
pub(crate) use state::State;
pub(crate) use steps::Fit;
pub(crate) use subject::Subject;
pub(crate) use terms::{Terms, MAX_BATCH};
