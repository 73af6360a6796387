//! `pacarena bundle`: the one file to paste into CodinGame.

use crate::arena::base::{print, printable, write_atomically, Game};
use crate::arena::games;
use crate::arena::run::with_setting;
use crate::arena::submit::bundle::{Bundle, Form, Sources};
use crate::common::Budget;
use anyhow::{bail, Result};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  pacarena bundle pacman -o submission.rs                     the strongest bot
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
    /// Skip the trial build with rustc
    #[arg(long)]
    no_check: bool,
    /// Where to write it [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// Which bot is bundled, and how.
#[derive(clap::Args)]
pub(super) struct BundleFlags {
    /// greedy or search, with any parameters: search:NAME=VALUE,NAME=VALUE
    #[arg(long, value_name = "S", default_value = "search")]
    strategy: String,
    /// The bot's time for a turn [default: the bot's own, which leaves a margin]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ms: Option<f64>,
    /// How the code is written [default: the first of these that fits]
    #[arg(long)]
    form: Option<Form>,
    /// The checkout to bundle [default: the one that you are in, or else the sources built into this program]
    #[arg(long, value_name = "DIR")]
    source: Option<PathBuf>,
}

impl BundleFlags {
    /// The bundle, and lines to tell the user about it. `check` asks for a trial build.
    pub fn bundle(&self, game: Game, check: bool) -> Result<(Bundle, String)> {
        let (sources, preset, kit) = (Sources::find(self.source.as_deref())?, self.preset(), games::kit(game));
        let budget = match (kit.parse_strategy)(&preset) {
            Ok((_, settings)) => settings.budget,
            // A checkout that is newer than this program may have more parameters; the check asks the bundle itself.
            Err(_) if check && !sources.are_as_built(game.name()) => None,
            Err(cause) => bail!(cause),
        };
        let bundle = Bundle::new(&sources, game.name(), &preset, self.form)?;
        if check {
            bundle.check()?;
        }
        let mut notes = vec![format!("Bundled {game} {preset} from {sources}: {bundle}.")];
        if !bundle.fits() {
            notes.push("Warning: that is too long for the arena.".into());
        }
        if matches!(budget, Some(Budget::Time(time)) if time >= kit.turn_limit) {
            notes.push(format!(
                "Warning: the arena allows {} ms a turn; this bot will be late.",
                kit.turn_limit.as_millis()
            ));
        }
        Ok((bundle, notes.iter().map(|note| printable(note) + "\n").collect()))
    }

    fn preset(&self) -> String {
        with_setting(self.strategy.trim(), self.ms.map(|ms| format!("ms={ms}")))
    }
}

pub(super) fn run(args: Args) -> Result<()> {
    let check = !args.no_check && Bundle::can_be_checked();
    let (bundle, notes) = args.bot.bundle(args.game, check)?;
    match &args.output {
        Some(path) => write_atomically(path, &bundle.text)?,
        None => print(&bundle.text)?,
    }
    eprint!("{notes}");
    if !check && !args.no_check {
        eprintln!("There is no rustc here, so no trial build was made.");
    }
    Ok(())
}
