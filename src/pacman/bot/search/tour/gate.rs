//! Shutting an enemy into a dead end.

use super::board::Board;
use crate::pacman::rules::Cell;
use std::iter::successors;

/// The mouth of a dead end that our lone pac can hold against the lone enemy inside, if the pellets
/// in there cannot make up our lead.
pub(super) fn winning_gate(board: &Board, ours: Cell, enemy: Cell) -> Option<Cell> {
    let maze = board.maze();
    let mut way_out = successors(board.paths.exit(enemy), |&cell| board.paths.exit(cell));
    // A tie will do: both then bump in front of the gate.
    let gate = way_out.find(|&gate| maze.distance(ours, gate) <= maze.distance(enemy, gate))?;
    let inside = maze.toward(gate, enemy);
    let is_inside = |cell: &Cell| maze.distance(inside, *cell) < maze.distance(gate, *cell);
    let pellets_inside = board.pellets.iter().copied().filter(is_inside);
    let points_inside: i32 = pellets_inside.map(|cell| board.points(cell)).sum();
    (!is_inside(&ours) && board.lead > points_inside).then_some(gate)
}
