//! The user's ranked bot: replacing it, and how it fares.

use super::api::Api;
use super::problem::with_doubt;
use super::puzzle::{Puzzle, PUZZLE};
use super::say;
use crate::arena::base::print;
use anyhow::{ensure, Context, Result};
use serde::Deserialize;
use std::io;

#[derive(Deserialize)]
struct Submitted {
    submission_id: u64,
}

#[derive(Deserialize)]
struct Progress {
    submission_id: Option<u64>,
    #[serde(default)]
    in_progress: bool,
    percentage: Option<f64>,
    score: Option<f64>,
    rank: Option<u64>,
    total: Option<u64>,
    league: Option<String>,
    league_rank: Option<u64>,
    league_total: Option<u64>,
    league_boss: Option<Boss>,
    eligible_for_promotion: Option<bool>,
    next_promotion_in_seconds: Option<f64>,
}

#[derive(Deserialize)]
struct Boss {
    name: Option<String>,
    rank: Option<u64>,
    score: Option<f64>,
}

pub(crate) fn submit(api: &Api, code: &str, is_confirmed: bool) -> Result<()> {
    let body = Puzzle::open(api)?.body(code)?;
    ensure!(is_confirmed || confirm()?, "nothing was submitted; answer yes, or give --yes");
    let doubt = "the submission may have arrived, and was not sent again: see `pacarena online status`";
    let sent: Submitted =
        api.post(&format!("{PUZZLE}/submissions"), &body).map_err(|error| with_doubt(error, doubt))?;
    Ok(say(format!("Submitted as {}. `pacarena online status` follows its ranking games.", sent.submission_id))?)
}

fn confirm() -> Result<bool> {
    print("This replaces your ranked bot, and its rank is earned anew. Submit? [y/N] ")?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).context("cannot read the answer")?;
    if !answer.ends_with('\n') {
        print("\n")?;
    }
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}

pub(crate) fn status(api: &Api) -> Result<()> {
    let progress: Progress = api.get(&format!("{PUZZLE}/progress"))?;
    if progress.submission_id.is_none() && progress.rank.is_none() && !progress.in_progress {
        say("You have no ranked bot yet; `pacarena online submit` sends one.")?;
    }
    for (label, value) in progress.rows() {
        value.map_or(Ok(()), |value| say(format!("{label:<14}{value}")))?;
    }
    Ok(())
}

impl Progress {
    fn rows(&self) -> [(&str, Option<String>); 6] {
        let state = if self.in_progress { "still being played" } else { "finished" };
        let promotion = match (self.eligible_for_promotion, self.next_promotion_in_seconds) {
            (Some(true), Some(seconds)) => Some(format!("eligible, in {} min", (seconds / 60.0).ceil())),
            (eligible, _) => eligible.map(|eligible| if eligible { "eligible" } else { "not eligible yet" }.to_owned()),
        };
        let boss = self
            .league_boss
            .as_ref()
            .and_then(|boss| list([boss.name.clone(), place(boss.rank, None), score(boss.score)]));
        [
            ("submission", self.submission_id.map(|id| id.to_string())),
            ("ranking games", list([self.percentage.map(|part| format!("{part}%")), self.rank.map(|_| state.into())])),
            ("overall", place(self.rank, self.total)),
            ("league", list([self.league.clone(), place(self.league_rank, self.league_total), score(self.score)])),
            ("boss", boss),
            ("promotion", promotion),
        ]
    }
}

fn place(rank: Option<u64>, total: Option<u64>) -> Option<String> {
    Some(format!("rank {}{}", rank?, total.map(|total| format!(" of {total}")).unwrap_or_default()))
}

fn score(score: Option<f64>) -> Option<String> {
    score.map(|score| format!("score {score:.2}"))
}

fn list<const N: usize>(parts: [Option<String>; N]) -> Option<String> {
    parts.into_iter().flatten().reduce(|list, part| list + ", " + &part)
}
