//! Telling whether the bot behind a name has changed, so that a resumed run never mixes two versions.

use crate::arena::bot_spec::Runner;
use crate::arena::{play_game, BotSpec, PlayOptions, Setup};
use crate::common::{Budget, Rng};
use anyhow::Result;
use std::path::Path;

/// The endings of the files that an interpreter runs. Any other argument may be a file that the bot writes.
const SCRIPTS: [&str; 9] = ["py", "js", "mjs", "ts", "jar", "dll", "sh", "rb", "lua"];
/// The most that a built-in bot searches in a turn of a sample game.
const SAMPLE_WORK: u64 = 200;

/// A hash of a command's program and scripts, or of a built-in bot's answers in one repeatable game against itself.
///
/// A built-in bot thus stays the same across builds and releases for as long as it plays the same.
pub(crate) fn fingerprint(setup: &Setup, bot: &BotSpec) -> Result<String> {
    let bytes = match &bot.runner {
        Runner::BuiltIn { .. } => {
            sample_answers(&Setup { seed: 1, players: *setup.game.kit().players.start(), ..*setup }, bot)?
        }
        Runner::Command(_) => files(&bot.name),
    };
    // It is stored, and the standard library's hash may change with the compiler.
    let hash = bytes.iter().fold(0, |hash, &byte| Rng::new(hash ^ u64::from(byte)).next_u64());
    Ok(format!("{:08x}", hash as u32))
}

/// A built-in bot's answers in a quick, repeatable game against itself.
pub(crate) fn sample_answers(setup: &Setup, bot: &BotSpec) -> Result<Vec<u8>> {
    let mut bot = bot.clone();
    if let Runner::BuiltIn { settings, .. } = &mut bot.runner {
        let work = if let Some(Budget::Work(work)) = settings.budget { work } else { SAMPLE_WORK };
        settings.budget = Some(Budget::Work(work.min(SAMPLE_WORK)));
    }
    let outcome = play_game(setup, &vec![&bot; setup.players], &PlayOptions { record: true, ..Default::default() })?;
    let exchanges = outcome.record.into_iter().flat_map(|record| record.turns).flatten();
    Ok(exchanges.filter_map(|exchange| exchange.reply.answer).flat_map(String::into_bytes).collect())
}

fn files(command: &str) -> Vec<u8> {
    let words = shell_words::split(command).unwrap_or_default();
    let is_script = |word: &&String| Path::new(word).extension().is_some_and(|end| SCRIPTS.iter().any(|it| end == *it));
    let named = words.iter().take(1).chain(words.iter().skip(1).filter(is_script)).map(String::as_str);
    let paths = if Path::new(command).is_file() { vec![command] } else { named.collect() };
    paths.into_iter().filter(|path| Path::new(path).is_file()).flat_map(std::fs::read).flatten().collect()
}
