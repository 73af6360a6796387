//! Many games: matches and ladders, their results, statistics and plots, tuning and fitting.

pub(crate) mod difference;
pub(crate) mod fit;
pub(crate) mod hosts;
pub(crate) mod ladder;
pub(crate) mod matches;
pub(crate) mod page;
pub(crate) mod report;
pub(crate) mod results;
pub(crate) mod rounds;
pub(crate) mod stats;
pub(crate) mod train;
pub(crate) mod tune;
pub(crate) mod workers;
