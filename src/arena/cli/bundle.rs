//! `pacarena bundle`: the one file to paste into CodinGame.

use crate::arena::base::{
    log, note, print, printable, replace_keeping, tell, FileKind, Game, Outputs, Setup,
};
use crate::arena::games;
use crate::arena::submit::bundle::{
    self, Bundle, Choice, Form, OwnBot, Program, Recipe, Request, SIZE_LIMIT,
};
use anyhow::{bail, ensure, Result};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  pacarena bundle pacman -o submission.rs                     the strongest bot
  pacarena bundle pacman --league 4 --sizes -o league4.rs     without the planner of leagues 1 and 2
  pacarena bundle pacman --bot src/main.rs -o mine.rs         your own bot on the library
  pacarena bundle pacman --bot git:HEAD~3 --set discount=0.9 -o old.rs
  pacarena bundle pacman --strategy greedy -o greedy.rs
  pacarena bundle tron --ms 70 -o tron.rs                     with a wider margin on the clock";

/// Write the one file to paste into CodinGame
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(ignore_case = true, default_value = "pacman")]
    game: Game,
    #[command(flatten)]
    bot: BundleFlags,
    /// Print each module's share of the characters, and the room left
    #[arg(long)]
    sizes: bool,
    /// Skip the trial, in which rustc builds the bundle and it plays a short game
    #[arg(long)]
    no_check: bool,
    /// Where to write it [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// Which bot is bundled, and how.
#[derive(clap::Args)]
pub(super) struct BundleFlags {
    /// search, greedy or Pac-Man's attacker, with any parameters: search:NAME=VALUE,NAME=VALUE [default: search]
    #[arg(long, value_name = "S")]
    strategy: Option<String>,
    /// Another bot: the .rs file of its main, the folder of a crate or a checkout, or git:REV
    #[arg(long, value_name = "BOT")]
    bot: Option<PathBuf>,
    /// Build in these values of the bot's parameters
    #[arg(long, value_name = "NAME=VALUE,...")]
    set: Vec<String>,
    /// Keep only the planner of this Pac-Man league; in the other leagues the bot plays as greedy
    #[arg(long, value_name = "N")]
    pub league: Option<u8>,
    /// The bot's time for a turn [default: the bot's own, which leaves a margin]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ms: Option<f64>,
    /// Its time for the first turn [default: in Pac-Man 20 times --ms]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    first_ms: Option<f64>,
    /// How the code is written [default: the first that fits of readable, minified and shortened]
    #[arg(long)]
    form: Option<Form>,
    /// The checkout to bundle [default: the one that you are in, or else the sources built into
    /// this program]
    #[arg(long, value_name = "DIR")]
    source: Option<PathBuf>,
}

/// What a command wants beside the bundle.
pub(super) struct Extras<'a> {
    pub trial: bool,
    /// Is given the table of sizes, even if the bundle is then refused.
    pub sizes: Option<&'a mut String>,
}

struct Made {
    bundle: Bundle,
    notes: String,
    /// The bot, and whether it fits. A bundle that differs in either is not to be lost.
    maker: (String, bool),
}

impl BundleFlags {
    /// The bundle, and lines to tell the user about it.
    #[cfg(feature = "online")]
    pub fn bundle(&self, game: Game, extras: Extras) -> Result<(Bundle, String)> {
        self.made(game, extras).map(|made| (made.bundle, made.notes))
    }

    fn made(&self, game: Game, extras: Extras) -> Result<Made> {
        bundle::with_deep_stack(|| self.make(game, extras))
    }

    fn make(&self, game: Game, extras: Extras) -> Result<Made> {
        Setup::new(game, self.league, 2, 0)?;
        let ms = self.ms.map(|ms| format!("ms={ms}"));
        let first_ms = self.first_ms.map(|ms| format!("first_ms={ms}"));
        let request = Request {
            bot: self.bot.clone(),
            strategy: self.strategy.clone(),
            settings: self.set.iter().cloned().chain(ms).chain(first_ms).collect(),
            league: self.league,
            source: self.source.clone(),
        };
        let mut choice = Choice::new(game, request)?;
        let settings = choice.check_settings(extras.trial)?;

        let recipe: Recipe = choice.recipe();
        let program = Program::new(&recipe)?;
        ensure!(
            self.form.is_some() || extras.sizes.is_some() || !Bundle::is_hopeless(&program),
            "the bot is too long for the arena's {SIZE_LIMIT} characters in any form; --sizes shows each module's share"
        );
        let bundle =
            self.form.map_or_else(|| Bundle::fitted(&program), |form| Bundle::new(&program, form));
        if let Some(sizes) = extras.sizes {
            *sizes = bundle::shares(&program, bundle.form);
        }
        let mut warnings = Vec::new();
        if !bundle.fits() {
            let remedies = bundle::remedies(&recipe, &bundle);
            if self.form.is_none() {
                bail!(
                    "the bot is too long for the arena: {bundle}, {remedies}; --form shortened writes it all the same"
                );
            }
            warnings.push(format!("that is too long for the arena: {remedies}"));
        }
        if extras.trial {
            warnings.extend(bundle::trial(&recipe, &program, &bundle)?);
        }
        warnings.extend(bundle::lateness(&games::kit(game), &settings));

        let origin = choice.origin(program.has_library());
        let mut notes = vec![format!("Bundled {} from {origin}: {bundle}.", recipe.title())];
        notes.extend(recipe.own_bot.into_iter().flat_map(OwnBot::notes));
        notes.extend(warnings.iter().map(|warning| format!("Warning: {warning}.")));
        let maker = (choice.identity(), bundle.fits());
        Ok(Made { bundle, notes: notes.iter().map(|note| printable(note) + "\n").collect(), maker })
    }
}

pub(super) fn run(args: Args) -> Result<()> {
    Outputs::sparing(&args.bot.bot).claim(
        "-o",
        args.output.as_deref(),
        FileKind::Bundle(args.game),
    )?;
    let (trial, mut sizes) = (!args.no_check && bundle::has_compiler(), String::new());
    let outcome =
        args.bot.made(args.game, Extras { trial, sizes: args.sizes.then_some(&mut sizes) });
    let kept = match (&args.output, &outcome) {
        (Some(path), Ok(made)) => replace_keeping(path, &made.bundle.text, &made.maker)?,
        (None, Ok(made)) => print(&made.bundle.text).map(|()| None)?,
        (_, Err(_)) => None,
    };
    // The table takes stdout only where the bundle does not.
    match args.output {
        Some(_) => print(sizes)?,
        None => log(sizes),
    }
    log(outcome?.notes);
    kept.iter().for_each(|line| note(line));
    if !trial && !args.no_check {
        tell("There is no rustc here, so no trial build was made.");
    }
    Ok(())
}
