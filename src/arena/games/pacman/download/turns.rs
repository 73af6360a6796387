//! From a download's frames to the players' replies.
//!
//! A frame without an answer may be the start, a second step, the end, a timeout or, in the API's
//! shape, an empty answer. The frames alone cannot always tell, so each reading is offered to the
//! referee.

use super::shapes::Frame;
use crate::arena::base::{Referee, Reply, Setup};
use crate::arena::games::pacman::PacmanReferee;

/// Both players' replies in one turn.
pub(super) type Turn = [Reply; 2];

pub(super) fn is_silent(turn: &Turn) -> bool {
    turn.iter().all(|reply| reply.answer.as_deref().is_none_or(str::is_empty))
}

fn has_answer(turn: &Turn) -> bool {
    turn.iter().any(|reply| reply.answer.is_some())
}

/// The ways to read the frames, likeliest first.
pub(super) fn readings(setup: &Setup, frames: &[Frame]) -> impl Iterator<Item = Vec<Turn>> {
    let all = turns(frames);
    let answered = Vec::from_iter(all.iter().filter(|turn| has_answer(turn)).cloned());
    let mut lists =
        Vec::from_iter(without_second_steps(setup, &all).into_iter().chain([all, answered]));
    lists.dedup();
    let mut timeouts = [[false, false], [true, false], [false, true], [true, true]];
    // Where line breaks are kept, an empty answer has one, so silence is not an answer.
    if frames.iter().filter_map(|frame| frame.stdout.as_ref()).any(|stdout| stdout.ends_with('\n'))
    {
        lists.reverse();
        timeouts.reverse();
    }
    lists.into_iter().flat_map(move |list| {
        timeouts.into_iter().map(move |timeouts| fill(list.clone(), timeouts))
    })
}

/// A turn is a frame of player 0 and then one of player 1, or a lone frame with an answer.
fn turns(frames: &[Frame]) -> Vec<Turn> {
    let mut frames = frames.iter().filter(|frame| matches!(frame.agent, Some(0 | 1))).peekable();
    let mut turns = Vec::new();
    while frames.peek().is_some() {
        let pair =
            [0, 1].map(|player| frames.next_if(|frame| frame.agent == Some(player)).map(reply));
        if pair.iter().all(Option::is_some)
            || pair.iter().flatten().any(|reply| reply.answer.is_some())
        {
            turns.push(pair.map(Option::unwrap_or_default));
        }
    }
    turns
}

/// The turns of a download in which every second step has left a pair of silent frames, if this is
/// one.
///
/// Such a pair looks like two empty answers, and the scores may come back even if it is taken for
/// them.
fn without_second_steps(setup: &Setup, turns: &[Turn]) -> Option<Vec<Turn>> {
    let (mut referee, mut rest, mut kept) = (PacmanReferee::new(setup), turns.iter(), Vec::new());
    while let Some(turn) = rest.next().filter(|_| !referee.is_over()) {
        for (player, reply) in turn.iter().enumerate() {
            // An illegal answer ends the game, which is all that matters here.
            let _ = referee.take_reply(player, Some(reply.answer.as_deref().unwrap_or_default()));
        }
        referee.end_turn();
        kept.push(turn.clone());
        if referee.steps.is_full() && rest.next().is_some_and(has_answer) {
            return None;
        }
    }
    let answered = |turns: &[Turn]| turns.iter().filter(|turn| has_answer(turn)).count();
    (answered(&kept) == answered(turns)).then_some(kept)
}

fn reply(frame: &Frame) -> Reply {
    let answer = frame.stdout.as_deref().and_then(|stdout| stdout.lines().next());
    Reply {
        answer: answer.map(str::to_owned),
        stderr: frame.stderr.clone().unwrap_or_default(),
        ..Reply::default()
    }
}

/// Takes silence for an empty answer, except for the players that time out in the last turn.
fn fill(mut turns: Vec<Turn>, timeouts: [bool; 2]) -> Vec<Turn> {
    let count = turns.len();
    // Two timeouts may have left no frames at all.
    let may_go_on = turns.last().is_none_or(has_answer);
    for (number, turn) in (1..).zip(&mut turns) {
        for (reply, _) in
            turn.iter_mut().zip(timeouts).filter(|&(_, times_out)| number < count || !times_out)
        {
            reply.answer.get_or_insert_default();
        }
    }
    turns.extend(may_go_on.then(Turn::default));
    turns
}
