//! Standoffs: two pacs bump until one of them yields.
//!
//! When all pacs are stuck, the clock runs for the leader. While others play on, a standoff takes
//! one pac from each team, and pays the side that misses its pac less.

use super::board::Board;
use crate::pacman::rules::{Cell, Maze, TEAM};
use arrayvec::ArrayVec;

pub(super) type Cells = ArrayVec<Cell, TEAM>;

/// One of our pacs, and the enemy that keeps it out of a cell.
#[derive(Clone, Copy)]
pub(super) struct Standoff {
    pub pac: usize,
    pub ours: Cell,
    pub enemy: Cell,
    /// The cell that both want, or the enemy's own.
    pub contested: Cell,
    /// The points on that cell.
    pub stake: i32,
    /// How long our pac has stood there.
    pub turns: u8,
}

impl Standoff {
    /// Which of the enemies that stand still keeps a pac out of `contested`, if any does.
    pub fn blocker(maze: &Maze, contested: Cell, still: &[Cell]) -> Option<Cell> {
        let distance = |enemy: &Cell| maze.distance(*enemy, contested);
        still.iter().copied().min_by_key(distance).filter(|enemy| distance(enemy) <= 1)
    }

    /// The points of lead that we gain if both pacs play on, ours turning back and theirs passing.
    /// `free` has each team's pacs that play on anyway. The board must have its obstacles.
    pub fn gain_from_yielding(&self, board: &Board, free: &[Cells; 2]) -> f32 {
        let mut gain = -self.stake as f32;
        for &pellet in &board.pellets {
            let distances = board.paths.distances_from(pellet);
            let pull_of = |pac: &Cell| pull(distances[pac.index()].into());
            let [ours, theirs]: [f32; 2] =
                free.each_ref().map(|team| team.iter().map(pull_of).sum());
            let our_pac = pull_of(&self.ours);
            let their_pac = pull(board.maze().distance(self.enemy, pellet).into());
            let change = balance(ours + our_pac, theirs + their_pac) - balance(ours, theirs);
            gain += change * board.points(pellet) as f32;
        }
        gain
    }
}

/// A pac's claim to a pellet in a soft Voronoi partition.
fn pull(distance: f32) -> f32 {
    (distance + 2.0).powi(-3)
}

/// Our share of a pellet less theirs. One that no pac can reach is nobody's.
fn balance(ours: f32, theirs: f32) -> f32 {
    (ours - theirs) / (ours + theirs + pull(200.0))
}
