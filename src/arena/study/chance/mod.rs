//! Each player's chance of first place in a position: the model, its fit, and how good it is.

mod fit;
mod grade;
mod model;
mod source;

pub(crate) use fit::Examples;
pub(crate) use grade::Grade;
pub(crate) use model::{ChanceModel, Position};
pub(crate) use source::source;
