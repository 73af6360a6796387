//! One past game: what the games share of reconstructions, explanations and the replay page.

pub(crate) mod explain;
pub(crate) mod reconstruct;
pub(crate) mod view;
