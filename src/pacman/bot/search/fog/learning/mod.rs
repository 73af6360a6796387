//! The planner's side of `pacarena fit pacman`: it tries other strides than its best, and says how
//! each weight bore on the choice. A submission never reaches this.

mod explore;
mod likelihood;
mod slopes;

pub(crate) use explore::Experiment;
pub(crate) use likelihood::{Sighting, TrueStride};
#[cfg(test)]
pub(super) use slopes::Slopes;
