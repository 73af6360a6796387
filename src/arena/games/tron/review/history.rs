//! Every turn of a Tron game, and what went wrong in them.

use crate::arena::base::{Event, Record, Referee};
use crate::arena::games::tron::events::{at, Crash, Obstacle};
use crate::arena::games::tron::territory::{is_walled_off, room, territories};
use crate::arena::games::tron::TronReferee;
use crate::arena::study::review::{Cause, Incident, Kind, Story};
use crate::tron::rules::{Action, Actions, State};
use std::ops::RangeInclusive;

const HEAD_ON: Kind = Kind("head_on");
const BLUNDER: Kind = Kind("blunder");
const DEAD_END: Kind = Kind("dead_end");
const WALLED_OFF: Kind = Kind("walled_off");
const BREACH: Kind = Kind("breach");
const SPENT_HELPER: Kind = Kind("spent_helper");
const WASTED_ROOM: Kind = Kind("wasted_room");
const LOST_GROUND: Kind = Kind("lost_ground");

pub(crate) struct History(Vec<PastTurn>);

struct PastTurn {
    before: State,
    played: Actions,
    after: State,
    crashes: Vec<Crash>,
    events: Vec<Event>,
}

impl History {
    pub fn new(record: &Record) -> History {
        let mut referee = TronReferee::new(&record.setup);
        let turns = record.turns.iter().map(|exchanges| {
            let before = referee.state;
            referee.replay_turn(exchanges);
            let (crashes, events) = (referee.crashes(&before), referee.events(&before));
            PastTurn { before, played: referee.played, after: referee.state, crashes, events }
        });
        History(turns.collect())
    }

    fn turn(&self, turn: usize) -> &PastTurn {
        &self.0[turn - 1]
    }

    /// A crash is blamed on the last turn in which the drone had a choice.
    fn incident(&self, turn: usize, crash: &Crash) -> Incident {
        let (player, deed) = (crash.player, crash.deed());
        let choices = |turn: usize| self.turn(turn).before.sound_actions(player);
        let (first, cause) = match (crash.obstacle, choices(turn).first()) {
            (Obstacle::Meeting(_), _) if choices(turn).len() > 1 => {
                (turn, HEAD_ON.because(format!("the drone {deed}")))
            }
            (Obstacle::Trail(_) | Obstacle::Swap(_), Some(safe)) => {
                (turn, BLUNDER.because(format!("the drone {deed}, though {safe} was safe")))
            }
            _ => {
                let first = (1..turn).rev().find(|&turn| choices(turn).len() > 1).unwrap_or(1);
                let place = at(self.turn(first).before.drones[player].cell);
                let text = format!("the drone turns in at {place}; in turn {turn} it {deed}");
                (first, DEAD_END.because(text))
            }
        };
        Incident { player, turns: first..=turn, cause, is_notable: false }
    }

    /// The first shot that cleared a cell in these turns, by the drones that are asked for.
    fn shot(
        &self,
        turns: RangeInclusive<usize>,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<(usize, String)> {
        turns.into_iter().find_map(|turn| {
            let PastTurn { before, played, .. } = self.turn(turn);
            let mut gunners =
                before.living().filter(|&id| is_wanted(id) && played[id] == Some(Action::Deploy));
            gunners.find_map(|id| Some((id, format!("{} in turn {turn}", at(before.target(id)?)))))
        })
    }
}

impl Story for History {
    fn events(&self, turn: usize) -> Vec<Event> {
        self.turn(turn).events.clone()
    }

    fn incidents(&self) -> Vec<Incident> {
        let crashes = (1..)
            .zip(&self.0)
            .flat_map(|(turn, past)| past.crashes.iter().map(move |it| (turn, it)));
        crashes.map(|(turn, crash)| self.incident(turn, crash)).collect()
    }

    fn decline(&self, player: usize, turns: RangeInclusive<usize>) -> Cause {
        let (start, end) = (&self.turn(*turns.start()).before, &self.turn(*turns.end()).after);
        let [(own, rival), (own_now, rival_now)] = [start, end].map(|state| {
            let sizes = territories(state).map(|cells| cells.len());
            let rivals = state.living().filter(|&id| id != player).map(|id| sizes[id]);
            (sizes[player], rivals.max().unwrap_or(0))
        });
        let shift =
            format!("its territory goes from {own} cells to {own_now}, the best rival's from {rival} to {rival_now}");
        let lost_room = room(start, player).len().saturating_sub(room(end, player).len());
        let wasted = lost_room.saturating_sub(turns.clone().count() as u32);
        if !is_walled_off(start, player) && is_walled_off(end, player) {
            WALLED_OFF.because(shift)
        } else if let Some((rival, place)) = self.shot(turns.clone(), |id| id != player) {
            BREACH.because(format!("player {rival} shoots through {place}; {shift}"))
        } else if let Some((_, place)) = self.shot(turns, |id| id == player) {
            SPENT_HELPER.because(format!("a helper bot is spent on {place}; {shift}"))
        } else if is_walled_off(start, player) && wasted > 0 {
            WASTED_ROOM.because(format!("the drone cuts {wasted} cells off its own room; {shift}"))
        } else {
            LOST_GROUND.because(shift)
        }
    }
}
