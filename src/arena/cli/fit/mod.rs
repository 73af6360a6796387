//! `pacarena fit`: new weights for a search bot.

mod args;
mod recipe;
mod start;

pub(super) use args::Args;

use crate::arena::base::{
    log, note, path_word, print, tell, FileKind, Game, KeptOutput, Outputs, Setup,
};
use crate::arena::cli::learning::{self, claim_weights, enter_rivals};
use crate::arena::cli::stale::warn_if_edited;
use crate::arena::lab::fit::{self, curve_page, curve_table, Fit, State, Subject};
use crate::arena::lab::matches::Entrant;
use crate::arena::lab::rounds::{read_state, Crew, Rounds, StateFile};
use crate::arena::run::interrupt::{self, Interrupted};
use crate::arena::run::{is_rust, BotSpec};
use crate::common::Shipped;
use anyhow::{bail, ensure, Context, Result};
use recipe::{command, recipe, recipe_of_merge};
use std::path::{Path, PathBuf};

pub(super) fn run(args: Args) -> Result<()> {
    if !args.merge.is_empty() || args.games == Some(0) {
        return write_without_games(&args);
    }
    // A fit that was given no state still must not be lost to a kill.
    let is_a_file = |path: &&PathBuf| path.is_file() || !path.exists();
    let spare = args.output.as_ref().filter(is_a_file).map(|path| spare_state(path));
    let path = args.state.clone().or(spare);
    claim(&args, args.game, path.as_deref(), &[])?;
    let mut file = path.as_deref().map(StateFile::open).transpose()?;
    let mut stored = file.as_mut().map(StateFile::load::<State>).transpose()?.flatten();
    let game = args.game.or(stored.as_ref().map(|state| state.terms.game));
    let subject = learning::subject(game.context("the --state is not there yet; name the game")?);
    if let Some((state, path)) = stored.as_mut().zip(path.as_deref()) {
        adopt(state, path, &subject)?;
    }
    let mut state = start::state(&args, &subject, stored.zip(path.as_deref()))?;
    let rivals =
        learning::rivals(subject.kit, subject.kit.bots(&args.rival)?, &state.terms.rivals)?;
    claim(&args, Some(subject.game), path.as_deref(), &rivals)?;
    let ending = learn(&args, &subject, &mut state, rivals, file.as_mut());
    match file {
        Some(file) if args.state.is_none() && (ending.is_ok() || state.games == 0) => file.remove(),
        Some(file) if ending.as_ref().is_err_and(|error| error.is::<Interrupted>()) => {
            note(&format!(
                "{} games are kept in {}; the same command goes on from there",
                state.games,
                path_word(file.path())
            ))
        }
        _ => {}
    }
    ending
}

fn spare_state(output: &Path) -> PathBuf {
    let mut path = output.as_os_str().to_owned();
    path.push(".state");
    path.into()
}

/// Fails unless all outputs can be written without a loss, as far as the game and rivals are known.
fn claim(args: &Args, game: Option<Game>, state: Option<&Path>, rivals: &[BotSpec]) -> Result<()> {
    let mut outputs =
        Outputs::sparing(rivals.iter().flat_map(BotSpec::files).chain(args.merge.clone()));
    if let Some(game) = game {
        claim_weights(&mut outputs, "--output", args.output.as_deref(), game)?;
    }
    outputs.claim("--state", state, FileKind::Resumed)?;
    outputs.claim("--html", args.html.as_deref(), FileKind::Page)
}

fn adopt(state: &mut State, path: &Path, subject: &Subject) -> Result<()> {
    let (game, name) = (state.terms.game, path.display());
    ensure!(
        game == subject.game,
        "{name} is from `fit {game}`, not `fit {}`; name another file",
        subject.game
    );
    state.migrate(subject);
    Ok(())
}

fn learn(
    args: &Args,
    subject: &Subject,
    state: &mut State,
    rivals: Vec<BotSpec>,
    mut file: Option<&mut StateFile>,
) -> Result<()> {
    let setup = Setup::new(subject.game, state.terms.league, 2, 0)?;
    let is_old = state.upgrade();
    let fingerprints = file.is_some().then_some(&mut state.terms.rival_fingerprints);
    let entrants = enter_rivals(subject.kit, &setup, rivals.clone(), fingerprints, is_old)?;
    let fit = Fit::new(subject, &state.terms, rivals, true)?;
    let mut crew = Crew::new(args.jobs.count(), args.hosts.connect(&setup, &fit.bots)?);
    announce(args, subject, state);
    let text = |state: &State| subject.text(&state.model, &recipe(state));
    let own = (state.learnt() > 0).then(|| text(state));
    let mut output = args.output.as_deref().map(|path| KeptOutput::new(path, own));
    let save = |state: &State, crew: &Crew| {
        entrants.iter().try_for_each(Entrant::check_unchanged)?;
        file.iter_mut().try_for_each(|file| file.save(state))?;
        if let Some(output) = output.as_mut().filter(|_| state.learnt() > 0) {
            output.write(text(state))?.iter().for_each(|line| crew.tell(line));
        }
        let page = || curve_page(&command(state), &fit.learner.yardsticks(), &state.curve);
        args.html.iter().try_for_each(|path| page()?.save(path))
    };
    interrupt::defer();
    let ending = fit.run(state, &mut crew, save);
    crew.leave();
    if ending.as_ref().is_err_and(|error| !error.is::<Interrupted>()) {
        return ending;
    }
    entrants.iter().filter_map(Entrant::blind_spot).for_each(|text| note(&text));
    if state.learnt() > 0 {
        let hours = state.worker_seconds / 3600.0;
        log(curve_table(&state.curve));
        tell(format_args!("learnt from {} games in {hours:.2} worker-hours", state.learnt()));
        if args.output.is_none() {
            print(text(state))?;
        }
    }
    ending
}

fn announce(args: &Args, subject: &Subject, state: &State) {
    warn_if_edited(subject.game);
    if args.output.as_ref().is_some_and(is_rust) {
        let shipped = Shipped::path_of(subject.game.name());
        note(&format!("weights are not Rust source; to ship them, copy the file to {shipped}"));
    }
    if state.is_finished() {
        let flag = if subject.has_long_rounds { "--rounds" } else { "--games" };
        note(&format!("the state has {} games already; give more {flag} to go on", state.games));
    } else {
        let (seed, next, share) = (state.terms.seed, state.games + 1, state.share());
        tell(format_args!("fitting with --seed {seed}, from game {} of {share}", next.min(share)));
    }
}

/// `--merge`, or `--games 0`.
fn write_without_games(args: &Args) -> Result<()> {
    let (Some(game), None) = (args.game, &args.state) else {
        bail!("--games 0 takes no --state; leave it out to write a state's weights")
    };
    claim(args, Some(game), None, &[])?;
    let subject = learning::subject(game);
    let text = if args.merge.is_empty() {
        let (model, mut notes) = start::first_model(args, &subject)?;
        if notes.is_empty() {
            notes.extend(args.from.iter().map(|path| format!("Carried over from {path}.")));
        }
        subject.text(&model, &notes)
    } else {
        merged(args, &subject)?
    };
    match &args.output {
        Some(path) => KeptOutput::new(path, None).write(text)?.iter().for_each(|line| note(line)),
        None => print(text)?,
    }
    Ok(())
}

fn merged(args: &Args, subject: &Subject) -> Result<String> {
    let load = |path: &PathBuf| {
        let mut state = read_state(path)?;
        adopt(&mut state, path, subject).map(|()| state)
    };
    let shards = args.merge.iter().map(load).collect::<Result<Vec<State>>>()?;
    let whole = fit::merge(&shards)
        .context("these are not the shards of one fit; name each shard's state once")?;
    if let Some(gap) = fit::lacking(&shards).filter(|_| !args.partial) {
        bail!("this is not the whole fit ({gap}); add the rest, or give --partial");
    }
    tell(format_args!("merged {} games from {} of the shards", whole.games, shards.len()));
    Ok(subject.text(&whole.model, &recipe_of_merge(&shards)))
}
