//! Tries a bundle as the arena will, with bare rustc and no crates, and holds it to the readable
//! form.

use super::form::{Bundle, Form};
use super::program::{Program, Recipe};
use super::read::OwnBot;
use super::trace::{Trace, FILE_NAME};
use crate::arena::base::{excerpt, Setup};
use crate::arena::games;
use crate::arena::run::{self, BotSpec, Outcome, PlayOptions, Runner};
use anyhow::{anyhow, ensure, Context, Result};
use proc_macro2::Ident;
use quote::{quote, ToTokens};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use syn::{parse_quote, Item};
use tempfile::TempDir;

/// The arena optimises, so that an overflow wraps there.
const AS_IF_OPTIMISED: [&str; 1] = ["-Cdebug-assertions=off"];
/// Little search, and the same in every run.
const REPEATABLE: [&str; 4] = ["--work", "20", "--seed", "1"];
const SEED: i64 = 1;
/// Only a bot that hangs takes this long for a turn, even unoptimised.
const PATIENCE: Duration = Duration::from_secs(10);
/// How much of a bot's line a message repeats, in characters.
const QUOTED: usize = 200;

pub(crate) fn has_compiler() -> bool {
    Command::new("rustc").arg("--version").output().is_ok_and(|output| output.status.success())
}

/// Fails if the bundle is unfit to be sent, and returns warnings about anything else.
pub(crate) fn trial(recipe: &Recipe, program: &Program, bundle: &Bundle) -> Result<Vec<String>> {
    let readable = build(program, &Bundle::new(program, Form::Readable))?;
    if recipe.own_bot.is_none() {
        readable.start()?;
    }
    let other = (bundle.form != Form::Readable).then(|| build(program, bundle)).transpose()?;
    let mut warnings = Vec::from_iter(recipe.own_bot.and_then(|bot| late_drop(bot, program)));
    for setup in setups(recipe)? {
        let expected = readable.play(&setup)?;
        if !expected.rescues[0].is_empty() {
            let rescues =
                locate_panic(program, &setup).unwrap_or_else(|| expected.rescues[0].to_string());
            warnings.push(format!("the bot panicked in the trial game ({setup}): {rescues}"));
        }
        let fault = expected.faults[0].as_ref();
        warnings.extend(
            fault.map(|fault| {
                format!("the bot was disqualified in the trial game ({setup}): {fault}")
            }),
        );
        let Some(other) = &other else { continue };
        let Some(difference) = first_difference(&expected, &other.play(&setup)?) else { continue };
        let form = bundle.form;
        ensure!(
            first_difference(&expected, &readable.play(&setup)?).is_some(),
            "the {form} form answers differently from the readable one ({setup}): {difference}; try another --form"
        );
        warnings.push(format!(
            "the bot does not repeat its game under --work and --seed, so the {form} form went unchecked"
        ));
    }
    warnings.dedup();
    Ok(warnings)
}

/// A game for each planner that the bundle may hold.
fn setups(recipe: &Recipe) -> Result<Vec<Setup>> {
    let leagues = match recipe.league {
        None if recipe.game.leagues() > 0 && recipe.own_bot.is_none() => vec![Some(1), None],
        league => vec![league],
    };
    leagues.into_iter().map(|league| Setup::new(recipe.game, league, 2, SEED)).collect()
}

fn first_difference(expected: &Outcome, found: &Outcome) -> Option<String> {
    let answers = |outcome: &Outcome| {
        let exchanges = outcome.record.iter().flat_map(|record| record.exchanges(0));
        Vec::from_iter(exchanges.map(|exchange| exchange.reply.answer.clone()))
    };
    let quoted = |answer: &Option<String>| {
        answer.as_ref().map_or("nothing".into(), |it| format!("`{}`", excerpt(it, QUOTED)))
    };
    let mut turns = (1..).zip(answers(expected).into_iter().zip(answers(found)));
    let (turn, (expected, found)) = turns.find(|(_, (expected, found))| expected != found)?;
    Some(format!("in turn {turn} it says {}, not {}", quoted(&found), quoted(&expected)))
}

/// A bundle's program, unoptimised since that is quick to build.
struct Build {
    executable: PathBuf,
    _workshop: TempDir,
}

impl Build {
    fn new(text: &str) -> Result<Build> {
        let workshop =
            tempfile::tempdir().context("cannot make a folder to build the bundle in")?;
        let executable =
            run::build::build_alone(Path::new(FILE_NAME), text, workshop.path(), &AS_IF_OPTIMISED)?;
        Ok(Build { executable, _workshop: workshop })
    }

    /// Starts it on an empty input, which shows that it takes its own preset.
    fn start(&self) -> Result<()> {
        let run = Command::new(&self.executable).stdin(Stdio::null()).output();
        let run = run.context("cannot start the built bundle")?;
        ensure!(
            run.status.success(),
            "the bundle does not start: {}",
            String::from_utf8_lossy(&run.stderr).trim()
        );
        Ok(())
    }

    fn play(&self, setup: &Setup) -> Result<Outcome> {
        let program = run::Program::new(&self.executable, REPEATABLE.map(Into::into).into());
        let bot = BotSpec { name: "the bundle".into(), runner: Runner::Program(program) };
        let kit = games::kit(setup.game);
        let options =
            PlayOptions { turn_limit: Some(PATIENCE), record: true, ..PlayOptions::default() };
        kit.play(setup, &[&bot, &kit.bot("greedy")?], &options)
    }
}

/// A compiler error names its place in the sources.
fn build(program: &Program, bundle: &Bundle) -> Result<Build> {
    Build::new(&bundle.text).map_err(|error| {
        let trace = Trace::new(program, bundle.form);
        let located =
            Build::new(&trace.text).err().and_then(|error| trace.relocate(&format!("{error:#}")));
        match (located, bundle.form) {
            (Some((_, located)), Form::Readable) => anyhow!("the bot does not build: {located}"),
            (Some((_, located)), form) => {
                anyhow!("the {form} form does not build: {located}; try another --form")
            }
            (None, _) => error,
        }
    })
}

/// A warning about the first temporary that the bot's edition drops sooner than the bundle's does.
fn late_drop(bot: &OwnBot, program: &Program) -> Option<String> {
    let mut is_watched = false;
    let mut level = |home: Option<&Ident>| {
        let drops_early = bot.drops_temporaries_early(home);
        is_watched |= drops_early;
        let level = if drops_early { quote!(deny) } else { quote!(allow) };
        quote!(#level(if_let_rescope, tail_expr_drop_order))
    };
    let (mut file, lints) = (program.file.clone(), level(None));
    file.attrs.push(parse_quote!(#![#lints]));
    for item in &mut file.items {
        match item {
            Item::Mod(module) if module.ident.to_string().ends_with("_crate") => {
                let lints = level(Some(&module.ident));
                module.attrs.push(parse_quote!(#[#lints]))
            }
            _ => {}
        }
    }
    if !is_watched {
        return None;
    }
    let trace = Trace::of(program, file.into_token_stream());
    let (_, located) = trace.relocate(&format!("{:#}", Build::new(&trace.text).err()?))?;
    let (place, _) = located.split_once(": ")?;
    Some(format!(
        "{place}: built as edition 2021, this drops a temporary later than in your crate; \
         if that matters, as for a lock, take its value with a `let` first"
    ))
}

/// What the safety net says of a game, with the panic's place in the sources.
fn locate_panic(program: &Program, setup: &Setup) -> Option<String> {
    let trace = Trace::new(program, Form::Readable);
    let outcome = Build::new(&trace.text).ok()?.play(setup).ok()?;
    trace.relocate(&outcome.rescues[0].to_string()).map(|(before, located)| before + &located)
}
