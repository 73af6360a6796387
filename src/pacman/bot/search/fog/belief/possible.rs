//! Every cell, type and timer that an enemy can have under the rules, whatever it chooses to do.

use crate::pacman::bot::search::fog::terrain::{Field, Terrain};
use crate::pacman::rules::{Cell, CellSet, Kind, Pac, ARENA_CELLS, COOLDOWN, SPEED_TURNS};

/// A set of types and timers. Each type has 16 bits: the cooldowns 0 to 9 of a pac that is not
/// boosted, then the speed timers 1 to 5, each of which fixes the cooldown.
type Modes = u64;

const EACH_KIND: Modes = 0x0001_0001_0001;
const FIRST_BOOSTED: u8 = COOLDOWN;
const BOOSTED: Modes = EACH_KIND * (0b11111 << FIRST_BOOSTED);
const ALL: Modes = EACH_KIND * 0x7FFF;
/// How much longer the cooldown runs than the speed timer.
const REST: u8 = COOLDOWN - SPEED_TURNS;

fn mode(pac: &Pac) -> Modes {
    let boosted = FIRST_BOOSTED + pac.speed_turns.min(SPEED_TURNS - 1) - 1;
    let timers = if pac.is_boosted() { boosted } else { pac.cooldown.min(COOLDOWN - 1) };
    1 << (16 * pac.kind.index() as u8 + timers)
}

fn tick(modes: Modes) -> Modes {
    let (ready, last_boost) = (modes & EACH_KIND, modes & EACH_KIND << FIRST_BOOSTED);
    let counting_down = modes ^ ready ^ last_boost;
    ready | (counting_down >> 1) | (last_boost >> (FIRST_BOOSTED - REST))
}

/// The modes after an ability, a turn later.
fn abilities(modes: Modes) -> Modes {
    let ready = modes & EACH_KIND;
    let other_kinds = (ready << 16 | ready << 32 | ready >> 16 | ready >> 32) & EACH_KIND;
    let boosted = ready << (FIRST_BOOSTED + SPEED_TURNS - 2);
    let switched = other_kinds << (COOLDOWN - 1);
    boosted | switched
}

#[derive(Clone)]
pub(crate) struct Possible(Field<Modes>);

impl Possible {
    pub const NOWHERE: Possible = Possible([0; ARENA_CELLS]);

    pub fn exactly(pac: &Pac) -> Possible {
        let mut possible = Possible::NOWHERE;
        possible.0[pac.cell.index()] = mode(pac);
        possible
    }

    /// In any mode, on any cell that is not `ruled_out`.
    pub fn anywhere(terrain: &Terrain, ruled_out: &CellSet) -> Possible {
        let is_open = |cell| cell < terrain.maze.cell_count() && !ruled_out.contains(cell);
        Possible(std::array::from_fn(|cell| if is_open(cell) { ALL } else { 0 }))
    }

    pub fn allows(&self, pac: &Pac) -> bool {
        self.0[pac.cell.index()] & mode(pac) != 0
    }

    pub fn allows_cell(&self, cell: Cell) -> bool {
        self.0[cell.index()] != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&modes| modes == 0)
    }

    /// `pac` itself if it is allowed, or else a pac on its cell that is, of its type if that can
    /// be.
    pub fn nearest_to(&self, pac: Pac) -> Pac {
        let modes = self.0[pac.cell.index()];
        let same_kind = modes & 0xFFFF << (16 * pac.kind.index() as u8);
        if modes == 0 || self.allows(&pac) {
            return pac;
        }
        let choices = if same_kind != 0 { same_kind } else { modes };
        let bit = choices.ilog2() as u8;
        let speed_turns = (bit % 16 + 1).saturating_sub(FIRST_BOOSTED);
        let cooldown = if speed_turns > 0 { speed_turns + REST } else { bit % 16 };
        Pac { kind: Kind::FIGHTERS[usize::from(bit / 16)], speed_turns, cooldown, ..pac }
    }

    /// Plays a turn in which the enemy entered no cell of `uneaten`, and ended outside `visible`.
    pub fn advance(&mut self, terrain: &Terrain, uneaten: &CellSet, visible: &CellSet) {
        let spread = |from: &Field<Modes>, movers: Modes| {
            let mut to = *from;
            for cell in terrain.maze.cells() {
                let next_door = terrain.exits(cell).iter().map(|exit| from[exit.to.index()]);
                let entering = next_door.fold(0, |all, modes| all | modes) & movers;
                to[cell.index()] =
                    if uneaten.contains(cell) { 0 } else { from[cell.index()] | entering };
            }
            to
        };
        let moved = spread(&spread(&self.0, ALL), BOOSTED);
        for (modes, moved) in self.0.iter_mut().zip(moved) {
            *modes = tick(moved) | abilities(*modes);
        }
        (*visible | *uneaten).iter().for_each(|cell| self.0[cell] = 0);
    }
}
