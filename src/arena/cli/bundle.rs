//! `pacarena bundle`: the one file to paste into CodinGame.

use crate::arena::base::{
    log, print, printable, tell, write_atomically, FileKind, Game, Outputs, Setup,
};
use crate::arena::games;
use crate::arena::run::with_setting;
use crate::arena::submit::bundle::{self, Bundle, Form, OwnBot, Program, Recipe, Sources};
use crate::common::{Budget, Settings};
use anyhow::{anyhow, bail, Result};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  pacarena bundle pacman -o submission.rs                     the strongest bot
  pacarena bundle pacman --league 4 --sizes -o league4.rs     without the planner of leagues 1 and 2
  pacarena bundle pacman --bot src/main.rs -o mine.rs         your own bot on the library
  pacarena bundle pacman --strategy greedy -o greedy.rs
  pacarena bundle tron --ms 70 -o tron.rs                     with a wider margin on the clock";

/// Write the one file to paste into CodinGame
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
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
    /// A built-in bot, such as greedy or search, with any parameters: search:NAME=VALUE,NAME=VALUE
    #[arg(long, value_name = "S", default_value = "search")]
    strategy: String,
    /// Your own bot in place of a strategy: the .rs file of its main, or its crate's folder
    #[arg(long = "bot", value_name = "FILE", conflicts_with_all = ["strategy", "league"])]
    own_bot: Option<PathBuf>,
    /// Keep only the planner of this Pac-Man league; in the other leagues the bot plays as greedy
    #[arg(long, value_name = "N")]
    pub league: Option<u8>,
    /// The bot's time for a turn [default: the bot's own, which leaves a margin]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ms: Option<f64>,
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

impl BundleFlags {
    /// The bundle, and lines to tell the user about it.
    pub fn bundle(&self, game: Game, extras: Extras) -> Result<(Bundle, String)> {
        Setup::new(game, self.league, 2, 0)?;
        let own_bot = self.own_bot.as_deref().map(OwnBot::find).transpose()?;
        let checkout =
            self.source.as_ref().or(own_bot.as_ref().and_then(|bot| bot.checkout.as_ref()));
        let (sources, preset) = (Sources::find(checkout.map(PathBuf::as_path))?, self.preset());
        let recipe = Recipe {
            game,
            sources: &sources,
            own_bot: own_bot.as_ref(),
            preset: &preset,
            league: self.league,
        };
        let budget = self.budget(&recipe, extras.trial)?;

        let program = Program::new(&recipe)?;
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
        warnings.extend(
            budget.and_then(|budget| bundle::lateness(game, budget, games::kit(game).turn_limit)),
        );

        let mut notes = vec![format!("Bundled {} from {sources}: {bundle}.", recipe.title())];
        if let Some(edition) =
            own_bot.as_ref().and_then(OwnBot::edition).filter(|&edition| edition != "2021")
        {
            notes.push(format!("Your crate is of edition {edition}; the bundle is built as 2021, like the arena's."));
        }
        notes.extend(warnings.iter().map(|warning| format!("Warning: {warning}.")));
        Ok((bundle, notes.iter().map(|note| printable(note) + "\n").collect()))
    }

    fn preset(&self) -> String {
        let setting = self.ms.map(|ms| format!("ms={ms}"));
        match self.own_bot {
            Some(_) => setting.unwrap_or_default(),
            None => with_setting(self.strategy.trim(), setting),
        }
    }

    /// Checks the preset, and returns the budget that it sets.
    fn budget(&self, recipe: &Recipe, has_trial: bool) -> Result<Option<Budget>> {
        let parse = games::kit(recipe.game).parse_strategy;
        let is_newer = || !recipe.sources.are_as_built(recipe.game.name());
        // A checkout that is newer than this program may have more parameters; the trial asks the
        // bundle itself.
        if recipe.own_bot.is_none() && !(has_trial && is_newer()) {
            parse(recipe.preset).map_err(|cause| anyhow!(cause))?;
        }
        let mut settings = Settings::default();
        let assignments =
            recipe.preset.split([':', ',']).filter_map(|assignment| assignment.split_once('='));
        for (name, value) in assignments.filter(|(name, _)| ["ms", "work"].contains(&name.trim())) {
            settings.set(name.trim(), value.trim()).map_err(|cause| anyhow!(cause))?;
        }
        Ok(settings.budget)
    }
}

pub(super) fn run(args: Args) -> Result<()> {
    Outputs::sparing(&args.bot.own_bot).claim("-o", args.output.as_deref(), FileKind::Bundle)?;
    let (trial, mut sizes) = (!args.no_check && bundle::has_compiler(), String::new());
    let outcome =
        args.bot.bundle(args.game, Extras { trial, sizes: args.sizes.then_some(&mut sizes) });
    match (&args.output, &outcome) {
        (Some(path), Ok((bundle, _))) => write_atomically(path, &bundle.text)?,
        (None, Ok((bundle, _))) => print(&bundle.text)?,
        (_, Err(_)) => {}
    }
    // The table takes stdout only where the bundle does not.
    match args.output {
        Some(_) => print(sizes)?,
        None => log(sizes),
    }
    log(outcome?.1);
    if !trial && !args.no_check {
        tell("There is no rustc here, so no trial build was made.");
    }
    Ok(())
}
