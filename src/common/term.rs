//! What the plans of both games' bots share.

/// A named part of a plan's score.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Term {
    /// A word or two for a column heading, such as `pellets`.
    pub name: String,
    pub value: f32,
}

impl Term {
    pub fn new(name: &str, value: f32) -> Term {
        Term { name: name.into(), value }
    }
}
