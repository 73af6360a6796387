//! One cell of the torus, and the ways out of it.

/// The board's columns.
pub const WIDTH: usize = 30;
/// The board's rows.
pub const HEIGHT: usize = 15;
pub(crate) const AREA: usize = WIDTH * HEIGHT;
/// The size of a table that is indexed by cell.
pub(crate) const CELL_SLOTS: usize = 512;

/// A direction of travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Heading {
    /// Up, down, left and right.
    pub const ALL: [Heading; 4] = [Heading::Up, Heading::Down, Heading::Left, Heading::Right];
}

/// A cell of the board.
// Its number is that of its bit in `Cells`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(u16);

static NEIGHBOURS: [[Cell; 4]; CELL_SLOTS] = {
    let (mut table, mut index) = ([[Cell(0); 4]; CELL_SLOTS], 0);
    while index < CELL_SLOTS {
        let (x, y) = Cell(index as u16).point();
        table[index] = [
            Cell::at(x, y + HEIGHT - 1),
            Cell::at(x, y + 1),
            Cell::at(x + WIDTH - 1, y),
            Cell::at(x + 1, y),
        ];
        index += 1;
    }
    table
};

impl Cell {
    /// The cell in column `x` and row `y`. Coordinates beyond the board wrap.
    pub const fn at(x: usize, y: usize) -> Cell {
        let (x, y) = (x % WIDTH, y % HEIGHT);
        Cell::from_index(32 * (y % 2 * 8 + y / 2) + x)
    }

    pub(super) const fn from_index(index: usize) -> Cell {
        Cell(index as u16)
    }

    /// The cell's x and y.
    pub const fn point(self) -> (usize, usize) {
        let word = self.index() / 32;
        (self.index() % 32, word % 8 * 2 + word / 8)
    }

    /// A number below [`CELL_SLOTS`], in a form that needs no bounds check.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % CELL_SLOTS
    }

    /// The neighbour that way.
    pub fn next(self, heading: Heading) -> Cell {
        self.neighbours()[heading as usize]
    }

    /// The four cells one step away, in the order of [`Heading::ALL`].
    pub fn neighbours(self) -> [Cell; 4] {
        NEIGHBOURS[self.index()]
    }

    /// The way to a cell, if it is a neighbour.
    pub fn heading_to(self, neighbour: Cell) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.next(heading) == neighbour)
    }

    /// The steps between two cells on an empty board.
    pub fn distance(self, other: Cell) -> usize {
        let (from, to) = (self.point(), other.point());
        let (across, down) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        across.min(WIDTH - across) + down.min(HEIGHT - down)
    }
}
