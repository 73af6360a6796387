//! Plays one game. Bots are asked one after the other, so a game uses one core.

use super::bot_spec::BotSpec;
use super::interrupt;
use super::options::PlayOptions;
use super::seat::{patience, Seat};
use crate::arena::base::{printable, ranks};
use crate::arena::base::{
    Counts, Exchange, Fault, FaultKind, Picture, Record, Referee, Reply, Rescues, Setup,
};
use crate::common::Budget;
use anyhow::{Context, Result};
use std::time::Duration;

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
    let seat = if history.is_empty() { Seat::new } else { Seat::for_past_turns };
    let seats =
        bots.iter().enumerate().map(|(player, bot)| seat(&referee, setup, player, bot, options));
    let mut seats = seats.collect::<Result<Vec<_>>>()?;
    let limits = Vec::from_iter(bots.iter().map(|bot| {
        let work = bot.budget().filter(|budget| matches!(budget, Budget::Work(_)));
        options.turn_limit.or(work.map(patience)).unwrap_or(R::TURN_LIMIT)
    }));
    let mut outcome = run(referee, setup, options.record, |referee, player, turn| {
        let is_first_asked = || !(0..player).any(|earlier| referee.is_playing(earlier));
        if let Some(watcher) = watcher.as_mut().filter(|_| is_first_asked()) {
            watcher(turn, &referee.draw(), &referee.scores());
        }
        let limit =
            limits[player].max(if turn == 1 { R::FIRST_TURN_LIMIT } else { Duration::ZERO });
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
