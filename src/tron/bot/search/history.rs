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

#[cfg(test)]
mod tests {
    use super::*;
    use Action::Go;
    use Heading::{Down, Left, Right, Up};

    #[test]
    fn the_last_best_action_after_the_same_arrival_comes_before_the_most_often_best() {
        let arriving = |heading| Drone { heading: Some(heading), ..Drone::default() };
        let mut history = History::new();
        history.reward(0, &arriving(Right), Go(Down), 5);
        history.reward(0, &arriving(Right), Go(Right), 1);
        let order = |heading| {
            let mut actions = Options::from_iter([Up, Down, Right].map(Go));
            history.sort(0, &arriving(heading), &mut actions);
            actions
        };
        assert_eq!(order(Right)[..], [Right, Down, Up].map(Go));
        assert_eq!(order(Left)[..], [Down, Right, Up].map(Go));
    }
}
