//! What the views of both games' bots share. Never bundled.

/// A named part of a plan's score.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Term {
    /// A word or two for a column heading, such as `pellets`.
    pub name: &'static str,
    pub value: f32,
}
