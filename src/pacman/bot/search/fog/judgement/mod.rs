//! Learnt judgement: the planner's prices, by the features of a cell, a stride or a meeting, and by
//! the state of the game. `pacarena train pacman` learns the weights.

mod cells;
mod heads;
mod model;
mod strides;

pub(crate) use cells::CellFeatures;
pub(crate) use heads::*;
pub(crate) use model::{
    Context, Judgement, Weights, CONTEXTS, PRICE_WEIGHTS, SHIPPED, WEIGHT_UNIT,
};
pub(crate) use strides::{stride_features, StrideFeatures};
