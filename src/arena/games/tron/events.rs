//! What happened in a turn, in words.

use super::TronReferee;
use crate::arena::base::Event;
use crate::tron::rules::{Action, Cell, State};

impl TronReferee {
    /// The shots and crashes of the last turn, which began in the state `before`.
    pub fn events(&self, before: &State) -> Vec<Event> {
        let event = |player, deed, grave| Event { text: format!("Player {player} {deed}"), player, grave };
        let at = |cell: Cell| format!("{:?}", cell.point());
        let shots = before.living().filter(|&id| self.played[id] == Some(Action::Deploy)).map(|id| {
            let cleared = before.target(id).map_or("nothing".into(), at);
            event(id, format!("deploys a helper bot, which clears {cleared}"), false)
        });
        let crashes = before.living().filter(|&id| !self.state.drones[id].alive).filter_map(|id| {
            let goal = before.drones[id].goal(self.played[id]?)?;
            let obstacle = if self.state.free.contains(goal) { "another drone" } else { "a trail" };
            Some(event(id, format!("crashes into {obstacle} at {}", at(goal)), true))
        });
        shots.chain(crashes).collect()
    }
}
