//! What a bot says of itself under `--describe`.

use super::process;
use super::program_flags::COMMON_SETTINGS;
use crate::arena::base::{excerpt, Game};
use crate::common::inspect::{CUE_VERSION, DESCRIBE};
use crate::common::Parameter;
use anyhow::{ensure, Context, Result};
use serde::Deserialize;
use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;

/// Enough for an interpreter to start on a busy machine.
const PATIENCE: Duration = Duration::from_secs(10);
const MAX_PARAMETERS: usize = 10_000;
/// How much of a bot's text a message repeats, in characters.
const QUOTED: usize = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct Description {
    pub(super) game: Option<Game>,
    /// Each `default` is the value that the bot has as it was named.
    pub parameters: Vec<Parameter>,
    /// Whether it can be led through a past game, and tell its thoughts.
    pub takes_cues: bool,
    /// Whether it has `--ms`, `--work` and `--seed`, as every program on our library does.
    pub takes_flags: bool,
}

/// What came of asking a program.
pub(super) enum Answer {
    Described(Description),
    /// It is on our library, but is a bundle or of a release before `--describe`.
    FlagsAlone,
    /// With the last line of its stderr.
    Nothing(String),
}

#[derive(Deserialize)]
struct Said {
    game: Option<Game>,
    cues: Option<u32>,
    parameters: Vec<SaidParameter>,
}

#[derive(Deserialize)]
struct SaidParameter {
    name: String,
    default: f32,
    min: f32,
    max: f32,
    #[serde(default)]
    meaning: String,
    #[serde(default)]
    whole: bool,
    #[serde(default)]
    leagues: Vec<u8>,
}

/// Fails if the program cannot start, or if its description is wrong.
pub(super) fn ask(words: &[OsString]) -> Result<Answer> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).arg(DESCRIBE);
    let output = process::output(command, PATIENCE).context("cannot be started")?;
    let text = output.stdout.trim_start_matches('\u{feff}').trim_start();
    if text.starts_with(['{', '[']) {
        return parse(text).map(Answer::Described).context("describes itself wrongly");
    }
    if output.stderr.contains(&format!("unknown argument \"{DESCRIBE}\"; see --help")) {
        return Ok(Answer::FlagsAlone);
    }
    Ok(Answer::Nothing(excerpt(output.stderr.trim().lines().last().unwrap_or_default(), QUOTED)))
}

fn parse(text: &str) -> Result<Description> {
    let Said { game, cues, parameters: said } = serde_json::from_str(text)?;
    ensure!(said.len() <= MAX_PARAMETERS, "it has over {MAX_PARAMETERS} parameters");
    let mut parameters: Vec<Parameter> = Vec::new();
    for SaidParameter { name, default, min, max, meaning, whole, leagues } in said {
        let is_a_word = name.chars().all(|it| it.is_alphanumeric() || "_.-".contains(it));
        let shown = excerpt(&name, QUOTED);
        ensure!(is_a_word && !name.is_empty(), "`{shown}` is no name for a parameter");
        ensure!(
            !COMMON_SETTINGS.contains(&&*name) && name != "weights",
            "`{shown}` is a reserved name"
        );
        ensure!(parameters.iter().all(|known| known.name != name), "`{shown}` appears twice");
        ensure!(min < max && (max - min).is_finite(), "`{shown}` has min {min} and max {max}");
        ensure!(
            (min..=max).contains(&default),
            "the default of `{shown}`, {default}, is not from {min} to {max}"
        );
        // A run asks few bots, so their texts can live as long as those of the built-in ones.
        let (name, meaning, leagues) = (name.leak(), meaning.leak(), leagues.leak());
        parameters.push(Parameter { name, meaning, leagues, is_whole: whole, default, min, max });
    }
    let (takes_cues, takes_flags) = (cues == Some(CUE_VERSION), cues.is_some());
    Ok(Description { game, parameters, takes_cues, takes_flags })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_description_names_its_fault() {
        let one = r#"{"name": "depth", "default": 2, "min": 1, "max": 8, "meaning": "turns"}"#;
        let parse = |list: &str| parse(&format!(r#"{{"parameters": [{list}]}}"#));
        assert_eq!(parse(one).unwrap().parameters[0].max, 8.0);
        for (list, cause) in [
            (format!("{one}, {one}"), "appears twice"),
            (one.replace(": 2", ": 9"), "is not from 1 to 8"),
            (one.replace(": 8", ": 0"), "min 1 and max 0"),
            (one.replace(": 8", ": 1e99"), "out of range"),
            (one.replace("depth", "a,b"), "no name"),
            (one.replace("depth", "seed"), "reserved"),
            (one.replace("\"min\"", "\"low\""), "missing field `min`"),
        ] {
            let error = parse(&list).unwrap_err().to_string();
            assert!(error.contains(cause), "{list}: {error}");
        }
    }
}
