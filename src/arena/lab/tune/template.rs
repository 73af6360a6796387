//! A user's bot with placeholders such as `{power}`, in its command or in its `.rs` file.

use super::ranges::is_name;
use crate::arena::base::{read_text, Game};
use crate::arena::run::build::{self, Source};
use crate::arena::run::{self, is_rust, words, BotSpec, Runner};
use crate::common::Parameter;
use anyhow::{bail, Context, Result};
use std::path::PathBuf;
use tempfile::TempDir;

pub(super) struct Template {
    command: String,
    program: Program,
}

enum Program {
    /// The command's first word.
    Named,
    /// A `.rs` file that was built once.
    Built(PathBuf),
    /// A `.rs` file whose text has placeholders, and is built for each setting.
    Source { path: PathBuf, text: String },
}

/// A bot with one setting of its parameters.
pub(crate) struct Candidate {
    pub bot: BotSpec,
    /// Where its program is, if that was built for it alone.
    pub _workshop: Option<TempDir>,
}

/// A value for each parameter.
pub(super) type Setting<'a> = &'a [(Parameter, f32)];

fn placeholder(parameter: &Parameter) -> String {
    format!("{{{}}}", parameter.name)
}

/// A number that is not whole keeps its point, which Rust needs. None has an exponent, since Python's
/// argparse takes `-3e-6` for a flag.
fn fill(text: &str, setting: Setting) -> String {
    setting.iter().fold(text.to_owned(), |text, (parameter, value)| {
        let point = if !parameter.is_whole && value.fract() == 0.0 { ".0" } else { "" };
        // Adding zero takes the sign off a negative zero.
        text.replace(&placeholder(parameter), &format!("{}{point}", value + 0.0))
    })
}

/// The names in braces, apart from a shell's `${name}`.
pub(super) fn placeholders(command: &str) -> impl Iterator<Item = &str> {
    let starts = command
        .match_indices('{')
        .map(|(place, _)| place)
        .filter(|&place| !command[..place].ends_with('$'));
    starts
        .filter_map(|place| Some(command[place + 1..].split_once('}')?.0))
        .filter(|name| is_name(name))
}

impl Template {
    pub fn new(game: Game, command: &str, parameters: &[Parameter]) -> Result<Template> {
        if let Some(name) =
            placeholders(command).find(|&name| parameters.iter().all(|known| known.name != name))
        {
            bail!("{{{name}}} has no range; add --range {name}=LEAST..MOST");
        }
        let path = PathBuf::from(&words(command)?[0]);
        let text =
            if is_rust(&path) { read_text(&path, build::MAX_MEGABYTES)? } else { String::new() };
        let elsewhere = Vec::from_iter(
            parameters.iter().map(placeholder).filter(|hole| !command.contains(hole)),
        );
        if let Some(hole) = elsewhere.iter().find(|&hole| !text.contains(hole)) {
            bail!("`{command}` has no {hole}; write that where the value goes");
        }
        let program = match (Source::named(&path.to_string_lossy()), elsewhere.is_empty()) {
            (None, _) => Program::Named,
            (Some(source), true) => Program::Built(source.build(game)?.program),
            (Some(_), false) => Program::Source { path, text },
        };
        Ok(Template { command: command.to_owned(), program })
    }

    pub fn candidate(&self, setting: Setting) -> Result<Candidate> {
        let name = fill(&self.command, setting);
        let mut arguments = words(&name)?;
        let mut program = run::Program::new(arguments.remove(0), arguments);
        let mut workshop = None;
        match &self.program {
            Program::Named => {}
            Program::Built(path) => program.path.clone_from(path),
            Program::Source { path, text } => {
                let folder =
                    workshop.insert(tempfile::tempdir().context("cannot make a temporary folder")?);
                program.path = build::build_alone(
                    path,
                    &self.fill_source(text, setting),
                    folder.path(),
                    &["-O"],
                )?;
            }
        }
        Ok(Candidate {
            bot: BotSpec { name, runner: Runner::Program(program) },
            _workshop: workshop,
        })
    }

    /// A name that the command has may stand in the source for another reason, as in a format
    /// string.
    fn fill_source(&self, text: &str, setting: Setting) -> String {
        let own =
            setting.iter().filter(|(parameter, _)| !self.command.contains(&placeholder(parameter)));
        fill(text, &Vec::from_iter(own.copied()))
    }

    /// The command with these values, or the source if the placeholders are there.
    pub fn text(&self, setting: Setting) -> String {
        match &self.program {
            Program::Source { text, .. } => self.fill_source(text, setting).trim_end().to_owned(),
            _ => fill(&self.command, setting),
        }
    }
}
