//! The spans in which a pac got nowhere.

use super::history::History;
use crate::arena::study::review::{Incident, Kind};
use crate::pacman::rules::{SLOTS, TEAM};

const STANDOFF: Kind = Kind("standoff");
const JAM: Kind = Kind("jam");
const IDLE: Kind = Kind("idle");

/// The least turns that make a stall, and that make one worth telling whatever it cost.
const SHORTEST: usize = 3;
const NOTABLE: usize = 10;

pub(super) fn find(history: &History) -> Vec<Incident> {
    let (turns, mut incidents) = (Vec::from_iter(1..=history.last_turn()), Vec::new());
    for slot in 0..SLOTS {
        let is_stuck = |turn: usize| {
            let (pac, steps) = (history.pac(slot, turn), &history.turn(turn).steps);
            pac.alive && steps.iter().all(|step| step.state.pacs[slot].cell == pac.cell)
        };
        let runs = turns.chunk_by(|&one, &next| is_stuck(one) && is_stuck(next));
        incidents
            .extend(runs.filter(|run| run.len() >= SHORTEST).map(|run| stall(history, slot, run)));
    }
    incidents
}

fn stall(history: &History, slot: usize, turns: &[usize]) -> Incident {
    let (first, last) = (turns[0], turns[turns.len() - 1]);
    let place = history.at(history.pac(slot, first).cell);
    let (kind, deed) = match opposite(history, slot, turns) {
        Some(other) if other / TEAM == slot / TEAM => {
            (JAM, format!("is blocked by its own pac {}", other % TEAM))
        }
        Some(other) => (STANDOFF, format!("is stuck with enemy {}", other % TEAM)),
        None => (IDLE, "stands still".into()),
    };
    let text = format!("{deed} at {place} for {} turns", turns.len());
    Incident {
        player: slot / TEAM,
        // Whoever gives way pays in the turn after.
        turns: first..=history.last_turn().min(last + 1),
        cause: kind.because_pac(slot % TEAM, text),
        is_notable: turns.len() >= NOTABLE,
    }
}

/// The slot whose pac wanted the same cell as this one, or its own, in most of these turns.
fn opposite(history: &History, slot: usize, turns: &[usize]) -> Option<usize> {
    let clashes = |other: usize, turn: usize| {
        let step = &history.turn(turn).steps[0];
        let [one, two] = [slot, other].map(|slot| history.pac(slot, turn));
        let is_swap = step.wanted[slot] == two.cell && step.wanted[other] == one.cell;
        two.alive && (is_swap || step.wanted[slot] == step.wanted[other])
    };
    let mut others = (0..SLOTS).filter(|&other| other != slot);
    others.find(|&other| {
        2 * turns.iter().filter(|&&turn| clashes(other, turn)).count() >= turns.len()
    })
}
