//! Which of a bot's parameters are worth tuning under some rules.

use super::subject::Subject;
use crate::arena::base::Setup;
use crate::arena::lab::matches::{sample_answers, Progress};
use crate::arena::lab::workers::in_parallel;
use crate::common::{Budget, Parameter};
use anyhow::Result;
use std::ops::ControlFlow;

/// How many games may show that a parameter has an effect.
const PROBES: i64 = 3;
/// The most work in a turn of those.
const WORK: u64 = 200;

/// Whether a parameter is declared for this league. Every one is for none.
pub(crate) fn counts_in(parameter: &Parameter, league: Option<u8>) -> bool {
    parameter.leagues.is_empty() || league.is_none_or(|league| parameter.leagues.contains(&league))
}

/// The parameters that change a few sample games. Any other would only drift, and do harm where it
/// counts. A bot that takes no budget of work may not repeat its games, so all of its own count.
pub(crate) fn effective(subject: &Subject, setup: &Setup, jobs: usize) -> Result<Vec<Parameter>> {
    let mut of_league =
        Vec::from_iter(subject.declared().iter().filter(|it| counts_in(it, setup.league)).copied());
    let start = subject.starting()?.bot;
    if !start.takes_settings() {
        return Ok(of_league);
    }
    let work = if let Some(Budget::Work(work)) = start.budget() { work.min(WORK) } else { WORK };
    let probed = Subject::described(subject.kit, subject.kit.with_setting(&start, "work", work)?)?;
    let answers = |seed, parameters: &[Parameter], values: &[f32]| {
        let bot = probed.candidate(parameters, values)?.bot;
        sample_answers(&subject.kit, &Setup { seed, ..*setup }, &bot)
    };
    let mut idle = of_league.clone();
    for seed in 0..PROBES {
        let usual = answers(seed, &[], &[])?;
        let probe = |parameter: Parameter| {
            let is_low = parameter.default < parameter.min.midpoint(parameter.max);
            let far_end = if is_low { parameter.max } else { parameter.min };
            Ok((parameter, answers(seed, &[parameter], &[far_end])? == usual))
        };
        let mut progress = Progress::new(0, idle.len() as u64);
        in_parallel(jobs, std::mem::take(&mut idle).into_iter(), probe, |(parameter, is_idle)| {
            progress.advance(1, || {
                format!("finding the parameters with an effect, round {} of {PROBES}", seed + 1)
            });
            idle.extend(is_idle.then_some(parameter));
            Ok(ControlFlow::Continue(()))
        })?;
    }
    of_league.retain(|parameter| !idle.contains(parameter));
    Ok(of_league)
}
