//! A Tron game as the page's script takes it.

use super::reconstruct;
use super::TronReferee;
use crate::arena::base::{Record, Referee};
use crate::arena::study::reconstruct::StandIn;
use crate::arena::study::view::{GamePage, Insight, Turn};
use crate::tron::rules::{Action, Cell, State, HEIGHT, WIDTH};
use anyhow::Result;
use serde::Serialize;
use std::iter::successors;

#[derive(Serialize)]
pub(crate) struct Board {
    width: usize,
    height: usize,
}

#[derive(Serialize)]
pub(crate) struct Moves {
    drones: Vec<DroneData>,
    cleared: Vec<usize>,
}

#[derive(Serialize)]
struct DroneData {
    player: usize,
    helpers: u8,
    at: usize,
    to: Option<usize>,
    survives: bool,
    shot: Vec<usize>,
}

pub(crate) fn game(record: &Record) -> GamePage<Board, Moves> {
    let mut referee = TronReferee::new(&record.setup);
    let turns = record.turns.iter().map(|exchanges| {
        let before = referee.state;
        referee.replay_turn(exchanges);
        let drones = before.living().map(|player| drone(player, &before, &referee)).collect();
        let cleared = referee.cleared.iter().copied().map(place).collect();
        Turn::new(referee.scores(), 1, Moves { drones, cleared })
    });
    let board = Board { width: WIDTH, height: HEIGHT };
    GamePage { board, turns: turns.collect(), script: include_str!("board.js"), think: insights }
}

fn place(cell: Cell) -> usize {
    let (x, y) = cell.point();
    y * WIDTH + x
}

/// A drone's part in the turn that the referee has just played from `before`.
fn drone(player: usize, before: &State, referee: &TronReferee) -> DroneData {
    let (drone, action) = (before.drones[player], referee.played[player]);
    let aim = before.target(player).zip(drone.heading).filter(|_| action == Some(Action::Deploy));
    let flight = |(target, heading)| {
        successors(Some(drone.cell), move |&cell| (cell != target).then(|| cell.next(heading)))
    };
    DroneData {
        player,
        helpers: drone.charges,
        at: place(drone.cell),
        to: action.and_then(|action| drone.goal(action)).map(place),
        survives: referee.state.drones[player].alive,
        shot: aim.into_iter().flat_map(flight).map(place).collect(),
    }
}

fn insights(stand_in: &StandIn) -> Result<Vec<Result<Insight, String>>> {
    let thoughts = reconstruct::thoughts(stand_in, 1)?;
    Ok(thoughts.map(|thought| Ok(Insight::new(thought.plans?, None, WIDTH))).collect())
}
