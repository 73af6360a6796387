//! A running bot.

use super::bot_spec::{BotSpec, Program, Runner};
use super::interrupt;
use super::options::PlayOptions;
use super::process::Process;
use crate::arena::base::{excerpt, Exchange, FaultKind, Referee, Reply, Setup};
use crate::common::inspect::{Cue, Wire, CUED};
use crate::common::{attempt, Budget, Rng};
use anyhow::{anyhow, bail, Result};
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

/// How much of a panic's message a fault repeats, in characters.
const QUOTED: usize = 200;
/// The longest line of thoughts, in bytes.
const MAX_THOUGHTS: usize = 16 << 20;

pub(crate) enum Seat<R: Referee> {
    BuiltIn(R::Bot),
    Process(Process),
    /// A program on our library, whose every turn ends in a [`Cue`].
    Cued(Process),
    /// A command that could not start, with the cause.
    Absent(String),
}

impl<R: Referee> Seat<R> {
    pub fn new(
        referee: &R,
        setup: &Setup,
        player: usize,
        bot: &BotSpec,
        options: &PlayOptions,
    ) -> Result<Seat<R>> {
        Seat::start(referee, setup, player, bot, options, false)
    }

    /// For a bot that is to be led through past turns. If it takes cues, it is told what was played
    /// in them; any other program believes that its own answers were.
    pub fn for_past_turns(
        referee: &R,
        setup: &Setup,
        player: usize,
        bot: &BotSpec,
        options: &PlayOptions,
    ) -> Result<Seat<R>> {
        Seat::start(referee, setup, player, bot, options, bot.takes_cues())
    }

    fn start(
        referee: &R,
        setup: &Setup,
        player: usize,
        bot: &BotSpec,
        options: &PlayOptions,
        is_cued: bool,
    ) -> Result<Seat<R>> {
        let program = match bot.clone().or_seed(bot_seed(setup.seed, player)).runner {
            Runner::BuiltIn { strategy, settings } => {
                return Ok(Seat::BuiltIn(referee.new_bot(player, strategy, &settings)))
            }
            Runner::Program(program) => program,
        };
        let words = Vec::from_iter(program.words().into_iter().chain(is_cued.then(|| CUED.into())));
        match Process::start(&words, options.start_allowance.unwrap_or(R::START_ALLOWANCE)) {
            Ok(process) if is_cued => Ok(Seat::Cued(process.with_line_limit(MAX_THOUGHTS))),
            Ok(process) => Ok(Seat::Process(process)),
            Err(error) => {
                interrupt::check()?;
                let hint = start_hint::<R>(&program, &error);
                let cause = format!("cannot start the bot `{bot}`: {error}{hint}");
                if options.forgive_start {
                    Ok(Seat::Absent(cause))
                } else {
                    Err(anyhow!(cause))
                }
            }
        }
    }

    pub fn ask(&mut self, referee: &R, player: usize, limit: Duration) -> Reply {
        match self {
            Seat::BuiltIn(bot) => {
                let started = Instant::now();
                match attempt(|| referee.ask(player, bot)) {
                    Ok(reply) => Reply { time: Some(started.elapsed()), ..reply },
                    Err(cause) => {
                        Reply::failure(FaultKind::Crash, format!("it {}", excerpt(&cause, QUOTED)))
                    }
                }
            }
            Seat::Process(process) => process.ask(referee.input(player), limit),
            Seat::Cued(process) => process.ask(cued(referee, player, Cue::Play), limit),
            Seat::Absent(cause) => Reply::failure(FaultKind::Crash, cause.clone()),
        }
    }

    /// Gives the bot a turn whose reply is fixed, and returns that reply.
    pub(super) fn follow(
        &mut self,
        referee: &R,
        fixed: &Exchange,
        limit: Duration,
    ) -> Result<Reply> {
        let (player, answer) = (fixed.player, fixed.reply.answer.as_deref().unwrap_or_default());
        let reply = match self {
            Seat::BuiltIn(bot) => {
                referee.follow(player, bot, answer);
                Reply::default()
            }
            Seat::Cued(process) => {
                let cue = Cue::Follow(referee.played(player, answer));
                process.ask(cued(referee, player, cue), limit)
            }
            _ => self.ask(referee, player, limit),
        };
        if let Some((kind, cause)) = reply.failure {
            bail!("{}: {cause}", kind.name());
        }
        Ok(fixed.reply.clone())
    }

    /// Lets the bot search a turn whose reply is fixed. It gives its thoughts if it `tells` them,
    /// and an error says why there are none.
    pub fn think(
        &mut self,
        referee: &R,
        fixed: &Exchange,
        tells: bool,
        limit: Duration,
    ) -> Result<R::Thoughts, String> {
        let player = fixed.player;
        let played = referee.played(player, fixed.reply.answer.as_deref().unwrap_or_default());
        let process = match self {
            Seat::BuiltIn(bot) => return referee.think(player, bot, &played, tells),
            Seat::Cued(process) => process,
            Seat::Process(_) => return Ok(R::Thoughts::default()),
            Seat::Absent(cause) => return Err(cause.clone()),
        };
        let cue = if tells { Cue::Tell(played) } else { Cue::Think(played) };
        let reply = process.ask(cued(referee, player, cue), limit);
        if let Some(thoughts) = reply.answer.as_deref().and_then(Wire::from_line) {
            return thoughts;
        }
        let cause = match (reply.failure, reply.answer.unwrap_or_default()) {
            (Some((kind, cause)), _) => format!("{}: {cause}", kind.name()),
            (None, line) => format!("it printed `{}` on stdout", excerpt(&line, QUOTED)),
        };
        *self = Seat::Absent(cause.clone());
        Err(cause)
    }
}

fn cued<R: Referee>(referee: &R, player: usize, cue: Cue<R::Played>) -> String {
    referee.input(player) + &cue.to_line() + "\n"
}

/// The time after which a bot with this budget is taken to hang. Under `work` the clock has no
/// other say, as for a built-in bot.
pub(crate) fn patience(budget: Budget) -> Duration {
    // Enough for a first turn on a slow and busy machine.
    let search = match budget {
        Budget::Work(work) => Duration::from_millis(work.saturating_mul(10)),
        Budget::Time(time) => time.saturating_mul(40),
    };
    search + Duration::from_secs(10)
}

/// What the user may have meant by a program that was not found.
fn start_hint<R: Referee>(program: &Program, error: &io::Error) -> String {
    let name = program.path.to_string_lossy();
    if error.kind() != ErrorKind::NotFound || name.contains(std::path::is_separator) {
        String::new()
    } else if program.path.is_file() {
        format!("; for the file in this folder, write ./{name}")
    } else {
        let names = Vec::from_iter(R::strategies().iter().map(|known| known.0));
        format!("; the built-in bots are {}", names.join(" and "))
    }
}

/// The seed of the bot in a seat, if it takes one. Two versions of a bot draw the same numbers
/// there, which steadies a comparison.
pub(crate) fn bot_seed(game_seed: i64, player: usize) -> u64 {
    Rng::new(Rng::new(game_seed.cast_unsigned()).next_u64() ^ player as u64).next_u64()
}
