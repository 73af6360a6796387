//! A bot in a run of many games, and the checks that keep the run on a true footing.

use super::fingerprint::fingerprint;
use crate::arena::base::{hash_files, Fault, FaultKind, Setup};
use crate::arena::lab::results::Fingerprint;
use crate::arena::run::{BotSpec, Kit, Runner};
use anyhow::{bail, Result};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::Arc;
use std::time::SystemTime;

/// How many of a bot's files a note names.
const NAMED_FILES: usize = 5;

/// A bot, with its code as that was when the run began.
#[derive(Clone)]
pub(crate) struct Entrant {
    pub bot: BotSpec,
    /// Blank in a run that stores nothing.
    pub fingerprint: Fingerprint,
    code: Vec<CodeFile>,
    has_answered: Arc<AtomicBool>,
}

#[derive(Clone)]
struct CodeFile {
    path: PathBuf,
    stamp: Option<(u64, SystemTime)>,
    hash: u32,
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let file = path.metadata().ok()?;
    Some((file.len(), file.modified().ok()?))
}

impl CodeFile {
    fn new(path: PathBuf) -> CodeFile {
        CodeFile { stamp: stamp(&path), hash: hash_files(std::slice::from_ref(&path)), path }
    }

    /// A file that was only saved again is the same.
    fn has_changed(&self) -> bool {
        stamp(&self.path) != self.stamp && CodeFile::new(self.path.clone()).hash != self.hash
    }
}

impl Entrant {
    /// For a run that is stored. The fingerprint takes a game or two.
    pub fn new(kit: &Kit, setup: &Setup, bot: BotSpec) -> Result<Entrant> {
        let mut entrant = Entrant::unmarked(bot);
        entrant.fingerprint = fingerprint(kit, setup, &entrant.bot)?;
        entrant.check_unchanged()?;
        Ok(entrant)
    }

    /// An entrant without a fingerprint.
    pub fn unmarked(bot: BotSpec) -> Entrant {
        let code = bot.code().into_iter().map(CodeFile::new).collect();
        Entrant { bot, fingerprint: Fingerprint::default(), code, has_answered: Arc::default() }
    }

    /// A bot that has answered on this host before, so a silence is a fault and no reason to stop.
    pub fn proven(bot: BotSpec) -> Entrant {
        let has_answered = Arc::new(true.into());
        Entrant { bot, fingerprint: Fingerprint::default(), code: Vec::new(), has_answered }
    }

    /// An entrant for each bot, with a fingerprint if the run `is_stored`.
    pub fn all(
        kit: &Kit,
        setup: &Setup,
        bots: Vec<BotSpec>,
        is_stored: bool,
    ) -> Result<Vec<Entrant>> {
        let entrant = |bot| {
            if is_stored {
                Entrant::new(kit, setup, bot)
            } else {
                Ok(Entrant::unmarked(bot))
            }
        };
        bots.into_iter().map(entrant).collect()
    }

    /// The same code with other settings.
    pub fn playing_as(&self, bot: BotSpec) -> Entrant {
        Entrant { bot, ..self.clone() }
    }

    /// Whether it is the version that a file of this league names.
    pub fn is_same(&self, stored: &Fingerprint) -> bool {
        self.fingerprint.agrees_with(stored)
    }

    /// Fails if its code has been edited since the run began. Call it after a game, before that
    /// counts.
    pub fn check_unchanged(&self) -> Result<()> {
        let Some(file) = self.code.iter().find(|file| file.has_changed()) else { return Ok(()) };
        bail!(
            "the bot `{}` has changed during the run, in {}; undo that to go on, or play a copy that you do not edit",
            self.bot,
            file.path.display()
        )
    }

    /// Notes how a game went. It gives the fault back if the bot has not yet made a single move.
    pub(super) fn silence<'a>(&self, fault: Option<&'a Fault>) -> Option<&'a Fault> {
        let at_once = fault.filter(|fault| fault.turn == 1);
        let had_answered = self.has_answered.fetch_or(at_once.is_none(), Relaxed);
        at_once.filter(|_| !had_answered)
    }

    pub(super) fn never_answers(&self, fault: &Fault) -> anyhow::Error {
        let way_out = match fault.kind {
            FaultKind::Timeout => {
                "make it flush each line, or give it more --start-ms or --turn-ms"
            }
            _ => "check its command, and try it with `pacarena play`",
        };
        anyhow::anyhow!("the bot `{}` never answers a turn ({fault}); {way_out}", self.bot)
    }

    /// What its fingerprint cannot see, if that is more than usual.
    pub fn blind_spot(&self) -> Option<String> {
        let is_sampled = matches!(self.bot.runner, Runner::Program(_)) && !self.bot.is_built_here();
        if !is_sampled || self.fingerprint.is_blank() || self.fingerprint.has_play() {
            return None;
        }
        let names =
            self.code.iter().filter_map(|file| Some(file.path.file_name()?.to_string_lossy()));
        let mut names = Vec::from_iter(names.take(NAMED_FILES));
        if self.code.len() > NAMED_FILES {
            names.push(format!("{} more", self.code.len() - NAMED_FILES).into());
        }
        let seen = if names.is_empty() { "its command".into() } else { names.join(", ") };
        Some(format!(
            "the play of `{}` does not repeat, so a change outside {seen} cannot be seen",
            self.bot
        ))
    }
}
