//! `pacarena fit pacman`.

use super::super::flags::random_series;
use super::super::stale::warn_if_edited;
use super::args::Args;
use crate::arena::base::{note, print, write_atomically, FileKind, Outputs, Setup, StateLock};
use crate::arena::games::{self, pacman::fit::*};
use crate::arena::lab::fit::{curve_page, curve_table, Fit, Learner, State, Terms};
use crate::arena::lab::matches::{play_checked, Entrant, Shard};
use crate::arena::lab::results::Fingerprint;
use crate::arena::run::interrupt::{self, Interrupted};
use crate::arena::run::{BotSpec, PlayOptions};
use anyhow::{ensure, Context, Result};
use std::time::Duration;

/// The route search then costs about a third of a game. Less would save little, and teach a worse
/// bot.
const DEFAULT_WORK: u64 = 50;
/// A turn's limit in the game that tries a rival out.
const TRIAL_TURN: Duration = Duration::from_secs(5);

pub(super) fn run(args: Args) -> Result<()> {
    ensure!(args.rounds.is_none(), "--rounds is for `fit tron`; give Pac-Man more --games");
    let kit = games::kit(args.game);
    let rivals = kit.bots(&args.rival)?;
    let mut outputs =
        Outputs::sparing(rivals.iter().flat_map(BotSpec::files).chain(args.merge.clone()));
    outputs.claim("--output", args.output.as_deref(), FileKind::Weights("`pacarena fit pacman"))?;
    outputs.claim("--state", args.state.as_deref(), FileKind::Resumed)?;
    outputs.claim("--html", args.html.as_deref(), FileKind::Page)?;
    if !args.merge.is_empty() {
        return merge(&args);
    }
    let _lock = args.state.as_deref().map(StateLock::take).transpose()?;
    let stored =
        args.state.as_deref().map(|path| State::load(path, &weight_names())).transpose()?.flatten();
    let setup = Setup::new(
        args.game,
        args.league.or(stored.as_ref().and_then(|state| state.terms.league)),
        2,
        0,
    )?;
    let league = setup.league.unwrap_or(args.game.leagues());
    ensure!(
        league >= 3,
        "the bot of league {league} has no fitted weights; fit its parameters with `tune`"
    );
    let entrants = Entrant::all(&kit, &setup, rivals.clone(), args.state.is_some())?;
    let mut state = open_state(
        &args,
        stored,
        league,
        entrants.iter().map(|rival| rival.fingerprint.clone()).collect(),
    )?;
    let greedy = Entrant::unmarked(kit.bot("greedy")?);
    for rival in &entrants {
        // Nothing is to be learnt from one that never answers.
        let options = PlayOptions { turn_limit: Some(TRIAL_TURN), ..PlayOptions::default() };
        play_checked(&kit, &setup, &[rival, &greedy], 0, &options)?;
    }
    warn_if_edited(args.game);
    let learner = PacmanLearner::new(league, state.terms.work, rivals.clone())?;
    let save = |state: &State| {
        entrants.iter().try_for_each(Entrant::check_unchanged)?;
        args.state.iter().try_for_each(|path| state.save(path))?;
        args.output
            .iter()
            .try_for_each(|path| write_atomically(path, source(&state.model, &recipe(state))))?;
        args.html.iter().try_for_each(|path| {
            curve_page(&command(state), &learner.yardsticks(), &state.curve)?.save(path)
        })
    };
    eprintln!("fitting with --seed {}, from game {}", state.terms.seed, state.games + 1);
    interrupt::defer();
    let ending =
        Fit { learner: &learner, games: args.games, jobs: args.jobs.count() }.run(&mut state, save);
    if ending.as_ref().is_err_and(|error| !error.is::<Interrupted>()) {
        return ending;
    }
    if ending.is_ok() {
        // A fit that had no games left to play has not written its files yet.
        save(&state)?;
    }
    entrants.iter().filter_map(Entrant::blind_spot).for_each(|text| note(&text));
    if state.games > 0 {
        eprint!("{}", curve_table(&state.curve));
        eprintln!(
            "learnt from {} games in {:.2} worker-hours",
            state.games,
            state.worker_seconds / 3600.0
        );
        if args.output.is_none() {
            print(source(&state.model, &recipe(&state)))?;
        }
    }
    ending
}

fn open_state(
    args: &Args,
    stored: Option<State>,
    league: u8,
    rival_fingerprints: Vec<Fingerprint>,
) -> Result<State> {
    let stored_terms = stored.as_ref().map(|state| &state.terms);
    let terms = Terms {
        game: args.game,
        league: Some(league),
        fresh: args.fresh || stored_terms.is_some_and(|terms| terms.fresh),
        seed: args.seed.or(stored_terms.map(|terms| terms.seed)).unwrap_or_else(random_series),
        work: args.work.or(stored_terms.map(|terms| terms.work)).unwrap_or(DEFAULT_WORK),
        rivals: args.rival.clone(),
        rival_fingerprints,
        shard: args.shard.unwrap_or(Shard::WHOLE),
    };
    let Some((state, path)) = stored.zip(args.state.as_deref()) else {
        return Ok(State::new(terms, &weight_names(), first_model(args.fresh)));
    };
    let advice = || {
        format!("{} holds another fit; repeat its command, or name a new --state", path.display())
    };
    state.terms.check(&terms).with_context(advice)?;
    Ok(state)
}

fn merge(args: &Args) -> Result<()> {
    let names = weight_names();
    let load = |path: &std::path::PathBuf| {
        State::load(path, &names)?
            .with_context(|| format!("{} is missing or empty", path.display()))
    };
    let shards = args.merge.iter().map(load).collect::<Result<Vec<_>>>()?;
    let whole = State::merge(&shards).context("these are not the shards of one fit")?;
    let mut lines =
        vec!["Made by `pacarena fit pacman --merge` from the states of these commands.".to_owned()];
    lines.extend(shards.iter().map(|shard| format!("`{}`", command(shard))));
    let text = source(&whole.model, &lines);
    match &args.output {
        Some(path) => write_atomically(path, text),
        None => Ok(print(text)?),
    }
}

/// How the weights were made, a sentence a line.
fn recipe(state: &State) -> Vec<String> {
    let mut lines = vec![format!("Made by `{}`.", command(state))];
    for games in &state.stops {
        lines.push(format!(
            "It first ran to {games} games, which cut a round short, and went on by `--state`."
        ));
    }
    if !state.terms.fresh {
        let before = state.model.experience - state.games;
        lines.push(format!(
            "It went on from the weights before these, which had learnt from {before} games."
        ));
    }
    lines
}

/// The command that gives this state.
fn command(State { terms, games, .. }: &State) -> String {
    let mut text = format!("pacarena fit pacman{}", if terms.fresh { " --fresh" } else { "" });
    text.extend(terms.league.map(|league| format!(" --league {league}")));
    let total = games.checked_sub(1).map_or(0, |last| terms.shard.place(last) + 1);
    text += &format!(" --games {total} --work {} --seed {}", terms.work, terms.seed);
    text.extend(terms.rivals.iter().map(|rival| format!(" --rival {}", shell_words::quote(rival))));
    text.extend((terms.shard != Shard::WHOLE).then(|| format!(" --shard {}", terms.shard)));
    text
}
