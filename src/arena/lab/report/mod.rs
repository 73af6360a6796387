//! Results files merged, broken down to show where a weakness lies, and compared.

mod breakdown;
mod comparison;
mod merge;
mod page;

pub(crate) use merge::Report;
