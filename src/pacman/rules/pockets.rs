//! The dead ends of a maze.

use super::maze::{Cell, Maze};

/// A cell's place in a dead end. Outside one, the depth is 0 and the mouth is the cell itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pocket {
    pub depth: u8,
    pub mouth: Cell,
}

/// By cell. It peels off cells with one way out until only the loops remain.
pub(crate) fn find_pockets(maze: &Maze) -> Vec<Pocket> {
    let (mut is_peeled, mut order) = (vec![false; maze.cell_count()], Vec::new());
    for mut cell in maze.cells() {
        while !is_peeled[cell.index()] {
            let is_open = |next: &&Cell| **next != cell && !is_peeled[next.index()];
            let mut open = maze.neighbours(cell).iter().filter(is_open);
            // In a maze two cells wide, left and right lead to the same cell.
            let Some(&way_out) = open.next().filter(|&way| open.all(|next| next == way)) else {
                break;
            };
            order.push((cell, way_out));
            is_peeled[cell.index()] = true;
            cell = way_out;
        }
    }
    let mut pockets = Vec::from_iter(maze.cells().map(|mouth| Pocket { depth: 0, mouth }));
    for &(cell, outer) in order.iter().rev() {
        let Pocket { depth, mouth } = pockets[outer.index()];
        pockets[cell.index()] = Pocket { depth: depth.saturating_add(1), mouth };
    }
    pockets
}
