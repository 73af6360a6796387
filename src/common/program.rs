//! What all bot programs share: their flags, and how they end.

use super::budget::Budget;
use super::input::{quoted, InputError};
use super::parameters::Parameter;
use super::strategy::{parse_strategy, strategy_names, Settings, Strategy};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

const USAGE: &str = "[--ms N | --work N] [--first-ms N] [--seed N] [--set NAME=VALUE,...]

Plays one game on stdin and stdout.
";
const PARAMETERS_HELP: &str = "with any parameters: search:NAME=VALUE,NAME=VALUE";
const COMMON_HELP: &str = "
  --ms N        the time from a turn's input to its answer
  --first-ms N  the same for the first turn
  --work N      a fixed amount of search a turn instead; the game is then repeatable
  --seed N      the seed of the bot's random choices
  --set LIST    values for its parameters";
/// What only a build with cargo has.
#[cfg(not(bundled))]
const DESCRIBE_HELP: &str = "\n  --describe    prints its parameters as JSON, and plays nothing";
#[cfg(bundled)]
const DESCRIBE_HELP: &str = "";

/// The flags that a command line can have. A user's own bot has no use for the first.
const FLAGS: [&str; 6] = ["--strategy", "--ms", "--first-ms", "--work", "--seed", "--set"];
/// The settings of a user's own bot where its flags give none, such as `ms=30`. `bundle` fills it
/// in.
const OWN_PRESET: &str = "";

/// Why a bot stopped early.
#[derive(Debug)]
pub(crate) enum Failure {
    /// A wrong flag or a fault in the input, with its cause.
    Refusal(String),
    Output(io::Error),
}

impl From<String> for Failure {
    fn from(cause: String) -> Failure {
        Failure::Refusal(cause)
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Failure {
        Failure::Refusal(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

/// Reads the command line and calls `play`. `preset` is the strategy where none is named.
pub(crate) fn run_program<Make>(
    program: &str,
    game: &str,
    strategies: &'static [Strategy<Make>],
    preset: &str,
    play: impl FnOnce(&'static Strategy<Make>, Settings) -> Result<(), Failure>,
) -> ExitCode {
    let example = format!("Example: {program} --strategy greedy < input.txt");
    let choice = format!("\n  --strategy S  {}, {PARAMETERS_HELP}", strategy_names(strategies));
    let help = format!("[--strategy S] {USAGE}{choice}{COMMON_HELP}{DESCRIBE_HELP}\n\n{example}");
    run_or_help(program, &help, |words| {
        let (strategy, settings) = parse_flags(&FLAGS, strategies, preset, words)?;
        #[cfg(not(bundled))]
        if super::inspect::has_flag(super::inspect::DESCRIBE) {
            return describe(game, strategy, &settings);
        }
        play(strategy, settings)
    })
}

/// Like [`run_program`], for a user's own bot, which has no strategies.
pub(crate) fn run_own_program(
    game: &str,
    parameters: &'static [Parameter],
    play: impl FnOnce(Settings) -> Result<(), Failure>,
) -> ExitCode {
    let only = vec![Strategy {
        name: "bot",
        parameters: vec![parameters].leak(),
        #[cfg(not(bundled))]
        removed: "",
        weights: None,
        make: (),
    }]
    .leak();
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let program = path.file_stem().unwrap_or_default().to_string_lossy();
    run_or_help(&program, &[USAGE, COMMON_HELP, DESCRIBE_HELP].concat(), |words| {
        let (strategy, settings) =
            parse_flags(&FLAGS[1..], only, &format!("bot:{OWN_PRESET}"), words)?;
        #[cfg(not(bundled))]
        if super::inspect::has_flag(super::inspect::DESCRIBE) {
            return describe(game, strategy, &settings);
        }
        play(settings)
    })
}

#[cfg(not(bundled))]
fn describe<Make>(
    game: &str,
    strategy: &Strategy<Make>,
    settings: &Settings,
) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", super::inspect::description(game, strategy, settings))?)
}

/// Prints the help if it is asked for, and else hands the command line's words to `play`.
fn run_or_help(
    program: &str,
    help: &str,
    play: impl FnOnce(&[String]) -> Result<(), Failure>,
) -> ExitCode {
    let words = std::env::args_os().skip(1);
    let words = Vec::from_iter(words.map(|word| word.to_string_lossy().into_owned()));
    let outcome = if words.iter().any(|word| word == "--help" || word == "-h") {
        writeln!(io::stdout(), "Usage: {program} {help}").map_err(Failure::Output)
    } else {
        play(&words)
    };
    let cause = match outcome {
        Err(Failure::Refusal(cause)) => cause,
        Err(Failure::Output(error)) if error.kind() != ErrorKind::BrokenPipe => {
            format!("cannot write the answer: {error}")
        }
        _ => return ExitCode::SUCCESS,
    };
    let _ = writeln!(io::stderr(), "{program}: {cause}");
    ExitCode::from(2)
}

fn parse_flags<Make>(
    known: &[&str],
    strategies: &'static [Strategy<Make>],
    preset: &str,
    words: &[String],
) -> Result<(&'static Strategy<Make>, Settings), String> {
    let mut flags = Vec::new();
    let mut words = words.iter().map(String::as_str);
    while let Some(word) = words.next() {
        #[cfg(not(bundled))]
        if [super::inspect::DESCRIBE, super::inspect::CUED].contains(&word) {
            continue;
        }
        let (flag, joined) =
            word.split_once('=').map_or((word, None), |(flag, value)| (flag, Some(value)));
        if !known.contains(&flag) {
            return Err(format!("unknown argument {}; see --help", quoted(word)));
        }
        let value =
            joined.or_else(|| words.next()).ok_or_else(|| format!("{flag} needs a value"))?;
        flags.push((&flag[2..], value));
    }
    let given = |name: &str| flags.iter().rfind(|flag| flag.0 == name).map(|flag| flag.1);
    for timed in ["ms", "first-ms"] {
        if given(timed).is_some() && given("work").is_some() {
            return Err(format!("give --{timed} or --work, not both"));
        }
    }
    let (strategy, mut settings) = parse_strategy(strategies, given("strategy").unwrap_or(preset))?;
    for &(name, value) in &flags {
        match name {
            "strategy" => {}
            "set" => strategy.assign(&mut settings, value)?,
            _ => settings.set(name, value).map_err(|cause| format!("--{cause}"))?,
        }
    }
    // A rival who has the code must not be able to foresee the mixed moves.
    // A fixed amount of work asks for repeatable ones.
    if !matches!(settings.budget, Some(Budget::Work(_))) {
        settings.seed.get_or_insert_with(|| RandomState::new().hash_one(()));
    }
    Ok((strategy, settings))
}
