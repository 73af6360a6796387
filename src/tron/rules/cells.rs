//! Sets of cells as bitboards.

use super::cell::{Cell, HEIGHT, WIDTH};
use crate::common::bits;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

const ROW: u32 = (1 << WIDTH) - 1;

/// A set of cells, a word a row: the eight even rows, the seven odd rows, and an empty word. In
/// that order, most rows have a neighbour in the same lane of the other half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub(crate) struct Cells(pub [u32; 16]);

impl Cells {
    pub const EMPTY: Cells = Cells([0; 16]);
    pub const BOARD: Cells = {
        let mut rows = [ROW; 16];
        rows[HEIGHT] = 0;
        Cells(rows)
    };

    pub fn of(cell: Cell) -> Cells {
        Cells::from_iter([cell])
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 32] >> (cell.index() % 32) & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 32] |= 1 << (cell.index() % 32);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 32] &= !(1 << (cell.index() % 32));
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// How many of a cell's neighbours are in the set.
    pub fn exits(&self, cell: Cell) -> u32 {
        cell.neighbours().into_iter().map(|next| u32::from(self.contains(next))).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        (0..HEIGHT)
            .flat_map(move |word| bits(self.0[word]).map(move |x| Cell::from_index(32 * word + x)))
    }

    /// For each heading, the cells whose neighbour that way is in the set.
    #[inline(always)]
    pub fn shifts(self) -> [Cells; 4] {
        const ABOVE: [usize; 16] = [7, 8, 9, 10, 11, 12, 13, 14, 0, 1, 2, 3, 4, 5, 6, 15];
        const BELOW: [usize; 16] = [8, 9, 10, 11, 12, 13, 14, 0, 1, 2, 3, 4, 5, 6, 7, 15];
        [
            Cells(from_fn(|word| self.0[ABOVE[word]])),
            Cells(from_fn(|word| self.0[BELOW[word]])),
            Cells(from_fn(|word| (self.0[word] << 1 | self.0[word] >> (WIDTH - 1)) & ROW)),
            Cells(from_fn(|word| (self.0[word] >> 1 | self.0[word] << (WIDTH - 1)) & ROW)),
        ]
    }

    /// The cells next to one in the set.
    #[inline(always)]
    pub fn spread(self) -> Cells {
        let [up, down, left, right] = self.shifts();
        up | down | left | right
    }

    /// The set, and all that can be reached from it through `open`.
    pub fn flood(mut self, open: Cells) -> Cells {
        loop {
            let grown = self | (self.spread() & open);
            if grown == self {
                return self;
            }
            self = grown;
        }
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        let mut set = Cells::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    #[inline(always)]
    fn bitand(self, other: Cells) -> Cells {
        Cells(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Cells {
    type Output = Cells;

    #[inline(always)]
    fn bitor(self, other: Cells) -> Cells {
        Cells(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Sub for Cells {
    type Output = Cells;

    #[inline(always)]
    fn sub(self, other: Cells) -> Cells {
        Cells(from_fn(|word| self.0[word] & !other.0[word]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tron::rules::AREA;

    #[test]
    fn shifts_agree_with_coordinates_on_every_cell() {
        assert_eq!(Cells::BOARD.iter().count(), AREA);
        for cell in Cells::BOARD.iter() {
            let (x, y) = cell.point();
            let [up, down, left, right] =
                [(x, y + 14), (x, y + 1), (x + 29, y), (x + 1, y)].map(|(x, y)| Cell::at(x, y));
            assert_eq!(cell.neighbours(), [up, down, left, right]);
            assert_eq!(Cells::of(cell).shifts(), [down, up, right, left].map(Cells::of));
        }
    }
}
