//! The user's rank and league, and what the next promotion takes.

use super::api::Api;
use super::battle_list::Battle;
use super::console::say;
use super::leagues::{moment, Moment};
use super::problem::unless_refused;
use super::standing::Standing;
use super::submission::Submission;
use crate::arena::lab::results::Finish;
use anyhow::Result;

pub(crate) fn status(api: &Api) -> Result<()> {
    let standing = Standing::fetch(api)?;
    let stopped_by = match standing.league_history.last_change() {
        Some(change) if is_stopped(api, &standing, moment(&change.entered_at))? => {
            Some(&change.league)
        }
        _ => None,
    };
    if let Some(league) = stopped_by {
        say(format!(
            "Your promotion to {league} brought new rules and stopped your submission. \
             It must be sent again: `pacarena online submit`."
        ))?;
    } else if standing.submission_id.is_none() && standing.rank.is_none() && !standing.in_progress {
        say("You have no ranked bot yet; `pacarena online submit` sends one.")?;
    }
    let promotion = if stopped_by.is_some() { None } else { promotion(api, &standing)? };
    for (label, value) in rows(&standing).into_iter().chain([("promotion", promotion)]) {
        value.map_or(Ok(()), |value| say(format!("{label:<14}{value}")))?;
    }
    Ok(())
}

/// Whether the last submission is older than a change of rules. The site has no flag for that.
fn is_stopped(api: &Api, standing: &Standing, change: Option<Moment>) -> Result<bool> {
    if standing.submission_id.is_none() && standing.rank.is_none() {
        return Ok(!standing.in_progress);
    }
    let listed = unless_refused(Submission::all(api))?;
    let times = listed.iter().flatten().map(|submission| moment(&submission.submitted_at));
    let last_sign_of_life = match times.max().flatten() {
        None if !standing.in_progress => {
            battles(api)?.iter().flatten().filter_map(Battle::end).max()
        }
        submitted => submitted,
    };
    Ok(match last_sign_of_life.zip(change) {
        Some((last, change)) => last < change,
        None => !standing.in_progress && standing.league_rank.is_none() && standing.rank.is_none(),
    })
}

fn battles(api: &Api) -> Result<Option<Vec<Battle>>> {
    unless_refused(Battle::all(api, None))
}

fn promotion(api: &Api, standing: &Standing) -> Result<Option<String>> {
    if standing.eligible_for_promotion == Some(true) {
        let wait = standing
            .next_promotion_in_seconds
            .map(|seconds| format!("in {} min", (seconds / 60.0).ceil()));
        return Ok(list([Some("eligible".into()), wait]));
    }
    Ok(match (standing.promotion_mode.as_deref(), &standing.next_league_opens_at) {
        (Some("boss_battles"), _) => Some(boss_battles(api, standing)?),
        (Some("rank_above_boss"), _) => Some(
            "not eligible yet: after all ranking games, your score must reach the boss's".into(),
        ),
        (None, Some(time)) => Some(format!("none until the next league opens, at {time}")),
        (None, None) if standing.league.is_some() && standing.league_boss.is_none() => {
            Some("none: this league has no boss".into())
        }
        _ => standing.eligible_for_promotion.map(|_| "not eligible yet".into()),
    })
}

fn boss_battles(api: &Api, standing: &Standing) -> Result<String> {
    let entered = standing.league_history.last_entry();
    let is_win = |battle: &&Battle| {
        battle.finish() == Some(Finish::Win)
            && battle.end().zip(entered).is_none_or(|(end, entered)| end >= entered)
    };
    let wins = battles(api)?
        .map(|battles| format!(", and you have {}", battles.iter().filter(is_win).count()));
    let needed =
        standing.boss_battle_wins_required.map(|wins| format!("{wins} ")).unwrap_or_default();
    let is_over = standing.submission_id.is_some() && !standing.in_progress;
    let advice = if is_over { "; only a new submission plays new battles" } else { "" };
    let wins = wins.unwrap_or_default();
    Ok(format!(
        "not eligible yet: it takes {needed}wins against the boss, whatever the rank{wins}{advice}"
    ))
}

fn rows(standing: &Standing) -> [(&'static str, Option<String>); 5] {
    let state = if standing.in_progress { "still being played" } else { "finished" };
    let percentage = standing.percentage.map(|part| format!("{part}%"));
    let league_place = place(standing.league_rank, standing.league_total);
    let boss = standing.league_boss.as_ref();
    [
        ("submission", standing.submission_id.map(|id| id.to_string())),
        ("ranking games", list([percentage, standing.rank.map(|_| state.into())])),
        ("overall", place(standing.rank, standing.total)),
        ("league", list([standing.league.clone(), league_place, score(standing.score)])),
        (
            "boss",
            boss.and_then(|boss| {
                list([boss.name.clone(), place(boss.rank, None), score(boss.score)])
            }),
        ),
    ]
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
