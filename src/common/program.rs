//! What the two bot programs share: their flags, and how they end.

use super::{parse_strategy, Budget, InputError, Settings, Strategy};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const USAGE: &str = "[--strategy S] [--ms N | --work N] [--seed N]

Plays one game on stdin and stdout.

  --strategy S  greedy or search, with any parameters: search:NAME=VALUE,NAME=VALUE
  --ms N        the time from a turn's input to its answer
  --work N      a fixed amount of search a turn instead; the game is then repeatable
  --seed N      the seed of the bot's random choices";

/// Why a bot stopped early.
#[derive(Debug)]
pub(crate) enum Failure {
    Input(InputError),
    Output(io::Error),
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Failure {
        Failure::Input(error)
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
    strategies: &'static [Strategy<Make>],
    preset: &str,
    play: impl FnOnce(&'static Strategy<Make>, Settings) -> Result<(), Failure>,
) -> ExitCode {
    let words = Vec::from_iter(std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()));
    let outcome = if words.iter().any(|word| word == "--help" || word == "-h") {
        let example = format!("{program} --strategy greedy < input.txt");
        writeln!(io::stdout(), "Usage: {program} {USAGE}\n\nExample: {example}").map_err(Failure::Output)
    } else {
        match parse_flags(strategies, preset, &words) {
            Ok((strategy, settings)) => play(strategy, settings),
            Err(cause) => return fail(program, &cause),
        }
    };
    match outcome {
        Err(Failure::Input(error)) => fail(program, &error.to_string()),
        Err(Failure::Output(error)) if error.kind() != ErrorKind::BrokenPipe => {
            fail(program, &format!("cannot write the answer: {error}"))
        }
        _ => ExitCode::SUCCESS,
    }
}

fn fail(program: &str, cause: &str) -> ExitCode {
    eprintln!("{program}: {cause}");
    ExitCode::from(2)
}

fn parse_flags<Make>(
    strategies: &'static [Strategy<Make>],
    preset: &str,
    words: &[String],
) -> Result<(&'static Strategy<Make>, Settings), String> {
    let mut flags = Vec::new();
    let mut words = words.iter().map(String::as_str);
    while let Some(word) = words.next() {
        let (flag, joined) = word.split_once('=').map_or((word, None), |(flag, value)| (flag, Some(value)));
        if !["--strategy", "--ms", "--work", "--seed"].contains(&flag) {
            return Err(format!("unknown argument {word:?}; see --help"));
        }
        let value = joined.or_else(|| words.next()).ok_or_else(|| format!("{flag} needs a value"))?;
        flags.push((&flag[2..], value));
    }
    let given = |name: &str| flags.iter().rfind(|flag| flag.0 == name).map(|flag| flag.1);
    if given("ms").is_some() && given("work").is_some() {
        return Err("give --ms or --work, not both".into());
    }
    let (strategy, mut settings) = parse_strategy(strategies, given("strategy").unwrap_or(preset))?;
    for (name, value) in flags.iter().filter(|flag| flag.0 != "strategy") {
        settings.set(name, value).map_err(|cause| format!("--{cause}"))?;
    }
    // A rival who has the code must not be able to foresee the mixed moves. A fixed amount of work asks for repeatable ones.
    if !matches!(settings.budget, Some(Budget::Work(_))) {
        settings.seed.get_or_insert_with(|| RandomState::new().hash_one(()));
    }
    Ok((strategy, settings))
}
