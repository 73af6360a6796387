//! What each player sees.

use super::PacmanReferee;
use crate::pacman::rules::{
    Cell, CellSet, Kind, Observation, Pac, Pellet, SeenPac, SUPER_VALUE, TEAM,
};

impl PacmanReferee {
    /// The cells that a player sees.
    pub fn visible(&self, player: usize) -> CellSet {
        self.look(player, |_| {})
    }

    /// Calls `discover` for each cell in sight, once and in the referee's order, and returns them
    /// all.
    fn look(&self, player: usize, mut discover: impl FnMut(Cell)) -> CellSet {
        let mut seen = CellSet::EMPTY;
        let mut see = |cell: Cell| {
            if !seen.contains(cell) {
                seen.insert(cell);
                discover(cell);
            }
        };
        if self.league.has_fog() {
            for pac in self.team(player).iter().filter(|pac| pac.alive) {
                see(pac.cell);
                self.maze.sight(pac.cell).for_each(&mut see);
            }
        } else {
            self.maze.cells().for_each(see);
        }
        seen
    }

    /// What a player is told in this turn.
    pub fn observation(&self, player: usize) -> Observation {
        let state = &self.state;
        let ordinary = state.pellets - state.supers;
        let mut pellets = Vec::with_capacity(state.pellets.len() as usize);
        let seen = self.look(player, |cell| {
            if ordinary.contains(cell) {
                pellets.push(Pellet { cell, value: 1 });
            }
        });
        pellets.extend(
            state.supers.iter().map(|index| Pellet { cell: Cell::new(index), value: SUPER_VALUE }),
        );
        let slots = (0..self.team_size).flat_map(|id| [id, TEAM + id]);
        let pacs = slots.filter_map(|slot| {
            let pac = state.pacs[slot];
            let is_listed =
                if pac.alive { seen.contains(pac.cell) } else { self.league.lists_the_dead() };
            let pac = if pac.alive { pac } else { Pac { kind: Kind::Neutral, ..pac } };
            is_listed.then_some(SeenPac { id: slot % TEAM, mine: slot / TEAM == player, pac })
        });
        Observation {
            scores: [state.scores[player], state.scores[1 - player]],
            pacs: pacs.collect(),
            pellets,
        }
    }
}
