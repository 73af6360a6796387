//! Drops what `main` cannot reach.

mod macros;
mod parts;
mod reach;
mod scopes;
mod strategies;
mod trim;

pub(super) use strategies::keep_only;
pub(super) use trim::without_unreached;
