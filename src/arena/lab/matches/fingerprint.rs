//! Telling whether the bot behind a name has changed, so that a resumed run never mixes two versions.

use crate::arena::base::Setup;
use crate::arena::run::{words, Runner};
use crate::arena::run::{BotSpec, Kit, PlayOptions};
use crate::common::{Budget, Rng};
use anyhow::Result;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::PathBuf;

/// The endings of the files that an interpreter runs. Any other argument may be a file that the bot writes.
const SCRIPTS: [&str; 9] = ["py", "js", "mjs", "ts", "jar", "dll", "sh", "rb", "lua"];
/// The most that a built-in bot searches in a turn of a sample game.
const SAMPLE_WORK: u64 = 200;

/// A hash of a command's program and scripts, or of a built-in bot's answers in one repeatable game against itself.
///
/// A built-in bot thus stays the same across builds and releases for as long as it plays the same.
pub(crate) fn fingerprint(kit: &Kit, setup: &Setup, bot: &BotSpec) -> Result<String> {
    let bytes = match &bot.runner {
        Runner::BuiltIn { .. } => {
            sample_answers(kit, &Setup { seed: 1, players: *setup.game.players().start(), ..*setup }, bot)?
        }
        Runner::Command(_) => files(&words(&bot.name)?),
    };
    // It is stored, and the standard library's hash may change with the compiler.
    let hash = bytes.iter().fold(0, |hash, &byte| Rng::new(hash ^ u64::from(byte)).next_u64());
    Ok(format!("{:08x}", hash as u32))
}

/// A built-in bot's answers in a quick, repeatable game against itself.
pub(crate) fn sample_answers(kit: &Kit, setup: &Setup, bot: &BotSpec) -> Result<Vec<u8>> {
    let mut bot = bot.clone();
    if let Runner::BuiltIn { settings, .. } = &mut bot.runner {
        let work = if let Some(Budget::Work(work)) = settings.budget { work } else { SAMPLE_WORK };
        settings.budget = Some(Budget::Work(work.min(SAMPLE_WORK)));
    }
    let outcome = kit.play(setup, &vec![&bot; setup.players], &PlayOptions { record: true, ..Default::default() })?;
    let exchanges = outcome.record.into_iter().flat_map(|record| record.turns).flatten();
    Ok(exchanges.filter_map(|exchange| exchange.reply.answer).flat_map(String::into_bytes).collect())
}

/// An interpreter on the path is left out, since it differs from machine to machine while the bot does not.
fn files(words: &[String]) -> Vec<u8> {
    let is_script = |path: &PathBuf| path.extension().is_some_and(|end| SCRIPTS.iter().any(|it| end == *it));
    let scripts = Vec::from_iter(words[1..].iter().map(PathBuf::from).filter(is_script));
    let named = Some(PathBuf::from(&words[0])).filter(|path| path.is_file());
    let program = named.or_else(|| on_path(&words[0]).filter(|_| scripts.is_empty()));
    program.into_iter().chain(scripts).filter(|path| path.is_file()).flat_map(std::fs::read).flatten().collect()
}

fn on_path(program: &str) -> Option<PathBuf> {
    let name = format!("{}{EXE_SUFFIX}", program.strip_suffix(EXE_SUFFIX).unwrap_or(program));
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(&name)).find(|path| path.is_file())
}
