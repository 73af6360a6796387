//! The bots that this user has typed. A file may come from anyone, so a bot that it names is built
//! and run only if it is among them.

use crate::arena::lab::results::is_same_command;
use crate::arena::run::{BotSpec, Kit};
use crate::common::Budget;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

/// The most work a turn that a file may ask of a built-in bot: about a turn's time in the arena.
const MAX_STORED_WORK: u64 = 10_000;

/// The bots typed in the working folder. The same words mean other files in another folder.
pub(crate) struct Typed {
    kit: Kit,
    commands: Vec<String>,
}

/// A line of the list.
#[derive(serde::Serialize, serde::Deserialize)]
struct Entry {
    folder: PathBuf,
    command: String,
}

fn list_path() -> Result<PathBuf> {
    let data = dirs::data_local_dir().context("there is no folder for user data; set HOME")?;
    Ok(data.join("pellet-league").join("typed-bots.jsonl"))
}

impl Typed {
    /// A list that is missing or damaged allows less, never more.
    pub fn load(kit: Kit) -> Typed {
        let list = list_path().ok().and_then(|path| fs::read(path).ok()).unwrap_or_default();
        let here = std::env::current_dir().ok();
        let entries = list.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice::<Entry>);
        let typed_here = entries.filter(|entry| Some(&entry.folder) == here.as_ref());
        Typed { kit, commands: typed_here.map(|entry| entry.command).collect() }
    }

    /// Adds the bots of a command line to the list.
    pub fn remember<'a>(&mut self, bots: impl IntoIterator<Item = &'a BotSpec>) -> Result<()> {
        for BotSpec { name, .. } in bots {
            if self.allowed(name).is_none() {
                let entry = Entry { folder: std::env::current_dir()?, command: name.clone() };
                let (path, line) = (list_path()?, serde_json::to_string(&entry)? + "\n");
                path.parent()
                    .map_or(Ok(()), fs::create_dir_all)
                    .and_then(|()| File::options().append(true).create(true).open(&path))
                    .and_then(|mut list| list.write_all(line.as_bytes()))
                    .with_context(|| format!("cannot write {}", path.display()))?;
                self.commands.push(entry.command);
            }
        }
        Ok(())
    }

    /// The text to give to [`Kit::bot`] for a bot that a file names, if it may play. That is the
    /// user's own spelling, never the file's.
    pub fn allowed(&self, stored: &str) -> Option<String> {
        let stored = self.kit.migrated(stored);
        if self.is_harmless(&stored) {
            return Some(stored);
        }
        self.commands.iter().find(|typed| is_same_command(typed, &stored)).cloned()
    }

    /// Whether it is a built-in bot that opens no file and has a modest budget.
    fn is_harmless(&self, text: &str) -> bool {
        let settings = text.split_once(':').map_or("", |(_, settings)| settings);
        let mut pairs = settings.split(',').filter_map(|setting| setting.split_once('='));
        let is_number = |(name, value): (&str, &str)| {
            name.trim() != "weights" && value.trim().parse::<f64>().is_ok()
        };
        let is_modest = |budget| match budget {
            Budget::Time(time) => time <= self.kit.turn_limit,
            Budget::Work(work) => work <= MAX_STORED_WORK,
        };
        self.kit.is_built_in(text)
            && pairs.all(is_number)
            && (self.kit.parse_strategy)(text).is_ok_and(|(_, it)| {
                it.budget.is_none_or(is_modest)
                    && it.first_turn.is_none_or(|time| time.as_secs_f32() <= 1.0)
            })
    }
}
