//! Taking a bot's fingerprint: its code and its play, so that a run never mixes two versions.

use crate::arena::base::{hash_bytes, hash_files, FaultKind, Setup};
use crate::arena::lab::results::Fingerprint;
use crate::arena::run::{on_path, words, BotSpec, Kit, PlayOptions, Program, Runner};
use crate::common::Budget;
use anyhow::Result;
use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// The endings of the arguments that a fingerprint's base covers. Stored files fix this list.
const SCRIPTS: [&str; 9] = ["py", "js", "mjs", "ts", "jar", "dll", "sh", "rb", "lua"];
/// The most that a built-in bot searches in a turn of a sample game.
const SAMPLE_WORK: u64 = 200;
/// A command's time for a turn of a sample game, so that a busy machine does not change it.
const SAMPLE_TURN: Duration = Duration::from_secs(2);

/// What tells this version of a bot from others under these rules. docs/improving.md has the
/// method.
pub(crate) fn fingerprint(kit: &Kit, setup: &Setup, bot: &BotSpec) -> Result<Fingerprint> {
    let setup = Setup { seed: 1, ..*setup };
    if let Runner::BuiltIn { .. } = bot.runner {
        let duel = Setup { players: *setup.game.players().start(), ..setup };
        let mut fingerprint = Fingerprint::new(hash_bytes(&sample_answers(kit, &duel, bot)?));
        if setup != duel {
            fingerprint.add_play(&setup, hash_bytes(&sample_answers(kit, &setup, bot)?));
        }
        return Ok(fingerprint);
    }
    // The games come first, since a script may build the program that it runs.
    let play = if bot.is_built_here() { None } else { repeatable_play(kit, &setup, bot)? };
    let mut fingerprint = Fingerprint::new(hash_bytes(&contents(&named_files(&words(&bot.name)?))));
    if !bot.is_built_here() {
        fingerprint.add_code(hash_files(&bot.code()));
    } else if let Runner::Program(Program { version: Some(version), .. }) = bot.runner {
        fingerprint.add_code(version);
    }
    if let Some(answers) = play {
        fingerprint.add_play(&setup, hash_bytes(&answers));
    }
    Ok(fingerprint)
}

/// A built-in bot's answers in a quick, repeatable game against itself.
pub(crate) fn sample_answers(kit: &Kit, setup: &Setup, bot: &BotSpec) -> Result<Vec<u8>> {
    let mut bot = bot.clone();
    if let Runner::BuiltIn { settings, .. } = &mut bot.runner {
        let work = if let Some(Budget::Work(work)) = settings.budget { work } else { SAMPLE_WORK };
        settings.budget = Some(Budget::Work(work.min(SAMPLE_WORK)));
    }
    let outcome = kit.play(
        setup,
        &vec![&bot; setup.players],
        &PlayOptions { record: true, ..Default::default() },
    )?;
    let exchanges = outcome.record.into_iter().flat_map(|record| record.turns).flatten();
    Ok(exchanges
        .filter_map(|exchange| exchange.reply.answer)
        .flat_map(String::into_bytes)
        .collect())
}

/// A command's answers against `greedy`, if it gives the same ones twice.
pub(super) fn repeatable_play(kit: &Kit, setup: &Setup, bot: &BotSpec) -> Result<Option<Vec<u8>>> {
    let Some(first) = command_answers(kit, setup, bot)? else { return Ok(None) };
    // A bot that seeds itself from the clock's seconds must not seem to repeat.
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    std::thread::sleep(Duration::from_millis(1020 - u64::from(now.subsec_millis())));
    Ok(command_answers(kit, setup, bot)?.filter(|second| *second == first))
}

/// `None` where the clock had a say, or the bot did not play at all.
pub(super) fn command_answers(kit: &Kit, setup: &Setup, bot: &BotSpec) -> Result<Option<Vec<u8>>> {
    let greedy = kit.bot("greedy")?;
    let mut bots = vec![&greedy; setup.players];
    bots[0] = bot;
    let options = PlayOptions { turn_limit: Some(SAMPLE_TURN), record: true, ..Default::default() };
    let outcome = kit.play(setup, &bots, &options)?;
    if outcome.faults[0]
        .as_ref()
        .is_some_and(|fault| fault.kind == FaultKind::Timeout || fault.turn == 1)
    {
        return Ok(None);
    }
    let exchanges = outcome.record.iter().flat_map(|record| record.exchanges(0));
    let answers = exchanges.filter_map(|exchange| exchange.reply.answer.as_deref());
    Ok(Some(answers.flat_map(|answer| answer.bytes().chain([b'\n'])).collect()))
}

/// The program and the scripts among the words. One on the `PATH` counts only without scripts.
fn named_files(words: &[String]) -> Vec<PathBuf> {
    let is_script =
        |path: &PathBuf| path.extension().is_some_and(|end| SCRIPTS.iter().any(|it| end == *it));
    let scripts = Vec::from_iter(words[1..].iter().map(PathBuf::from).filter(is_script));
    let named = Some(PathBuf::from(&words[0])).filter(|path| path.is_file());
    let program = named.or_else(|| on_path(&words[0]).filter(|_| scripts.is_empty()));
    program.into_iter().chain(scripts).filter(|path| path.is_file()).collect()
}

fn contents(paths: &[PathBuf]) -> Vec<u8> {
    Vec::from_iter(paths.iter().flat_map(std::fs::read)).concat()
}
