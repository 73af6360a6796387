//! What changed between two turns, and which of it some enemy must account for.

use super::view::View;
use crate::pacman::bot::search::fog::stride::Stride;
use crate::pacman::bot::search::fog::terrain::{Field, Terrain};
use crate::pacman::rules::{Cell, CellSet, Order, Orders, ARENA_CELLS, SUPER_VALUE, TEAM};
use arrayvec::ArrayVec;

/// A set of clues, by their place in `Evidence::clues`.
pub(crate) type Clues = u64;
pub(crate) const MAX_CLUES: usize = 64;
/// Missing pellets this near each other were most likely eaten in one pass.
const ONE_PASS: u8 = 3;
/// 1 would count a run of missing pellets as one clue, and 0 each pellet.
const CLUE_OVERLAP: f32 = 0.15;
/// The chance that a missing pellet has a cause outside the particles.
const MISSING_DOUBT: f32 = 0.007;
/// A bump, a death or a lost super pellet.
const MISHAP: Clue = Clue { doubt: 0.004, share: 1.0 };

/// Something that an enemy did: it ate a pellet, or blocked or killed one of our pacs.
#[derive(Clone, Copy)]
pub(crate) struct Clue {
    /// The chance that it has a cause that no particle shows.
    pub doubt: f32,
    /// How much of a whole clue it is, since the pellets of one corridor say the same thing.
    pub share: f32,
}

/// What one of our pacs tried in the last turn.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    pub id: usize,
    pub stride: Stride,
    /// The clue that it was blocked or killed; none if it came through.
    pub mishap: Clues,
    pub survived: bool,
}

pub(crate) struct Evidence {
    pub attempts: ArrayVec<Attempt, TEAM>,
    /// The cells that our pacs entered.
    pub trodden: CellSet,
    /// The cells that no enemy has ever entered: their pellets are still there, or we ate them.
    pub untouched: CellSet,
    /// The cells whose pellets now turn out to be eaten by the rival.
    pub missing: CellSet,
    pub clues: ArrayVec<Clue, MAX_CLUES>,
    /// The clue that entering a cell accounts for.
    pub clue_at: Field<Clues>,
    /// How many ordinary pellets the rival ate, if its score makes sense.
    pub rival_pellets: Option<u32>,
}

impl Evidence {
    /// `pellet_prior` has the odds of each pellet, leaving aside the enemies' particles.
    pub fn new(
        terrain: &Terrain,
        [last, view]: [&View; 2],
        orders: &Orders,
        pellet_prior: &Field<f32>,
    ) -> Evidence {
        let mut evidence = Evidence {
            attempts: ArrayVec::new(),
            trodden: CellSet::EMPTY,
            untouched: view.pellets,
            missing: CellSet::EMPTY,
            clues: ArrayVec::new(),
            clue_at: [0; ARENA_CELLS],
            rival_pellets: None,
        };
        for id in (0..TEAM).filter(|&id| last.ours[id].alive) {
            evidence.add_attempt(terrain, [last, view], id, orders.get(id));
        }
        let may_have_pellet = |cell: &usize| pellet_prior[*cell] > 0.0;
        let empty = (view.visible | last.supers) - view.pellets - evidence.trodden;
        evidence.missing = empty.iter().filter(may_have_pellet).collect();
        let entered = evidence.trodden.iter().filter(may_have_pellet).collect();
        evidence.read_own_score([last, view], entered);
        let stolen = evidence.missing & last.supers;
        let gain = view.scores[1].checked_sub(last.scores[1]);
        let from_supers = u32::from(SUPER_VALUE) * stolen.len();
        evidence.rival_pellets = gain.and_then(|gain| gain.checked_sub(from_supers));
        for cell in stolen.iter() {
            evidence.clue_at[cell] = evidence.add_clue(MISHAP);
        }
        let ordinary = evidence.missing - stolen;
        for cell in ordinary.iter() {
            let distances = terrain.distances(Cell::new(cell));
            let alike = ordinary.iter().filter(|&other| distances[other] <= ONE_PASS).count();
            let share = (alike as f32).powf(-CLUE_OVERLAP);
            let doubt = 1.0 - pellet_prior[cell] * (1.0 - MISSING_DOUBT);
            evidence.clue_at[cell] = evidence.add_clue(Clue { doubt, share });
        }
        evidence
    }

    fn add_clue(&mut self, clue: Clue) -> Clues {
        self.clues.try_push(clue).map_or(0, |()| 1 << (self.clues.len() - 1))
    }

    fn add_attempt(
        &mut self,
        terrain: &Terrain,
        [last, view]: [&View; 2],
        id: usize,
        order: Option<Order>,
    ) {
        let (maze, before, now) = (&terrain.maze, last.ours[id], view.ours[id]);
        let toward = |target: Cell| {
            let middle = maze.toward(before.cell, target);
            let end = if before.is_boosted() { maze.toward(middle, target) } else { middle };
            Stride::walk(before, middle, end)
        };
        let moved = if now.alive { u16::from(terrain.distance(before.cell, now.cell)) } else { 0 };
        let stride = match order {
            // The input outranks the orders, and tells which of several shortest paths was taken.
            _ if moved >= before.reach() => toward(now.cell),
            Some(Order::Move(point)) => toward(maze.cell_at(point).unwrap_or(before.cell)),
            Some(ability) => Stride::ability(before, ability),
            None => Stride::stay(before),
        };
        if (1..=before.reach()).contains(&moved) {
            self.trodden = self.trodden | toward(now.cell).path().iter().copied().collect();
        }
        let came_through = now.alive && usize::from(moved) >= stride.path().len();
        let mishap = if came_through { 0 } else { self.add_clue(MISHAP) };
        self.attempts.push(Attempt { id, stride, mishap, survived: now.alive });
    }

    /// Our score tells whether the cells that we entered unseen, round a corner, held pellets.
    fn read_own_score(&mut self, [last, view]: [&View; 2], entered: CellSet) {
        let (seen, blind) = (entered & last.pellets, entered - last.pellets);
        let super_bonus = u32::from(SUPER_VALUE - 1) * (seen & last.supers).len();
        let expected = last.scores[0] + seen.len() + super_bonus;
        if view.scores[0] == expected + blind.len() {
            self.untouched = self.untouched | entered;
        } else if view.scores[0] == expected {
            self.missing = self.missing | blind;
        } else if view.scores[0] + u32::from(SUPER_VALUE) <= expected + blind.len() {
            // An enemy took a super pellet in the first step, and we came by in the second.
            self.missing = self.missing | (seen & last.supers);
        }
    }

    /// The clues that a trail accounts for.
    pub fn explained_by(&self, trail: &CellSet) -> Clues {
        (*trail & self.missing).iter().fold(0, |clues, cell| clues | self.clue_at[cell])
    }
}
