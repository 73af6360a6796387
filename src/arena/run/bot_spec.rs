//! What a `BOT` on the command line means.

use super::bot_code::code_of;
use super::build::Source;
use super::command_line::{join, words};
use super::description::{self, Answer, Description};
use super::program_flags::{self, settings_in};
use crate::arena::base::{printable, tell, Game};
use crate::common::{Budget, Settings};
use anyhow::{bail, ensure, Result};
use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

/// A bot that is ready to be started. It prints as the user named it, made safe for a terminal.
#[derive(Clone, Debug)]
pub(crate) struct BotSpec {
    /// The text that named it.
    pub name: String,
    pub runner: Runner,
}

#[derive(Clone, Debug)]
pub(crate) enum Runner {
    BuiltIn { strategy: &'static str, settings: Settings },
    Program(Program),
}

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Program {
    pub path: PathBuf,
    pub arguments: Vec<String>,
    /// A hash of the sources that it was built from here, if those are more than one file.
    pub version: Option<u32>,
    /// What it said when it was asked.
    #[serde(skip)]
    description: Option<Arc<Description>>,
    /// Whether it has `--ms`, `--work` and `--seed`.
    takes_flags: bool,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>, arguments: Vec<String>) -> Program {
        Program {
            path: path.into(),
            arguments,
            version: None,
            description: None,
            takes_flags: false,
        }
    }

    pub fn words(&self) -> Vec<OsString> {
        [self.path.clone().into()]
            .into_iter()
            .chain(self.arguments.iter().map(Into::into))
            .collect()
    }

    pub(super) fn takes_cues(&self) -> bool {
        self.description.as_ref().is_some_and(|description| description.takes_cues)
    }

    /// Asks it to describe itself. If it does not, it returns its last words.
    fn ask(&mut self, game: Game) -> Result<Option<String>> {
        match description::ask(&self.words())? {
            Answer::Described(description) => {
                let plays = description.game.unwrap_or(game);
                ensure!(plays == game, "plays {plays}, not {game}");
                self.takes_flags = description.takes_flags;
                self.description = Some(description.into());
            }
            Answer::FlagsAlone => self.takes_flags = true,
            Answer::Nothing(last_words) => return Ok(Some(last_words)),
        }
        Ok(None)
    }

    /// Asks a program on the library, which `text` named, and fails if it refuses its arguments.
    fn check(&mut self, text: &str, game: Game) -> Result<()> {
        let ask = |program: &mut Program| program.ask(game).map_err(|error| blame(text, error));
        let Some(last_words) = ask(self)? else { return Ok(()) };
        // A `main` of the user's own may describe nothing, whatever its arguments.
        let is_silent = ask(&mut Program::new(&self.path, Vec::new()))?.is_some();
        let cause = last_words.split_once(": ").map_or(&*last_words, |(_program, cause)| cause);
        ensure!(is_silent, "`{text}`: {cause}");
        Ok(())
    }
}

impl BotSpec {
    /// Reads a command line. If its first word is a [`Source`], that is built here.
    pub(super) fn program(text: &str, game: Game) -> Result<BotSpec> {
        let mut arguments = words(text)?;
        let first = arguments.remove(0);
        let mut program = Program::new(&first, arguments);
        if let Some(source) = Source::named(&first) {
            let built = source.build(game)?;
            (program.path, program.version) = (built.program, built.facts.version);
            if built.facts.uses_library {
                program.check(text, game)?;
            }
            // Only now, so that a refusal stays one line. A single file builds too quickly to tell.
            if let Some(time) = built.time.filter(|_| program.version.is_some()) {
                tell(format_args!("built `{first}` in {:.1} s", time.as_secs_f32()));
            }
        }
        Ok(BotSpec { name: text.to_owned(), runner: Runner::Program(program) })
    }

    /// The same bot, once it has been asked to describe itself. One that is built here on the
    /// library has been asked already; any other is started once with `--describe`.
    pub fn described(mut self, game: Game) -> Result<BotSpec> {
        match &mut self.runner {
            Runner::Program(program) if program.description.is_none() && !program.takes_flags => {
                program.ask(game).map_err(|error| blame(&self.name, error))?;
            }
            _ => {}
        }
        Ok(self)
    }

    /// What a program said when it was asked. [`Kit::parameters`](super::Kit::parameters) serves
    /// built-in bots too.
    pub(super) fn description(&self) -> Result<&Description> {
        match &self.runner {
            Runner::Program(Program { description: Some(description), .. }) => Ok(description),
            Runner::Program(Program { takes_flags: true, .. }) => bail!(
                "the bot `{self}` is a bundle or an old release, which does not describe itself; name a folder or a later revision"
            ),
            _ => bail!("the bot `{self}` does not describe itself: it gives no JSON under --describe"),
        }
    }

    /// Whether it is known to take a budget and a seed.
    pub fn takes_settings(&self) -> bool {
        !matches!(self.runner, Runner::Program(Program { takes_flags: false, .. }))
    }

    /// Whether it can be led through a past game, and asked for its thoughts.
    pub fn takes_cues(&self) -> bool {
        !matches!(&self.runner, Runner::Program(program) if !program.takes_cues())
    }

    /// The budget that it was given, if it takes one.
    pub fn budget(&self) -> Option<Budget> {
        self.settings().budget
    }

    /// The seed that it was given, if it takes one.
    pub fn seed(&self) -> Option<u64> {
        self.settings().seed
    }

    fn settings(&self) -> Settings {
        match &self.runner {
            Runner::BuiltIn { settings, .. } => settings.clone(),
            Runner::Program(program) if program.takes_flags => settings_in(&program.arguments),
            Runner::Program(_) => Settings::default(),
        }
    }

    /// Gives it a seed if it takes one, under the same name.
    pub fn set_seed(&mut self, seed: u64) {
        match &mut self.runner {
            Runner::BuiltIn { settings, .. } => settings.seed = Some(seed),
            Runner::Program(program) if program.takes_flags => {
                program_flags::set(&mut program.arguments, "seed", &seed.to_string());
            }
            Runner::Program(_) => {}
        }
    }

    /// The same bot, with this seed unless it has one.
    pub fn or_seed(mut self, seed: u64) -> BotSpec {
        if self.seed().is_none() {
            self.set_seed(seed);
        }
        self
    }

    /// A program with one more setting, in its name too.
    pub(super) fn with_flag(&self, program: &Program, name: &str, value: &str) -> Result<BotSpec> {
        let (mut program, mut words) = (program.clone(), words(&self.name)?);
        program_flags::set(&mut program.arguments, name, value);
        program_flags::set(&mut words, name, value);
        Ok(BotSpec { name: join(&words), runner: Runner::Program(program) })
    }

    /// Whether it is built from its source, so that no later edit can change its program.
    pub fn is_built_here(&self) -> bool {
        let is_source = || words(&self.name).is_ok_and(|words| Source::named(&words[0]).is_some());
        matches!(self.runner, Runner::Program(_)) && is_source()
    }

    /// Whether both were built here from the same sources, and have the same arguments.
    pub fn is_same_build(&self, other: &BotSpec) -> bool {
        let (Runner::Program(one), Runner::Program(other)) = (&self.runner, &other.runner) else {
            return false;
        };
        one.version.is_some() && (one.version, &one.arguments) == (other.version, &other.arguments)
    }

    /// The files that are run each time that it starts, as far as they can be found.
    pub fn code(&self) -> Vec<PathBuf> {
        let is_run = matches!(self.runner, Runner::Program(_)) && !self.is_built_here();
        words(&self.name).ok().filter(|_| is_run).map(|words| code_of(&words)).unwrap_or_default()
    }

    /// Its code, and all other files that it names: as a word of its command, after a `=`, or as
    /// the value in a list of settings.
    pub fn files(&self) -> Vec<PathBuf> {
        let (words, settings) = match self.runner {
            Runner::BuiltIn { .. } => (Vec::new(), Some(&self.name)),
            Runner::Program(_) => (words(&self.name).unwrap_or_default(), None),
        };
        let settings = words.iter().chain(settings).flat_map(|list| list.split(','));
        let whole = words.iter().map(String::as_str);
        let values = whole.clone().chain(settings).filter_map(|it| Some(it.split_once('=')?.1));
        let paths = whole.chain(values.map(str::trim)).map(PathBuf::from);
        paths.filter(|path| path.is_file()).chain(self.code()).collect()
    }
}

/// The game that the bot in a user's crate says that it plays.
pub(crate) fn declared_game(folder: &str) -> Result<Option<Game>> {
    // Only a checkout has a program for each game.
    let built = Source::Folder(folder.into()).build(Game::Pacman)?;
    let ask = || description::ask(&[built.program.into()]).map_err(|error| blame(folder, error));
    Ok(match built.facts.uses_library.then(ask).transpose()? {
        Some(Answer::Described(description)) => description.game,
        _ => None,
    })
}

/// Makes a sentence of an error that lacks its subject.
fn blame(bot: &str, error: anyhow::Error) -> anyhow::Error {
    anyhow::anyhow!("the bot `{bot}` {error:#}")
}

impl fmt::Display for BotSpec {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&printable(&self.name))
    }
}
