//! The races for super pellets that were lost.

use super::history::{cells, History};
use crate::arena::study::review::{Incident, Kind};
use crate::pacman::rules::{Cell, TEAM};

const LOST_RACE: Kind = Kind("lost_race");

pub(super) fn find(history: &History) -> Vec<Incident> {
    let mut incidents = Vec::new();
    for turn in 1..=history.last_turn() {
        let past = history.turn(turn);
        let meals =
            Vec::from_iter(past.meals().filter(|&(_, cell)| past.before.supers.contains(cell)));
        for &(winner, cell) in &meals {
            let is_shared = meals.iter().any(|&(slot, same)| same == cell && slot != winner);
            incidents.extend(lost_race(history, winner, cell, turn).filter(|_| !is_shared));
        }
    }
    incidents
}

/// It was lost in the last turn in which one of the loser's pacs was as near as the winner's.
fn lost_race(history: &History, winner: usize, prize: Cell, eaten: usize) -> Option<Incident> {
    let player = 1 - winner / TEAM;
    let way = |slot: usize, turn: usize| history.maze.distance(history.pac(slot, turn).cell, prize);
    let (turn, loser) = (1..=eaten).rev().find_map(|turn| {
        let team =
            (player * TEAM..(player + 1) * TEAM).filter(|&slot| history.pac(slot, turn).alive);
        let nearest = team.min_by_key(|&slot| way(slot, turn))?;
        (way(nearest, turn) <= way(winner, turn)).then_some((turn, nearest))
    })?;
    let deed = format!(
        "is {} from the super pellet at {}; enemy {} is {} away, but eats it in turn {eaten}",
        cells(way(loser, turn)),
        history.at(prize),
        winner % TEAM,
        way(winner, turn),
    );
    let cause = LOST_RACE.because_pac(loser % TEAM, deed);
    Some(Incident { player, turns: turn..=eaten, cause, is_notable: false })
}
