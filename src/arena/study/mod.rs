//! One past game: what the games share of reviews, what-ifs, explanations and the replay page.

pub(crate) mod chance;
pub(crate) mod explain;
pub(crate) mod reconstruct;
pub(crate) mod review;
pub(crate) mod seat;
mod verdict;
pub(crate) mod view;
pub(crate) mod whatif;
