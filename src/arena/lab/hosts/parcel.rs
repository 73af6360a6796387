//! The folder that every host gets: this program, and a copy of the files that the bots need.
//!
//! The copies lie under `root` at their full paths, and a host works in the copy of the working
//! folder. So a relative path means there what it means here.

use crate::arena::lab::results::full_path;
use crate::arena::run::{on_path, BotSpec, Kit, Program, Runner};
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};
use tempfile::TempDir;

/// Programs there belong to the system, and each host has its own.
const INSTALLED: [&str; 3] = ["/usr", "/bin", "/nix"];

/// A bot as a host starts it. It is built already, so a host needs no compiler.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct SentBot {
    name: String,
    start: Start,
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
enum Start {
    BuiltIn(String),
    /// No shell ever sees its words.
    Program(Program),
}

impl SentBot {
    /// On the host.
    pub fn open(&self, kit: &Kit) -> Result<BotSpec> {
        let name = self.name.clone();
        Ok(match &self.start {
            Start::BuiltIn(text) => BotSpec { name, ..kit.bot(text)? },
            Start::Program(program) => BotSpec { name, runner: Runner::Program(program.clone()) },
        })
    }
}

pub(super) struct Parcel {
    /// Stands for a host's home folder on this machine.
    home: TempDir,
    /// The parcel's path from a home folder. It needs no quotes.
    pub path: String,
    working_folder: PathBuf,
    copied: HashSet<PathBuf>,
    /// Whether the hosts lack some of it.
    pub has_grown: bool,
}

impl Parcel {
    pub fn new() -> Result<Parcel> {
        let home = tempfile::tempdir().context("cannot make a temporary folder for --hosts")?;
        let id = crate::arena::base::Setup::random_seed();
        let (path, working_folder) =
            (format!(".cache/pellet-league/hosts/{id:016x}"), std::env::current_dir()?);
        let parcel = Parcel { home, path, working_folder, copied: HashSet::new(), has_grown: true };
        parcel.fill().context("cannot gather the files for --hosts")?;
        Ok(parcel)
    }

    fn fill(&self) -> std::io::Result<()> {
        let (folder, workplace) = (self.home().join(&self.path), in_root(&self.working_folder));
        fs::create_dir_all(folder.join(&workplace))?;
        fs::copy(std::env::current_exe()?, folder.join("pacarena"))?;
        // A host of another system cannot run this program, and needs its own on the `PATH`.
        let script = format!(
            "cd {} || exit\nprogram=$PWD/pacarena\n\
             \"$program\" --version >/dev/null 2>&1 || program=pacarena\n\
             cd {} && exec \"$program\" host \"$@\"\n",
            self.path,
            shell_words::quote(&workplace.to_string_lossy()),
        );
        fs::write(folder.join("run"), script)
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The command that starts `pacarena host` from a home folder.
    pub fn command(&self) -> String {
        format!("sh {}/run", self.path)
    }

    /// A file is copied once, so a later edit does not reach the run.
    pub fn add_file(&mut self, path: &Path) -> Result<()> {
        let full = full_path(path);
        if self.copied.insert(full.clone()) {
            let copy = self.home().join(&self.path).join(in_root(&full));
            copy.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::copy(path, &copy))
                .with_context(|| format!("cannot copy {} for --hosts", path.display()))?;
            self.has_grown = true;
        }
        Ok(())
    }

    pub fn add_bot(&mut self, bot: &BotSpec) -> Result<SentBot> {
        let start = match &bot.runner {
            Runner::BuiltIn { .. } => Start::BuiltIn(self.add_word(&bot.name)?),
            Runner::Program(program) => Start::Program(self.add_program(program, &bot.code())?),
        };
        Ok(SentBot { name: bot.name.clone(), start })
    }

    fn add_program(&mut self, program: &Program, code: &[PathBuf]) -> Result<Program> {
        let code = Vec::from_iter(code.iter().filter(|file| self.is_the_users(file)));
        code.iter().try_for_each(|file| self.add_file(file))?;
        // A program on the `PATH` travels if it is the bot itself, and not its interpreter.
        let found = on_path(&program.path.to_string_lossy()).filter(|path| code.contains(&path));
        let mut sent = program.clone();
        sent.path = self.add_word(&found.unwrap_or(sent.path).to_string_lossy())?.into();
        for argument in &mut sent.arguments {
            *argument = self.add_word(argument)?;
        }
        Ok(sent)
    }

    /// Adds the files that a word names, as `FILE` or in `KEY=FILE,…`, and gives it for a host.
    fn add_word(&mut self, word: &str) -> Result<String> {
        let starts = [0].into_iter().chain(word.match_indices('=').map(|(place, _)| place + 1));
        let mut parts = starts.map(|start| word.split_at(start));
        let Some((head, file)) = parts.find(|(_, file)| self.is_the_users(Path::new(file))) else {
            let Some((rest, last)) = word.rsplit_once(',') else { return Ok(word.into()) };
            return Ok(format!("{},{}", self.add_word(rest)?, self.add_word(last)?));
        };
        let (head, file) = (self.add_word(head)?, Path::new(file));
        self.add_file(file)?;
        if file.is_relative() {
            return Ok(format!("{head}{}", file.display()));
        }
        let to_root = "../".repeat(self.working_folder.components().count() - 1);
        Ok(format!("{head}./{to_root}{}", from_top(&full_path(file)).display()))
    }

    fn is_the_users(&self, path: &Path) -> bool {
        let is_installed = INSTALLED.iter().any(|folder| path.starts_with(folder))
            && !path.starts_with(&self.working_folder)
            && path.file_name().and_then(|name| on_path(name.to_str()?)).is_some();
        path.is_file() && !is_installed
    }
}

fn from_top(full: &Path) -> PathBuf {
    full.components().filter(|part| matches!(part, Component::Normal(_))).collect()
}

fn in_root(full: &Path) -> PathBuf {
    Path::new("root").join(from_top(full))
}
