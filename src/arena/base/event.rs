//! Something worth telling about a turn.

/// One line for a replay or an explanation.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Event {
    pub text: String,
    /// Whom it befell.
    pub player: usize,
    /// Whether it is a death or a fault.
    pub grave: bool,
}
