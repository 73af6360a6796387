//! The command line of `pacarena`. A command is a module with `Args` and `run`, and a line in each
//! list below.

mod bundle;
mod explain;
mod fit;
mod fit_chance;
mod flags;
mod host;
mod hosts_flag;
mod import;
mod inputs;
mod ladder;
mod last_test;
mod learning;
mod matches;
#[cfg(feature = "online")]
mod online;
mod play;
mod referee;
mod report;
mod review;
mod screen;
mod stale;
mod study;
mod test;
mod train;
mod tune;
mod view;
mod whatif;

use crate::arena::base::{print, tell};
use crate::arena::run::interrupt::{self, Interrupted};
use crate::arena::run::kill_all;
use anyhow::{anyhow, Result};
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  pacarena play                                    our best Pac-Man bot against greedy
  pacarena play pacman greedy 'python3 bot.py' --league 2 --seed 7
  pacarena test                                    did my edit help?

`pacarena COMMAND --help` has the flags and examples of each command.";

/// A local arena for CodinGame's Pac-Man pellet league and for torus Tron.
#[derive(Parser)]
#[command(name = "pacarena", version, after_help = EXAMPLES, arg_required_else_help = false)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Test(test::Args),
    Match(matches::Args),
    Ladder(ladder::Args),
    Report(report::Args),
    Bundle(bundle::Args),
    Train(train::Args),
    Tune(tune::Args),
    Fit(fit::Args),
    Referee(referee::Args),
    Import(import::Args),
    View(view::Args),
    Inputs(inputs::Args),
    Review(review::Args),
    Explain(explain::Args),
    Whatif(whatif::Args),
    FitChance(fit_chance::Args),
    #[command(hide = true)]
    Host(host::Args),
    #[cfg(feature = "online")]
    Online(online::Args),
}

impl Command {
    fn run(self) -> Result<()> {
        match self {
            Command::Play(args) => play::run(args),
            Command::Test(args) => test::run(args),
            Command::Match(args) => matches::run(args),
            Command::Ladder(args) => ladder::run(args),
            Command::Report(args) => report::run(args),
            Command::Bundle(args) => bundle::run(args),
            Command::Train(args) => train::run(args),
            Command::Tune(args) => tune::run(args),
            Command::Fit(args) => fit::run(args),
            Command::Referee(args) => referee::run(args),
            Command::Import(args) => import::run(args),
            Command::View(args) => view::run(args),
            Command::Inputs(args) => inputs::run(args),
            Command::Review(args) => review::run(args),
            Command::Explain(args) => explain::run(args),
            Command::Whatif(args) => whatif::run(args),
            Command::FitChance(args) => fit_chance::run(args),
            Command::Host(args) => host::run(args),
            #[cfg(feature = "online")]
            Command::Online(args) => online::run(args),
        }
    }
}

/// Runs `pacarena`. Any error is one line on stderr, and exit status 2.
pub fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<Interrupted>() => ExitCode::from(interrupt::EXIT_STATUS),
        Err(error) => {
            tell(format_args!("pacarena: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<()> {
    match Cli::try_parse_from(referee::normalise(std::env::args_os().collect())) {
        Ok(cli) => {
            interrupt::install(kill_all, matches!(cli.command, Command::Referee(_)))?;
            cli.command.run()
        }
        Err(error) if error.use_stderr() => Err(anyhow!(one_line(&error))),
        Err(help) => Ok(print(help)?),
    }
}

/// Clap's message and tips, without its usage text.
fn one_line(error: &clap::Error) -> String {
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        return "a command or an argument is missing; see --help".into();
    }
    let text = error.to_string();
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let said = paragraphs.take_while(|text| {
        !text.starts_with("Usage:") && !text.starts_with("For more information")
    });
    let said = Vec::from_iter(said.map(|text| Vec::from_iter(text.split_whitespace()).join(" ")));
    said.join("; ") + "; see --help"
}
