//! Many games: matches, their results and statistics, tuning and fitting.

pub(crate) mod fit;
pub(crate) mod matches;
pub(crate) mod page;
pub(crate) mod results;
pub(crate) mod stats;
pub(crate) mod tune;
