//! Plays one game. Bots are asked one after the other, so a game uses one core.

use super::bot_spec::{BotSpec, Runner};
use super::interrupt;
use super::process::Process;
use crate::arena::base::{excerpt, printable, ranks};
use crate::arena::base::{
    Counts, Exchange, Fault, FaultKind, Picture, Record, Referee, Reply, Rescues, Setup,
};
use crate::common::{attempt, Rng, Settings};
use anyhow::{anyhow, bail, Context, Result};
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

/// How much of a panic's message a fault repeats, in characters.
const QUOTED: usize = 200;

/// How to run a game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PlayOptions {
    /// Replaces the game's time limit. A built-in bot keeps to its own budget, and is never put out
    /// for time.
    pub turn_limit: Option<Duration>,
    /// Replaces the game's allowance for a program to start.
    pub start_allowance: Option<Duration>,
    /// Keeps the [`Record`] and the final board.
    pub record: bool,
    /// A command that cannot start crashes in the first turn; otherwise that is an error.
    pub forgive_start: bool,
}

impl PlayOptions {
    /// `--turn-ms`, as results store it.
    pub fn turn_ms(&self) -> Option<u64> {
        self.turn_limit.map(|limit| limit.as_millis() as u64)
    }
}

/// A finished game. Its lists are by player, which is the seat.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outcome {
    pub scores: Vec<u32>,
    pub faults: Vec<Option<Fault>>,
    pub rescues: Vec<Rescues>,
    /// The time of each answer, from the first turn on.
    pub times: Vec<Vec<Duration>>,
    pub stats: Vec<Counts>,
    pub facts: Counts,
    pub turns: u32,
    pub record: Option<Record>,
    /// The final board, if the game was recorded.
    pub board: Option<Picture>,
}

impl Outcome {
    /// For each player, how many scored more: 0 is first, and ties share a rank.
    pub fn ranks(&self) -> Vec<usize> {
        ranks(&self.scores)
    }
}

/// The first turns of a game, whose replies are fixed.
pub(super) type History<'a> = &'a [Vec<Exchange>];

/// Is shown the board and the scores before each turn, counted from 1. No bot's clock runs
/// meanwhile.
pub(super) type Watcher<'a> = Option<&'a mut dyn FnMut(u32, &Picture, &[u32])>;

pub(super) fn play<R: Referee>(
    setup: &Setup,
    history: History,
    bots: &[&BotSpec],
    options: &PlayOptions,
    mut watcher: Watcher,
) -> Result<Outcome> {
    let referee = R::new(setup);
    let seats = bots
        .iter()
        .enumerate()
        .map(|(player, bot)| Seat::new(&referee, setup, player, bot, options));
    let mut seats = seats.collect::<Result<Vec<_>>>()?;
    let limit = options.turn_limit.unwrap_or(R::TURN_LIMIT);
    let mut outcome = run(referee, setup, options.record, |referee, player, turn| {
        let is_first_asked = || !(0..player).any(|earlier| referee.is_playing(earlier));
        if let Some(watcher) = watcher.as_mut().filter(|_| is_first_asked()) {
            watcher(turn, &referee.draw(), &referee.scores());
        }
        let limit = if turn == 1 { limit.max(R::FIRST_TURN_LIMIT) } else { limit };
        let fixed = history
            .get(turn as usize - 1)
            .into_iter()
            .flatten()
            .find(|fixed| fixed.player == player);
        let reply = match fixed {
            Some(fixed) => seats[player].follow(referee, fixed, limit),
            None => Ok(seats[player].ask(referee, player, limit)),
        };
        // Ctrl-C ends the bots, which must not count as their crash.
        interrupt::check()?;
        reply.with_context(|| {
            format!("the bot `{}` failed in turn {turn} of the history", bots[player])
        })
    })?;
    if let Some(record) = &mut outcome.record {
        record.names = bots.iter().map(|bot| bot.name.clone()).collect();
    }
    Ok(outcome)
}

/// Gives a player's next reply in a replay, if there is one.
pub(super) type Replies<'a> = &'a mut dyn FnMut(usize) -> Option<Reply>;

pub(super) fn replay<R: Referee>(setup: &Setup, replies: Replies) -> Result<Outcome> {
    run(R::new(setup), setup, true, |_, player, turn| {
        replies(player).with_context(|| {
            format!("the game is cut short: player {player} has no answer for turn {turn}")
        })
    })
}

/// The loop of a game, live or replayed. `ask` is given the player and the turn.
fn run<R: Referee>(
    mut referee: R,
    setup: &Setup,
    record: bool,
    mut ask: impl FnMut(&R, usize, u32) -> Result<Reply>,
) -> Result<Outcome> {
    let players = 0..setup.players;
    let (mut faults, mut times) = (vec![None; setup.players], vec![Vec::new(); setup.players]);
    let mut rescues = vec![Rescues::default(); setup.players];
    let (mut turn, mut turns) = (0, Vec::new());
    while players.clone().any(|player| referee.is_playing(player)) {
        turn += 1;
        let mut exchanges = Vec::new();
        for player in players.clone() {
            if referee.is_playing(player) {
                let input = record.then(|| referee.input(player));
                let reply = ask(&referee, player, turn)?;
                let fault = judge(&mut referee, player, turn, &reply);
                times[player].extend(reply.time);
                rescues[player].note(&reply.stderr);
                faults[player].clone_from(&fault);
                exchanges.extend(input.map(|input| Exchange { player, input, reply, fault }));
            }
        }
        referee.end_turn();
        turns.extend(record.then_some(exchanges));
    }
    let (scores, stats) = (referee.scores(), players.map(|player| referee.stats(player)).collect());
    let board = record.then(|| referee.draw());
    let record =
        record.then(|| Record { setup: *setup, names: Vec::new(), turns, scores: scores.clone() });
    Ok(Outcome {
        scores,
        faults,
        rescues,
        times,
        stats,
        facts: referee.facts(),
        turns: turn,
        record,
        board,
    })
}

pub(crate) fn judge(
    referee: &mut impl Referee,
    player: usize,
    turn: u32,
    reply: &Reply,
) -> Option<Fault> {
    let (kind, cause) = match referee.take_reply(player, reply.answer.as_deref()) {
        Err(cause) => (FaultKind::Illegal, cause),
        Ok(()) if reply.answer.is_some() => return None,
        Ok(()) => reply.failure.clone().unwrap_or((FaultKind::Timeout, String::new())),
    };
    Some(Fault { kind, turn, cause: printable(&cause) })
}

/// A running bot.
pub(crate) enum Seat<R: Referee> {
    BuiltIn(R::Bot),
    Process(Process),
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
        let allowance = options.start_allowance.unwrap_or(R::START_ALLOWANCE);
        match &bot.runner {
            Runner::BuiltIn { strategy, settings } => {
                let seed = settings.seed.unwrap_or_else(|| bot_seed(setup.seed, player));
                let settings = Settings { seed: Some(seed), ..settings.clone() };
                Ok(Seat::BuiltIn(referee.new_bot(player, strategy, &settings)))
            }
            Runner::Command(words) => {
                Process::start(words, allowance).map(Seat::Process).or_else(|error| {
                    interrupt::check()?;
                    let cause = format!(
                        "cannot start the bot `{bot}`: {error}{}",
                        start_hint::<R>(&words[0], &error)
                    );
                    options
                        .forgive_start
                        .then(|| Seat::Absent(cause.clone()))
                        .ok_or_else(|| anyhow!(cause))
                })
            }
        }
    }

    /// Gives the bot a turn whose reply is fixed, and returns that reply.
    fn follow(&mut self, referee: &R, fixed: &Exchange, limit: Duration) -> Result<Reply> {
        if let Seat::BuiltIn(bot) = self {
            referee.follow(fixed.player, bot, fixed.reply.answer.as_deref().unwrap_or_default());
        } else if let Some((kind, cause)) = self.ask(referee, fixed.player, limit).failure {
            bail!("{}: {cause}", kind.name());
        }
        Ok(fixed.reply.clone())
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
            Seat::Absent(cause) => Reply::failure(FaultKind::Crash, cause.clone()),
        }
    }
}

/// What the user may have meant by a program that was not found.
fn start_hint<R: Referee>(program: &OsStr, error: &io::Error) -> String {
    let name = program.to_string_lossy();
    if error.kind() != ErrorKind::NotFound || name.contains(std::path::is_separator) {
        String::new()
    } else if Path::new(program).is_file() {
        format!("; for the file in this folder, write ./{name}")
    } else {
        format!(
            "; the built-in bots are {}",
            Vec::from_iter(R::strategies().iter().map(|known| known.0)).join(" and ")
        )
    }
}

/// The seed of the built-in bot in a seat. Two versions of a bot draw the same numbers there, which
/// steadies a comparison.
pub(crate) fn bot_seed(game_seed: i64, player: usize) -> u64 {
    Rng::new(Rng::new(game_seed.cast_unsigned()).next_u64() ^ player as u64).next_u64()
}
