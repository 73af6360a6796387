//! Why a Tron game turned.

mod history;
mod playouts;

pub(crate) use history::History;
pub(crate) use playouts::Playouts;
