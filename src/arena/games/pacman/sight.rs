//! What each player is told, as an observation and as text.

use super::PacmanReferee;
use crate::pacman::rules::{Cell, CellSet, Kind, Maze, Observation, Pac, Pellet, Point, SeenPac, SUPER_VALUE, TEAM};
use std::fmt::{self, Write};

impl PacmanReferee {
    /// The cells that a player sees.
    pub fn visible(&self, player: usize) -> CellSet {
        self.look(player, |_| {})
    }

    /// Calls `discover` for each cell in sight, once and in the referee's order, and returns them all.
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
        pellets.extend(state.supers.iter().map(|index| Pellet { cell: Cell::new(index), value: SUPER_VALUE }));
        let slots = (0..self.team_size).flat_map(|id| [id, TEAM + id]);
        let pacs = slots.filter_map(|slot| {
            let pac = state.pacs[slot];
            let is_listed = if pac.alive { seen.contains(pac.cell) } else { self.league.lists_the_dead() };
            let pac = if pac.alive { pac } else { Pac { kind: Kind::Neutral, ..pac } };
            is_listed.then_some(SeenPac { id: slot % TEAM, mine: slot / TEAM == player, pac })
        });
        Observation { scores: [state.scores[player], state.scores[1 - player]], pacs: pacs.collect(), pellets }
    }
}

pub(super) fn write_maze(out: &mut String, maze: &Maze) -> fmt::Result {
    writeln!(out, "{} {}", maze.width(), maze.height())?;
    for y in 0..maze.height() {
        out.extend((0..maze.width()).map(|x| maze.cell_at(Point { x, y }).map_or('#', |_| ' ')));
        out.push('\n');
    }
    Ok(())
}

pub(super) fn write_observation(out: &mut String, maze: &Maze, observation: &Observation) -> fmt::Result {
    let Observation { scores: [mine, theirs], pacs, pellets } = observation;
    writeln!(out, "{mine} {theirs}\n{}", pacs.len())?;
    for &SeenPac { id, mine, pac } in pacs {
        let Point { x, y } = maze.point(pac.cell);
        let kind = if pac.alive { pac.kind.name() } else { "DEAD" };
        writeln!(out, "{id} {} {x} {y} {kind} {} {}", u8::from(mine), pac.speed_turns, pac.cooldown)?;
    }
    writeln!(out, "{}", pellets.len())?;
    pellets.iter().try_for_each(|pellet| {
        let Point { x, y } = maze.point(pellet.cell);
        writeln!(out, "{x} {y} {}", pellet.value)
    })
}
