//! What happened in a turn, in words.

use super::TronReferee;
use crate::arena::base::Event;
use crate::tron::rules::{Action, Cell, State};

/// What a drone ran into.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    /// A drone that entered the same cell.
    Meeting(usize),
    /// A drone that came for its own cell.
    Swap(usize),
    Trail(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Crash {
    pub player: usize,
    pub cell: Cell,
    pub obstacle: Obstacle,
}

impl Crash {
    /// A sentence without its subject.
    pub fn deed(&self) -> String {
        let at = at(self.cell);
        match self.obstacle {
            Obstacle::Meeting(other) => {
                format!("crashes head-on into player {other}'s drone: both enter {at}")
            }
            Obstacle::Swap(other) => {
                format!("crashes head-on into player {other}'s drone at {at}: they swap cells")
            }
            Obstacle::Trail(owner) if owner == self.player => {
                format!("crashes into its own trail at {at}")
            }
            Obstacle::Trail(owner) => format!("crashes into player {owner}'s trail at {at}"),
        }
    }
}

pub(super) fn at(cell: Cell) -> String {
    format!("{:?}", cell.point())
}

impl TronReferee {
    /// The shots and crashes of the last turn, which began in the state `before`.
    pub fn events(&self, before: &State) -> Vec<Event> {
        let event =
            |player, deed, grave| Event { text: format!("Player {player} {deed}"), player, grave };
        let shots =
            before.living().filter(|&id| self.played[id] == Some(Action::Deploy)).map(|id| {
                let cleared = before.target(id).map_or("nothing".into(), at);
                event(id, format!("deploys a helper bot, which clears {cleared}"), false)
            });
        let crashes =
            self.crashes(before).into_iter().map(|crash| event(crash.player, crash.deed(), true));
        shots.chain(crashes).collect()
    }

    pub(super) fn crashes(&self, before: &State) -> Vec<Crash> {
        let goal = |id: usize| before.drones[id].goal(self.played[id]?);
        let crash = |player: usize| {
            let cell = goal(player)?;
            let others = || before.living().filter(|&other| other != player);
            let meets =
                |&other: &usize| goal(other) == Some(cell) && self.state.free.contains(cell);
            let swaps = |&other: &usize| {
                before.drones[other].cell == cell && goal(other) == Some(before.drones[player].cell)
            };
            let drone = others()
                .find(meets)
                .map(Obstacle::Meeting)
                .or(others().find(swaps).map(Obstacle::Swap));
            let trail =
                self.trails.iter().position(|trail| trail.contains(cell)).map(Obstacle::Trail);
            Some(Crash { player, cell, obstacle: drone.or(trail)? })
        };
        before.living().filter(|&id| !self.state.drones[id].alive).filter_map(crash).collect()
    }
}
