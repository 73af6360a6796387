//! What one pac does in one turn, and what comes of it when two meet.

use super::terrain::Terrain;
use crate::pacman::rules::{Cell, Order, Pac};
use arrayvec::ArrayVec;

/// The most strides that a pac has: to stay, three abilities, four steps, and three more from each.
pub(crate) const MAX_STRIDES: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stride {
    /// The pac after its ability, if it uses one, but before it moves.
    pub pac: Pac,
    /// The cells that it wants to be on after the first and the second step.
    pub steps: [Cell; 2],
    pub ability: Option<Order>,
}

impl Stride {
    pub fn walk(pac: Pac, middle: Cell, end: Cell) -> Stride {
        Stride { pac, steps: [middle, end], ability: None }
    }

    pub fn stay(pac: Pac) -> Stride {
        Stride::walk(pac, pac.cell, pac.cell)
    }

    pub fn ability(mut pac: Pac, order: Order) -> Stride {
        pac.use_ability(order);
        Stride { ability: Some(order), ..Stride::stay(pac) }
    }

    /// `SPEED` and the two switches, for a pac that is ready.
    pub fn abilities(pac: Pac) -> impl Iterator<Item = Stride> {
        let others = [pac.kind.counter(), pac.kind.counter().counter()].map(Order::Switch);
        let orders =
            [Order::Speed, others[0], others[1]].into_iter().filter(move |_| pac.is_ready());
        orders.map(move |order| Stride::ability(pac, order))
    }

    /// As features: whether it boosts, and whether it switches.
    pub fn ability_flags(&self) -> [f32; 2] {
        let boosts = self.ability == Some(Order::Speed);
        [boosts, self.ability.is_some() && !boosts].map(f32::from)
    }

    pub fn end(&self) -> Cell {
        self.steps[1]
    }

    /// The cells that it enters: none, one or two.
    pub fn path(&self) -> &[Cell] {
        let [middle, end] = self.steps;
        let length = usize::from(middle != self.pac.cell) + usize::from(end != middle);
        &self.steps[..length]
    }

    /// The cell that it leaves last, if it moves.
    pub fn last_vacated(&self) -> Option<Cell> {
        match *self.path() {
            [] => None,
            [_] => Some(self.pac.cell),
            _ => Some(self.steps[0]),
        }
    }

    /// The pac at the start of the next turn.
    pub fn after(&self) -> Pac {
        let mut pac = Pac { cell: self.end(), ..self.pac };
        pac.tick();
        pac
    }

    /// The same stride in the other half of the maze, if that has its cells.
    pub fn mirrored(&self, terrain: &Terrain) -> Option<Stride> {
        let [start, middle, end] =
            [self.pac.cell, self.steps[0], self.steps[1]].map(|cell| terrain.maze.mirror(cell));
        Some(Stride { pac: Pac { cell: start?, ..self.pac }, steps: [middle?, end?], ..*self })
    }

    pub fn order(&self, terrain: &Terrain) -> Order {
        self.ability.unwrap_or_else(|| Order::Move(terrain.maze.point(self.end())))
    }

    /// The two strides as they come out: cut short where blocked, and with a caught pac dead.
    #[inline]
    pub fn clash(pair: [&Stride; 2], hostile: bool) -> [Stride; 2] {
        if pair[0].is_apart_from(pair[1]) {
            return pair.map(|stride| *stride);
        }
        let [a, b] = pair.map(|stride| stride.pac.kind);
        let wins = [hostile && a.beats(b), hostile && b.beats(a)];
        let mut results = pair.map(|stride| Stride { steps: [stride.pac.cell; 2], ..*stride });
        for step in 0..2 {
            let from = results.map(|result| result.end());
            let mut to = [0, 1].map(|side| pair[side].wanted_cell(&results[side], step));
            if results[0].pac.alive && results[1].pac.alive {
                let is_swap = to == [from[1], from[0]];
                let is_bump = to[0] == to[1] && wins == [false; 2];
                if is_swap || is_bump {
                    to = [0, 1].map(|side| if wins[side] { to[side] } else { from[side] });
                }
                if to[0] == to[1] {
                    results[0].pac.alive = !wins[1];
                    results[1].pac.alive = !wins[0];
                }
            }
            for side in 0..2 {
                let has_moved = from[side] != pair[side].pac.cell;
                let first = if has_moved { from[side] } else { to[side] };
                results[side].steps = [first, to[side]];
            }
        }
        results
    }

    /// The cell that it wants in `step`, having come as far as `so_far`.
    fn wanted_cell(&self, so_far: &Stride, step: usize) -> Cell {
        let cell = so_far.end();
        if !so_far.pac.alive || (step == 1 && !self.pac.is_boosted()) {
            cell
        } else if step == 1 && cell == self.steps[0] {
            self.steps[1]
        } else {
            self.steps[0]
        }
    }

    /// Whether the two have no cell in common, so that neither can disturb the other.
    pub fn is_apart_from(&self, other: &Stride) -> bool {
        let (start, [middle, end]) = (other.pac.cell, other.steps);
        let touches = |cell: Cell| (cell == start) | (cell == middle) | (cell == end);
        !(touches(self.pac.cell) | touches(self.steps[0]) | touches(self.steps[1]))
    }
}

/// All of a pac's strides, each with a number: its probability, or its worth.
pub(crate) type Strides = ArrayVec<(Stride, f32), MAX_STRIDES>;

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::common::Rng;
    use crate::pacman::rules::{Kind, Maze, State, TEAM};

    /// A walk of as many steps as the pac has, or fewer, that does not return to its start.
    pub fn random_stride(maze: &Maze, pac: Pac, rng: &mut Rng) -> Stride {
        let mut step = |from: Cell, may_move: bool| {
            let next = maze
                .neighbours(from)
                .get(rng.below(4))
                .filter(|&&next| may_move && next != pac.cell);
            *next.unwrap_or(&from)
        };
        let middle = step(pac.cell, true);
        Stride::walk(pac, middle, step(middle, pac.is_boosted() && middle != pac.cell))
    }

    /// The state after the pacs in these slots have tried their strides.
    pub fn by_the_rules(slots: &[usize], strides: &[Stride]) -> State {
        let mut state = State::default();
        slots.iter().zip(strides).for_each(|(&slot, stride)| state.pacs[slot] = stride.pac);
        for step in 0..2 {
            let mut wanted = state.cells();
            for (&slot, stride) in slots.iter().zip(strides) {
                if step == 0 || stride.pac.is_boosted() {
                    let has_arrived = step == 1 && wanted[slot] == stride.steps[0];
                    wanted[slot] = stride.steps[usize::from(has_arrived)];
                }
            }
            state.step(wanted);
        }
        state
    }

    #[test]
    fn a_clash_comes_out_as_two_steps_of_the_rules() {
        let maze = Maze::new(4, 3, |point| point.y == 1 || point.x == 1);
        let mut rng = Rng::new(1);
        for _ in 0..20_000 {
            let slots = [0, if rng.chance(0.7) { TEAM } else { 1 }];
            let first = rng.below(maze.cell_count());
            let cells = [first, (first + 1 + rng.below(maze.cell_count() - 1)) % maze.cell_count()]
                .map(Cell::new);
            let pacs = cells.map(|cell| Pac {
                speed_turns: rng.below(2) as u8,
                ..Pac::new(cell, Kind::FIGHTERS[rng.below(3)])
            });
            let strides = pacs.map(|pac| random_stride(&maze, pac, &mut rng));
            let state = by_the_rules(&slots, &strides);
            let results = Stride::clash([&strides[0], &strides[1]], slots[1] == TEAM);
            let expected = slots.map(|slot| (state.pacs[slot].cell, state.pacs[slot].alive));
            assert_eq!(
                results.map(|result| (result.end(), result.pac.alive)),
                expected,
                "{strides:?}"
            );
        }
    }
}
