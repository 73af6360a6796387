//! The true state of a game, and one step of it.

use super::maze::{Cell, CellSet, Maze, ARENA_CELLS};
use super::observation::{Observation, SUPER_VALUE};
use super::pac::Pac;
use crate::common::bits;

/// The most pacs that a player has.
pub const TEAM: usize = 5;
/// Pac `id` of player `player` has the slot `player * TEAM + id`.
pub(crate) const SLOTS: usize = 2 * TEAM;

/// A set of slots, one bit each.
pub(crate) type PacSet = u16;

/// Everything that changes in a game. It is small, so a search can copy it to try a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub(crate) pacs: [Pac; SLOTS],
    /// The cells with a pellet of either size.
    pub(crate) pellets: CellSet,
    /// Those of `pellets` that hold a super pellet.
    pub(crate) supers: CellSet,
    /// The points of player 0 and of player 1.
    pub scores: [u32; 2],
    /// The place in each pac's route that the referee takes for its origin. It outlives the turn,
    /// which is an oddity of the published referee.
    pub(crate) marks: [u8; SLOTS],
}

fn beats(pacs: &[Pac; SLOTS], winner: usize, loser: usize) -> bool {
    (winner < TEAM) != (loser < TEAM) && pacs[winner].kind.beats(pacs[loser].kind)
}

/// Sends each blocked pac's wish back to its own cell, and returns those pacs. Only the pacs
/// `among`, which must be alive, take part.
fn resolve_blocks(pacs: &[Pac; SLOTS], wanted: &mut [Cell; SLOTS], among: PacSet) -> PacSet {
    let mut blocked = 0;
    loop {
        let mut fresh: PacSet = 0;
        for a in bits(among) {
            for b in bits(among & ((1 << a) - 1)) {
                let same = wanted[a] == wanted[b];
                if same || (wanted[a] == pacs[b].cell && wanted[b] == pacs[a].cell) {
                    let (a_wins, b_wins) = (beats(pacs, a, b), beats(pacs, b, a));
                    let fight = same && (a_wins || b_wins);
                    fresh |= PacSet::from(!fight && !a_wins && wanted[a] != pacs[a].cell) << a;
                    fresh |= PacSet::from(!fight && !b_wins && wanted[b] != pacs[b].cell) << b;
                }
            }
        }
        if fresh == 0 {
            return blocked;
        }
        bits(fresh).for_each(|slot| wanted[slot] = pacs[slot].cell);
        blocked |= fresh;
    }
}

impl State {
    /// The game as far as an observation lists it, with the observer as player 0. Under fog,
    /// [`Tracker::sample`](crate::pacman::bot::Tracker::sample) fills in the rest.
    ///
    /// `None` if there are more cells or pacs than the arena ever has: 384, and [`TEAM`] a side.
    pub fn observed(maze: &Maze, observation: &Observation) -> Option<State> {
        if maze.cell_count() > ARENA_CELLS || observation.pacs.iter().any(|seen| seen.id >= TEAM) {
            return None;
        }
        let mut state = State { scores: observation.scores, ..State::default() };
        for seen in &observation.pacs {
            state.team_mut(usize::from(!seen.mine))[seen.id] = seen.pac;
        }
        for pellet in &observation.pellets {
            state.set_pellet(pellet.cell, pellet.value);
        }
        Some(state)
    }

    /// The pacs of player 0 or 1, by id. An id that is not in use holds a dead one.
    pub fn team(&self, player: usize) -> &[Pac] {
        &self.pacs[player * TEAM..][..TEAM]
    }

    /// Like [`State::team`], for placing pacs.
    pub fn team_mut(&mut self, player: usize) -> &mut [Pac] {
        &mut self.pacs[player * TEAM..][..TEAM]
    }

    /// The points on a cell: 0, 1 or [`SUPER_VALUE`].
    pub fn pellet_at(&self, cell: Cell) -> u8 {
        if self.supers.contains(cell) {
            SUPER_VALUE
        } else {
            self.pellets.contains(cell).into()
        }
    }

    /// Empties a cell for 0, and else puts a pellet on it: a super pellet for [`SUPER_VALUE`].
    pub fn set_pellet(&mut self, cell: Cell, value: u8) {
        self.pellets.remove(cell);
        self.supers.remove(cell);
        if value > 0 {
            self.pellets.insert(cell);
        }
        if value == SUPER_VALUE {
            self.supers.insert(cell);
        }
    }

    /// One step of a turn: each living pac tries to enter its wanted cell, a neighbour or its own;
    /// then pacs die, and the rest eat. Player 0's five slots come first. It leaves the timers
    /// alone; [`State::play_turn`] plays a whole turn from orders.
    pub fn step(&mut self, wanted: [Cell; 10]) {
        self.move_pacs(wanted);
        self.kill(self.caught(|a, b| self.pacs[a].cell == self.pacs[b].cell));
        self.eat();
    }

    /// Where the pac of each slot stands.
    pub fn cells(&self) -> [Cell; 10] {
        self.pacs.map(|pac| pac.cell)
    }

    pub(crate) fn living(&self) -> PacSet {
        (0..SLOTS).fold(0, |set, slot| set | PacSet::from(self.pacs[slot].alive) << slot)
    }

    /// Moves the pacs that are not blocked, and returns those that are.
    pub(crate) fn move_pacs(&mut self, mut wanted: [Cell; SLOTS]) -> PacSet {
        let living = self.living();
        let blocked = resolve_blocks(&self.pacs, &mut wanted, living);
        bits(living).for_each(|slot| self.pacs[slot].cell = wanted[slot]);
        blocked
    }

    /// The living pacs that `meet` a living enemy that beats them. `meet` is given two slots,
    /// player 0's first.
    pub(crate) fn caught(&self, meet: impl Fn(usize, usize) -> bool) -> PacSet {
        let (living, first_team) = (self.living(), (1 << TEAM) - 1);
        let mut caught = 0;
        for a in bits(living & first_team) {
            for b in bits(living & !first_team).filter(|&b| meet(a, b)) {
                caught |= PacSet::from(beats(&self.pacs, b, a)) << a
                    | PacSet::from(beats(&self.pacs, a, b)) << b;
            }
        }
        caught
    }

    pub(crate) fn kill(&mut self, victims: PacSet) {
        bits(victims).for_each(|slot| self.pacs[slot].alive = false);
    }

    pub(crate) fn eat(&mut self) {
        for (slot, pac) in self.pacs.iter().enumerate() {
            if pac.alive && self.pellets.remove(pac.cell) {
                self.scores[slot / TEAM] +=
                    if self.supers.remove(pac.cell) { SUPER_VALUE.into() } else { 1 };
            }
        }
    }

    /// The points still on the board.
    pub fn points_left(&self) -> u32 {
        self.pellets.len() + u32::from(SUPER_VALUE - 1) * self.supers.len()
    }

    pub(crate) fn has_pacs(&self, player: usize) -> bool {
        self.team(player).iter().any(|pac| pac.alive)
    }

    /// Whether the board alone ends the game: a team is dead, or the pellets can change nothing.
    pub fn is_decided(&self) -> bool {
        let left = self.points_left();
        !self.has_pacs(0)
            || !self.has_pacs(1)
            || left == 0
            || self.scores[0].abs_diff(self.scores[1]) > left
    }
}
