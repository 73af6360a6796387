//! Replacing the user's ranked bot, and the list of past ones.

use super::api::Api;
use super::console::{confirm, say};
use super::problem::with_doubt;
use super::puzzle::{Entry, Puzzle, PUZZLE};
use crate::arena::base::{print, Table};
use anyhow::{ensure, Result};
use serde::Deserialize;

#[derive(Deserialize)]
struct Submitted {
    submission_id: u64,
}

#[derive(Deserialize)]
struct Submissions {
    #[serde(default)]
    submissions: Vec<Submission>,
}

#[derive(Deserialize)]
pub(super) struct Submission {
    submission_id: Option<u64>,
    pub submitted_at: Option<String>,
    #[serde(default)]
    current: bool,
}

impl Submission {
    /// Newest first.
    pub fn all(api: &Api) -> Result<Vec<Submission>> {
        Ok(api.get::<Submissions>(&format!("{PUZZLE}/submissions"))?.submissions)
    }
}

pub(crate) fn list_submissions(api: &Api) -> Result<()> {
    let submissions = Submission::all(api)?;
    if submissions.is_empty() {
        return Ok(say("You have no submissions yet; `pacarena online submit` sends one.")?);
    }
    let mut table = Table::new(&["submission", "sent", "state"]);
    for Submission { submission_id, submitted_at, current } in submissions {
        let id = submission_id.map(|id| id.to_string()).unwrap_or_default();
        let state = if current { "current" } else { "past" };
        table.row([id, submitted_at.unwrap_or_default(), state.into()]);
    }
    Ok(print(table)?)
}

pub(crate) fn submit(api: &Api, entry: &Entry, is_confirmed: bool) -> Result<()> {
    let body = Puzzle::open(api)?.body(entry)?;
    let question = "This replaces your ranked bot, and its rank is earned anew. Submit?";
    ensure!(is_confirmed || confirm(question)?, "nothing was submitted; answer yes, or give --yes");
    let doubt =
        "the submission may have arrived, and was not sent again: see `pacarena online status`";
    let sent: Submitted = api
        .post(&format!("{PUZZLE}/submissions"), &body)
        .map_err(|error| with_doubt(error, doubt))?;
    Ok(say(format!(
        "Submitted as {}. `pacarena online status` follows its ranking games.",
        sent.submission_id
    ))?)
}
