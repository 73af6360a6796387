//! A bound on the longest walk through a region, from its tree of chambers.
//!
//! A chamber is a biconnected component, and a door an articulation point. A walk never comes back
//! through a door, so it fills one chain of chambers at most. The idea is a1k0n's.

use crate::tron::rules::{Cell, Cells, CELL_SLOTS};

/// No walk from `head` through `free` has more steps than this.
pub(super) fn longest_walk(free: &Cells, head: Cell) -> u32 {
    explore(free, &mut [0; CELL_SLOTS], head, 1).beyond[1]
}

/// The part of a chamber that hangs below one cell of a depth-first tree. A cell's colour is the
/// parity of its depth.
struct Branch {
    /// The least depth that the branch touches: Tarjan's low point.
    low: u16,
    cells: [u32; 2],
    /// The longest walk on from a door of each colour.
    beyond: [u32; 2],
    /// Two cells of one colour touch, as they do in a ring round the torus's 15 rows.
    has_odd_cycle: bool,
}

impl Branch {
    /// The bound for a whole chamber that is entered from a door of this colour.
    fn walk_from(&self, door: usize) -> u32 {
        let (first, second) = (self.cells[1 - door], self.cells[door]);
        if self.has_odd_cycle {
            return first + second + self.beyond[0].max(self.beyond[1]);
        }
        // The steps alternate in colour, and the last is onto the next door.
        let odd_steps = 2 * first.min(second + 1) - 1 + self.beyond[1 - door];
        odd_steps.max(2 * first.min(second) + self.beyond[door])
    }
}

fn explore(free: &Cells, depths: &mut [u16; CELL_SLOTS], cell: Cell, depth: u16) -> Branch {
    let colour = usize::from(depth % 2);
    let mut branch = Branch { low: depth, cells: [0; 2], beyond: [0; 2], has_odd_cycle: false };
    depths[cell.index()] = depth;
    branch.cells[colour] = 1;
    for next in cell.neighbours() {
        let seen_at = depths[next.index()];
        if seen_at == 0 && free.contains(next) {
            let below = explore(free, depths, next, depth + 1);
            if below.low >= depth {
                branch.beyond[colour] = branch.beyond[colour].max(below.walk_from(colour));
                continue;
            }
            branch.low = branch.low.min(below.low);
            branch.has_odd_cycle |= below.has_odd_cycle;
            for colour in 0..2 {
                branch.cells[colour] += below.cells[colour];
                branch.beyond[colour] = branch.beyond[colour].max(below.beyond[colour]);
            }
        } else if seen_at > 0 && seen_at < depth {
            branch.low = branch.low.min(seen_at);
            branch.has_odd_cycle |= seen_at % 2 == depth % 2;
        }
    }
    branch
}
