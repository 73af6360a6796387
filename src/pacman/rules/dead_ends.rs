//! The dead ends of a maze.

use super::maze::{Cell, Maze};

/// A cell's place in a dead end: a part of the maze with one way out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pocket {
    /// The steps from the cell to the mouth; 0 outside a dead end.
    pub depth: u8,
    /// The nearest cell that is in no dead end. A hunter that stands there shuts the cell in.
    pub mouth: Cell,
}

impl Maze {
    /// Each cell's place in a dead end, by [`Cell::index`]. Call it once a game.
    ///
    /// ```
    /// use pellet_league::pacman::rules::Point;
    /// # use pellet_league::{common::Lines, pacman::protocol::read_maze};
    ///
    /// // The top row is a loop through the tunnel, and a dead end hangs from it.
    /// let maze = read_maze(&mut Lines::new("3 3\n   \n# #\n# #\n".as_bytes()))?;
    /// let [mouth, tip] = [0, 2].map(|y| maze.cell_at(Point { x: 1, y }).unwrap());
    /// let dead_ends = maze.dead_ends();
    /// assert_eq!((dead_ends[tip.index()].depth, dead_ends[tip.index()].mouth), (2, mouth));
    /// assert_eq!(dead_ends[mouth.index()].depth, 0);
    /// # Ok::<(), pellet_league::common::InputError>(())
    /// ```
    pub fn dead_ends(&self) -> Vec<Pocket> {
        // Cells with one way out are peeled off until only the loops remain.
        let (mut is_peeled, mut order) = (vec![false; self.cell_count()], Vec::new());
        for mut cell in self.cells() {
            while !is_peeled[cell.index()] {
                let is_open = |next: &&Cell| **next != cell && !is_peeled[next.index()];
                let mut open = self.neighbours(cell).iter().filter(is_open);
                // In a maze two cells wide, left and right lead to the same cell.
                let Some(&way_out) = open.next().filter(|&way| open.all(|next| next == way)) else {
                    break;
                };
                order.push((cell, way_out));
                is_peeled[cell.index()] = true;
                cell = way_out;
            }
        }
        let mut pockets = Vec::from_iter(self.cells().map(|mouth| Pocket { depth: 0, mouth }));
        for &(cell, outer) in order.iter().rev() {
            let Pocket { depth, mouth } = pockets[outer.index()];
            pockets[cell.index()] = Pocket { depth: depth.saturating_add(1), mouth };
        }
        pockets
    }
}
