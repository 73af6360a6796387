//! Replaces the user's ranked bot.

use super::api::Api;
use super::console::{confirm, say};
use super::problem::with_doubt;
use super::puzzle::{Entry, Puzzle, PUZZLE};
use anyhow::{ensure, Result};
use serde::Deserialize;

#[derive(Deserialize)]
struct Submitted {
    submission_id: u64,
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
