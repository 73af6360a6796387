//! The two ways in which a request fails: the server refuses it, or no usable answer comes.

use crate::arena::base::excerpt;
use serde::Deserialize;
use std::fmt;

/// How much of one of the server's sentences is shown, in characters.
const SHOWN: usize = 500;

/// A refusal: an RFC 9457 problem, with the members that particular ones add.
#[derive(Debug, Default, Deserialize)]
pub(super) struct Problem {
    #[serde(skip)]
    pub status: u16,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub title: Option<String>,
    pub detail: Option<String>,
    pub hint: Option<String>,
    pub code: Option<String>,
    pub retry_after_seconds: Option<f64>,
    pub test_game_id: Option<u64>,
    /// OAuth's name for the problem.
    pub error: Option<String>,
    pub error_description: Option<String>,
    pub interval: Option<f64>,
}

impl Problem {
    /// The refusal behind an error, if it was one.
    pub fn of(error: &anyhow::Error) -> Option<&Problem> {
        error.downcast_ref()
    }

    /// Whether the server, or a gateway before it, failed for now.
    pub fn may_pass(&self) -> bool {
        matches!(self.status, 500 | 502..=504)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.status == 401 {
            return write!(out, "the token is missing, expired or revoked (401); log in with `pacarena online login`");
        }
        write!(out, "the server answered {}", self.status)?;
        if let Some(cause) = [&self.detail, &self.error_description, &self.title, &self.error]
            .into_iter()
            .flatten()
            .next()
        {
            write!(out, ": {}", excerpt(cause, SHOWN))?;
        }
        self.hint.iter().try_for_each(|hint| write!(out, " Hint: {}", excerpt(hint, SHOWN)))
    }
}

impl std::error::Error for Problem {}

/// The request cannot have arrived.
#[derive(Debug)]
pub(super) struct Unreachable(pub String);

impl fmt::Display for Unreachable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Unreachable {}

/// For a request that changes something: unless it plainly had no effect, the error says that it
/// may have had one.
pub(super) fn with_doubt(error: anyhow::Error, doubt: &str) -> anyhow::Error {
    if error.is::<Unreachable>() || Problem::of(&error).is_some_and(|problem| problem.status < 500)
    {
        error
    } else {
        anyhow::anyhow!("{error:#}; {doubt}")
    }
}

/// For what a command can do without: a plain refusal, as of a hidden leaderboard, gives `None`.
pub(super) fn unless_refused<T>(answer: anyhow::Result<T>) -> anyhow::Result<Option<T>> {
    match answer {
        Err(error)
            if Problem::of(&error)
                .is_some_and(|it| matches!(it.status, 400 | 403 | 404 | 409 | 422)) =>
        {
            Ok(None)
        }
        other => other.map(Some),
    }
}
