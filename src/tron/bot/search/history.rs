//! Which actions have been best before, so that a duel tries them first.

use super::options::{Options, MAX_OPTIONS};
use crate::tron::rules::{Action, Drone, Heading, CELL_SLOTS, MAX_PLAYERS};
use std::cmp::Reverse;

/// What is known of one cell.
#[derive(Clone, Default)]
struct Record {
    /// The history heuristic: how often an action has been best, by drone.
    counts: [[u32; MAX_OPTIONS]; MAX_PLAYERS],
    /// The killer heuristic: the action that was best last for any drone, by the heading of the arrival.
    killers: [Option<Action>; Heading::ALL.len()],
}

#[derive(Clone)]
pub(super) struct History(Vec<Record>);

impl History {
    pub fn new() -> History {
        History(vec![Record::default(); CELL_SLOTS])
    }

    pub fn fade(&mut self) {
        for record in &mut self.0 {
            record.counts.as_flattened_mut().iter_mut().for_each(|count| *count /= 2);
        }
    }

    /// Notes the best action of a search to this depth.
    pub fn reward(&mut self, id: usize, drone: &Drone, best: Action, depth: i32) {
        let record = &mut self.0[drone.cell.index()];
        record.killers[arrival(drone)] = Some(best);
        let count = &mut record.counts[id][best.index()];
        *count = count.saturating_add(depth.pow(2) as u32);
    }

    /// Puts the most promising action first.
    pub fn sort(&self, id: usize, drone: &Drone, actions: &mut Options) {
        let record = &self.0[drone.cell.index()];
        let (counts, killer) = (&record.counts[id], record.killers[arrival(drone)]);
        actions.sort_unstable_by_key(|&action| {
            (Some(action) != killer, Reverse(counts[action.index()]), action.index())
        });
    }
}

fn arrival(drone: &Drone) -> usize {
    drone.heading.map_or(0, |heading| heading as usize)
}
