//! The state that a fit starts or goes on from.

use super::args::Args;
use crate::arena::base::Setup;
use crate::arena::cli::flags::random_series;
use crate::arena::cli::learning::{another_run, as_stored};
use crate::arena::lab::fit::{Model, State, Subject, Terms};
use crate::arena::lab::rounds::settle;
use anyhow::{anyhow, bail, ensure, Context, Result};
use serde_json::json;
use std::path::Path;

const DEFAULT_GAMES: u64 = 10_000;

/// With the notes of the file that it comes from.
pub(super) fn first_model(args: &Args, subject: &Subject) -> Result<(Model, Vec<String>)> {
    if args.fresh {
        Ok((subject.fresh_model(), Vec::new()))
    } else {
        subject.first_model(args.from.as_deref())
    }
}

pub(super) fn state(
    args: &Args,
    subject: &Subject,
    stored: Option<(State, &Path)>,
) -> Result<State> {
    let has_rounds = subject.has_long_rounds;
    ensure!(
        has_rounds || args.rounds.is_none(),
        "--rounds is for `fit tron`; give Pac-Man more --games"
    );
    if let Some(set) = &args.set {
        (subject.kit.parse_strategy)(&format!("search:{set}"))
            .map_err(|cause| anyhow!("--set: {cause}"))?;
    }
    let stored_terms = stored.as_ref().map(|(state, _)| &state.terms);
    let given = json!({
        "league": args.league, "fresh": args.fresh, "from": args.from, "seed": args.seed,
        "work": args.work, "round": args.games.filter(|_| has_rounds), "set": args.set,
        "rivals": as_stored(&args.rival, stored_terms.map(|terms| &terms.rivals[..])),
        "shard": args.shard, "batch": args.batch,
    });
    let round = has_rounds.then_some(DEFAULT_GAMES);
    let defaults =
        Terms { round, ..Terms::new(subject.game, random_series(), subject.default_work) };
    let terms = settle(stored_terms, given, defaults);
    let mut state = match stored {
        Some((state, path)) => {
            terms.map(|_| state).with_context(|| another_run(path, "--state"))?
        }
        None => {
            ensure!(
                args.shard.is_none() || args.seed.is_some(),
                "the shards of a fit must share a series; give each the same --seed"
            );
            State::new(subject, terms?, first_model(args, subject)?.0)
        }
    };
    if let Some(league @ ..=2) = Setup::new(subject.game, state.terms.league, 2, 0)?.league {
        bail!("the bot of league {league} has no fitted weights; use `train` or `tune` for it");
    }
    let asked = match state.terms.round {
        Some(round) => args.rounds.map(|rounds| round.saturating_mul(rounds.into())),
        None => args.games,
    };
    let stored_goal = Some(state.goal).filter(|&goal| goal > 0);
    state.goal = asked.or(stored_goal).or(state.terms.round).unwrap_or(DEFAULT_GAMES);
    Ok(state)
}
