//! Shutting an enemy in, and getting round one.

use super::board::Board;
use crate::pacman::rules::{Cell, CellSet, ARENA_CELLS};
use arrayvec::ArrayVec;
use std::iter::successors;

type Path = ArrayVec<Cell, ARENA_CELLS>;

/// The steps of a shortest path to a pellet that keeps off the `barred` cells, if there is one.
pub(super) fn way_round(board: &Board, start: Cell, mut barred: CellSet) -> Path {
    let mut queue = Path::from_iter([start]);
    let mut came_from = [start; ARENA_CELLS];
    let mut head = 0;
    barred.insert(start);
    while let Some(&cell) = queue.get(head) {
        if board.food[cell.index()] > 0 {
            let back = successors(Some(cell), |cell| Some(came_from[cell.index()]));
            let mut path = Path::from_iter(back.take_while(|&cell| cell != start));
            path.reverse();
            return path;
        }
        for &next in board.maze().neighbours(cell) {
            if !barred.contains(next) {
                barred.insert(next);
                came_from[next.index()] = cell;
                queue.push(next);
            }
        }
        head += 1;
    }
    Path::new()
}

/// The mouth of a dead end that our lone pac can hold against the lone enemy inside, if the pellets
/// in there cannot make up our `lead`.
pub(super) fn winning_gate(board: &Board, ours: Cell, enemy: Cell, lead: i32) -> Option<Cell> {
    let way_out = |from: Cell| successors(board.paths.exit(from), |&cell| board.paths.exit(cell));
    let distance = |from: Cell, to: Cell| board.maze().distance(from, to);
    // A tie will do: both then bump in front of the gate.
    let gate = way_out(enemy).find(|&gate| distance(ours, gate) <= distance(enemy, gate))?;
    let inside = board.paths.toward(gate, enemy);
    let is_inside = |cell: &Cell| distance(inside, *cell) < distance(gate, *cell);
    let points_inside = board.points(board.pellets.iter().copied().filter(is_inside));
    (!is_inside(&ours) && lead > points_inside).then_some(gate)
}
