//! Joining the shards of one fit.

use super::state::State;
use crate::arena::lab::rounds::settle;
use anyhow::{ensure, Context, Result};
use serde_json::json;

/// How many missing shards a message names.
const NAMED: usize = 5;

/// Each weight is the mean of the shards', by their games.
pub(crate) fn merge(shards: &[State]) -> Result<State> {
    let first = shards.first().context("there is no state to merge")?;
    let (mut whole, games) = (first.clone(), shards.iter().map(State::learnt).sum());
    ensure!(games > 0, "none of them has learnt from a game");
    (whole.games, whole.waiting) = (games, 0);
    whole.model.experience = first.model.experience - first.learnt() + games;
    whole.model.weights.fill(0.0);
    for (index, shard) in shards.iter().enumerate() {
        let mut terms = [first, shard].map(|state| json!(state.terms));
        for terms in &mut terms {
            (terms["shard"], terms["rival_fingerprints"]) = Default::default();
        }
        // Each way round, since a term may be on one side alone.
        settle(Some(&terms[0]), terms[1].clone(), json!({}))?;
        settle(Some(&terms[1]), terms[0].clone(), json!({}))?;
        let mut rivals = first.terms.rival_fingerprints.iter().zip(&shard.terms.rival_fingerprints);
        ensure!(rivals.all(|(one, other)| one.agrees_with(other)), "a --rival differs among them");
        ensure!(
            shard.model.earlier[0] == first.model.earlier[0],
            "they started from different weights"
        );
        let is_new =
            shards[..index].iter().all(|other| other.terms.shard.is_beside(shard.terms.shard));
        ensure!(is_new, "two of them have played the same games");
        for (mean, weight) in whole.model.weights.iter_mut().zip(&shard.model.weights) {
            *mean += weight * (shard.learnt() as f32 / games as f32);
        }
    }
    Ok(whole)
}

/// What the shards of one fit lack to be all of it, if anything.
pub(crate) fn lacking(shards: &[State]) -> Option<String> {
    let shard = shards.first()?.terms.shard;
    let count = shard.place(1) - shard.place(0);
    let is_missing = |&place: &u64| shards.iter().all(|it| it.terms.shard.place(0) != place);
    let missing = (0..count).filter(is_missing).map(|place| format!("{}/{count}", place + 1));
    let missing = Vec::from_iter(missing.take(NAMED)).join(", ");
    if !missing.is_empty() {
        let number = count - shards.len() as u64;
        let more = if number > NAMED as u64 { ", ..." } else { "" };
        return Some(format!("{number} of {count} shards missing: {missing}{more}"));
    }
    let unfinished = shards.iter().find(|shard| !shard.is_finished())?;
    let (shard, learnt, share) = (unfinished.terms.shard, unfinished.learnt(), unfinished.share());
    Some(format!("shard {shard} has learnt from only {learnt} of its {share} games"))
}
