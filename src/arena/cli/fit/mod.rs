//! `pacarena fit`: new weights for a search bot.

mod args;
mod recipe;
mod subject;

pub(super) use args::Args;

use super::flags::random_series;
use super::stale::warn_if_edited;
use crate::arena::base::{
    log, note, print, tell, write_atomically, FileKind, Outputs, Setup, StateLock,
};
use crate::arena::games;
use crate::arena::lab::fit::{curve_page, curve_table, Fit, State, Terms};
use crate::arena::lab::matches::{play_checked, Entrant, Shard};
use crate::arena::run::interrupt::{self, Interrupted};
use crate::arena::run::{BotSpec, Kit, PlayOptions};
use anyhow::{bail, ensure, Context, Result};
use recipe::{command, recipe, recipe_of_merge};
use std::path::{Path, PathBuf};
use std::time::Duration;
use subject::Subject;

/// A turn's limit in the game that tries a rival out.
const TRIAL_TURN: Duration = Duration::from_secs(5);

pub(super) fn run(args: Args) -> Result<()> {
    let (kit, subject) = (games::kit(args.game), Subject::of(args.game));
    let rivals = kit.bots(&args.rival)?;
    let mut outputs =
        Outputs::sparing(rivals.iter().flat_map(BotSpec::files).chain(args.merge.clone()));
    outputs.claim("--output", args.output.as_deref(), FileKind::Weights(subject.mark))?;
    outputs.claim("--state", args.state.as_deref(), FileKind::Resumed)?;
    outputs.claim("--html", args.html.as_deref(), FileKind::Page)?;
    if !args.merge.is_empty() {
        return merge(&args, &subject);
    }
    let _lock = args.state.as_deref().map(StateLock::take).transpose()?;
    let stored =
        args.state.as_deref().map(|path| load(&args, &subject, path)).transpose()?.flatten();
    let stored_terms = stored.as_ref().map(|state| &state.terms);
    let (games, round) = subject::length(&args, stored_terms)?;
    let league = args.league.or(stored_terms.and_then(|terms| terms.league));
    let setup = Setup::new(args.game, league, 2, 0)?;
    if let Some(league @ ..=2) = setup.league {
        bail!("the bot of league {league} has no fitted weights; fit its parameters with `tune`");
    }
    let entrants = Entrant::all(&kit, &setup, rivals.clone(), args.state.is_some())?;
    let terms = Terms {
        game: args.game,
        league: setup.league,
        fresh: args.fresh || stored_terms.is_some_and(|terms| terms.fresh),
        seed: args.seed.or(stored_terms.map(|terms| terms.seed)).unwrap_or_else(random_series),
        work: args.work.or(stored_terms.map(|terms| terms.work)).unwrap_or(subject.default_work),
        round,
        set: args.set.clone().or(stored_terms.and_then(|terms| terms.set.clone())),
        rivals: args.rival.clone(),
        rival_fingerprints: entrants.iter().map(|rival| rival.fingerprint.clone()).collect(),
        shard: args.shard.unwrap_or(Shard::WHOLE),
    };
    let mut state = match stored.zip(args.state.as_deref()) {
        Some((state, path)) => resume(state, &terms, path)?,
        None => State::new(terms, &subject.weight_names, (subject.first_model)(args.fresh)),
    };
    try_out(&kit, &setup, &entrants)?;
    warn_if_edited(args.game);
    let learner = subject::learner(&state.terms, rivals)?;
    let source = |state: &State| (subject.source)(&state.model, &recipe(state));
    let save = |state: &State| {
        entrants.iter().try_for_each(Entrant::check_unchanged)?;
        args.state.iter().try_for_each(|path| state.save(path))?;
        args.output.iter().try_for_each(|path| write_atomically(path, source(state)))?;
        args.html.iter().try_for_each(|path| {
            curve_page(&command(state), &learner.yardsticks(), &state.curve)?.save(path)
        })
    };
    if state.games < state.terms.shard.share_of(games) {
        tell(format_args!(
            "fitting with --seed {}, from game {}",
            state.terms.seed,
            state.games + 1
        ));
    } else {
        let flag = if round.is_some() { "--rounds" } else { "--games" };
        note(&format!("the state has {} games already; give more {flag} to go on", state.games));
    }
    interrupt::defer();
    let ending = Fit { learner: &*learner, games, jobs: args.jobs.count() }.run(&mut state, save);
    if ending.as_ref().is_err_and(|error| !error.is::<Interrupted>()) {
        return ending;
    }
    entrants.iter().filter_map(Entrant::blind_spot).for_each(|text| note(&text));
    if state.games > 0 {
        let hours = state.worker_seconds / 3600.0;
        log(curve_table(&state.curve));
        tell(format_args!("learnt from {} games in {hours:.2} worker-hours", state.games));
        if args.output.is_none() {
            print(source(&state))?;
        }
    } else if ending.is_err() {
        note("the first round did not end, so nothing was saved");
    }
    ending
}

fn load(args: &Args, subject: &Subject, path: &Path) -> Result<Option<State>> {
    let Some(mut state) = State::load(path, &subject.weight_names)? else { return Ok(None) };
    let game = state.terms.game;
    ensure!(game == args.game, "{} is from `fit {game}`, so name another file", path.display());
    (subject.migrate)(&mut state.model);
    Ok(Some(state))
}

fn resume(state: State, terms: &Terms, path: &Path) -> Result<State> {
    state.terms.check(terms).with_context(|| {
        format!("{} holds another fit; repeat its command, or name a new --state", path.display())
    })?;
    Ok(state)
}

/// Nothing is to be learnt from a rival that never answers.
fn try_out(kit: &Kit, setup: &Setup, rivals: &[Entrant]) -> Result<()> {
    let greedy = Entrant::unmarked(kit.bot("greedy")?);
    let options = PlayOptions { turn_limit: Some(TRIAL_TURN), ..PlayOptions::default() };
    for rival in rivals {
        play_checked(kit, setup, &[rival, &greedy], 0, &options)?;
    }
    Ok(())
}

fn merge(args: &Args, subject: &Subject) -> Result<()> {
    let load = |path: &PathBuf| {
        load(args, subject, path)?
            .with_context(|| format!("{} is missing or empty", path.display()))
    };
    let shards = args.merge.iter().map(load).collect::<Result<Vec<_>>>()?;
    let whole = State::merge(&shards).context("these are not the shards of one fit")?;
    tell(format_args!("merged {} games from {} of the shards", whole.games, shards.len()));
    let text = (subject.source)(&whole.model, &recipe_of_merge(&shards));
    match &args.output {
        Some(path) => write_atomically(path, text),
        None => Ok(print(text)?),
    }
}
