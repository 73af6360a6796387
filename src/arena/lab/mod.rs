//! Many games: matches, their results and statistics, and tuning.

pub(crate) mod matches;
pub(crate) mod page;
pub(crate) mod results;
pub(crate) mod stats;
pub(crate) mod tune;
