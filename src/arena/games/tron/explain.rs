//! A Tron turn: the board, and the rivals' helper bots as believed and as they are.

use super::reconstruct;
use super::TronReferee;
use crate::arena::base::{Referee, Table};
use crate::arena::study::explain::{grid, section, Account};
use crate::arena::study::reconstruct::StandIn;
use crate::tron::rules::{Cell, State, HEIGHT, WIDTH};
use anyhow::Result;
use std::iter::once;

pub(crate) fn account(stand_in: &StandIn, turn: usize) -> Result<Account> {
    let record = stand_in.record;
    let thought =
        reconstruct::thoughts(stand_in, turn)?.next().expect("the player was asked in this turn");
    let mut referee = TronReferee::before_turn(record, turn);
    let before = referee.state;
    referee.replay_turn(&record.turns[turn - 1]);
    let belief = match &thought.belief {
        Some(belief) => drones(&before, belief),
        None => {
            "The drone is trapped, and goes straight on in case a shot clears the way.\n".into()
        }
    };
    let position = section("The board", &board(&before, thought.belief.as_ref()))
        + &section("Belief", &belief);
    Ok(Account {
        position,
        plans: thought.plans,
        detail: String::new(),
        events: referee.events(&before),
    })
}

fn board(state: &State, belief: Option<&State>) -> String {
    let board = grid(WIDTH, HEIGHT, |x, y| {
        let cell = Cell::at(x, y);
        match state.living().find(|&id| state.drones[id].cell == cell) {
            Some(id) => format!("@{id}"),
            None if !state.free.contains(cell) => "##".into(),
            None if belief.is_some_and(|belief| !belief.free.contains(cell)) => " ?".into(),
            None => " .".into(),
        }
    });
    board + "@0: the drone of player 0   ## trail   . free   ? avoided, since drones may have crashed there\n"
}

fn drones(state: &State, belief: &State) -> String {
    let headings =
        ["drone", "at", "heading", "helper bots, at most", "in truth"].map(String::from).into();
    let rows = state.living().map(|id| {
        let (drone, (x, y)) = (state.drones[id], state.drones[id].cell.point());
        let heading =
            drone.heading.map_or("none".into(), |heading| format!("{heading:?}").to_lowercase());
        vec![
            format!("@{id}"),
            format!("{x},{y}"),
            heading,
            belief.drones[id].charges.to_string(),
            drone.charges.to_string(),
        ]
    });
    Table::flush_left(once(headings).chain(rows)).to_string()
}
