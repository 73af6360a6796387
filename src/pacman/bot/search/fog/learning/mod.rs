//! The planner's side of `pacarena fit pacman`: it tries other strides than its best, and says how
//! each weight bore on the choice. A submission never reaches this.

mod explore;
mod likelihood;
pub(super) mod slopes;

pub(crate) use explore::Experiment;
pub(crate) use likelihood::{Sighting, TrueStride};
