//! The way to CodinGame: the one-file submission, and the client of the site's API.

pub(crate) mod bundle;
#[cfg(feature = "online")]
pub(crate) mod online;
