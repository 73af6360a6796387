//! The wall grid, which wraps horizontally, and the distances between all of its cells.

use crate::common::BitSet;
use arrayvec::ArrayVec;

/// More floor cells than any maze of the arena has.
pub(crate) const ARENA_CELLS: usize = 384;
/// The distance between cells that no path joins.
const UNREACHABLE: u16 = 4095;

/// A set of cells of a maze no larger than the arena's.
pub(crate) type CellSet = BitSet<{ ARENA_CELLS / 64 }>;

/// A floor cell. Cells are numbered without gaps, in row order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    pub(crate) const fn new(index: usize) -> Cell {
        Cell(index as u16)
    }

    /// The cell's number, below [`Maze::cell_count`], for tables by cell.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Cell> for usize {
    fn from(cell: Cell) -> usize {
        cell.index()
    }
}

/// A place on the grid, wall or floor; (0, 0) is the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

/// The floor of a game, with its table of distances.
#[derive(Clone, Debug)]
pub struct Maze {
    width: u8,
    height: u8,
    grid: Vec<Option<Cell>>,
    points: Vec<Point>,
    /// The next cell to the left, right, up and down.
    sides: Vec<[Option<Cell>; 4]>,
    neighbours: Vec<ArrayVec<Cell, 4>>,
    distances: Vec<u16>,
}

impl Maze {
    /// The widest maze that is accepted. With the height, it keeps the distance table to 13 MB.
    pub(crate) const MAX_WIDTH: u8 = 64;
    /// The highest maze that is accepted.
    pub(crate) const MAX_HEIGHT: u8 = 40;

    /// Builds the maze and all its distances. The size must be within the limits above.
    pub(crate) fn new(width: u8, height: u8, is_floor: impl Fn(Point) -> bool) -> Maze {
        let mut points = Vec::new();
        let everywhere = (0..height).flat_map(|y| (0..width).map(move |x| Point { x, y }));
        let grid = Vec::from_iter(everywhere.map(|point| {
            is_floor(point).then(|| {
                points.push(point);
                Cell::new(points.len() - 1)
            })
        }));
        let mut maze = Maze {
            width,
            height,
            grid,
            points,
            sides: vec![],
            neighbours: vec![],
            distances: vec![],
        };
        maze.sides = maze.points.iter().map(|&point| maze.sides_of(point)).collect();
        maze.neighbours =
            maze.sides.iter().map(|sides| sides.iter().flatten().copied().collect()).collect();
        maze.distances = maze.all_distances();
        maze
    }

    fn sides_of(&self, Point { x, y }: Point) -> [Option<Cell>; 4] {
        let (left, right) = ((x + self.width - 1) % self.width, (x + 1) % self.width);
        [(left, y), (right, y), (x, y.wrapping_sub(1)), (x, y + 1)]
            .map(|(x, y)| self.cell_at(Point { x, y }))
    }

    /// A breadth-first search from each junction. Any other cell's row follows from its neighbours'
    /// rows, which is much quicker: a sweep has no branch to mispredict, and a few carry the rows
    /// along the corridors.
    fn all_distances(&self) -> Vec<u16> {
        let count = self.cell_count();
        let mut table = vec![UNREACHABLE; count * count];
        let (mut queue, mut corridors) = (Vec::new(), Vec::new());
        for (cell, row) in self.cells().zip(table.chunks_exact_mut(count.max(1))) {
            row[cell.index()] = 0;
            if self.neighbours(cell).len() > 2 {
                self.search_from(cell, row, &mut queue);
            } else {
                corridors.push(cell);
            }
        }
        while self.sweep(&corridors, &mut table) {
            corridors.reverse();
        }
        table
    }

    fn search_from(&self, start: Cell, row: &mut [u16], queue: &mut Vec<Cell>) {
        queue.clear();
        queue.push(start);
        let mut head = 0;
        while let Some(&cell) = queue.get(head) {
            let distance = row[cell.index()] + 1;
            head += 1;
            for &next in self.neighbours(cell) {
                if row[next.index()] == UNREACHABLE {
                    row[next.index()] = distance;
                    queue.push(next);
                }
            }
        }
    }

    /// Shortens the cells' distances by way of their neighbours, and tells whether any changed.
    fn sweep(&self, cells: &[Cell], table: &mut [u16]) -> bool {
        let row_of =
            |cell: Cell| cell.index() * self.cell_count()..(cell.index() + 1) * self.cell_count();
        let mut gains = 0;
        for &cell in cells {
            // In a maze one cell wide, a cell is its own neighbour.
            for &next in self.neighbours(cell).iter().filter(|&&next| next != cell) {
                let [row, beyond] = table
                    .get_disjoint_mut([row_of(cell), row_of(next)])
                    .expect("two different rows");
                for (distance, onward) in row.iter_mut().zip(beyond) {
                    let gain = distance.saturating_sub(*onward + 1);
                    *distance -= gain;
                    gains |= gain;
                }
            }
        }
        gains != 0
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// The number of floor cells.
    pub fn cell_count(&self) -> usize {
        self.points.len()
    }

    /// Every floor cell, in row order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// The cell at a point; `None` for a wall or a point off the grid.
    pub fn cell_at(&self, Point { x, y }: Point) -> Option<Cell> {
        let on_grid = x < self.width && y < self.height;
        on_grid.then(|| self.grid[usize::from(y) * usize::from(self.width) + usize::from(x)])?
    }

    /// Where a cell lies.
    pub fn point(&self, cell: Cell) -> Point {
        self.points[cell.index()]
    }

    /// The cells one step away, in the order left, right, up, down.
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        &self.neighbours[cell.index()]
    }

    /// The length of a shortest path; more than the number of cells where there is none.
    pub fn distance(&self, from: Cell, to: Cell) -> u16 {
        self.distances[from.index() * self.cell_count() + to.index()]
    }

    /// The distances from one cell, by the other's index.
    pub(crate) fn distances_from(&self, cell: Cell) -> &[u16] {
        &self.distances[cell.index() * self.cell_count()..][..self.cell_count()]
    }

    /// The first step of a shortest path, or `from` itself where there is no step to take.
    pub fn toward(&self, from: Cell, to: Cell) -> Cell {
        let row = self.distances_from(to);
        let closer =
            self.neighbours(from).iter().find(|next| row[next.index()] < row[from.index()]);
        closer.copied().unwrap_or(from)
    }

    /// The cell opposite, across the centre column; `None` if a wall is there.
    pub fn mirror(&self, cell: Cell) -> Option<Cell> {
        let Point { x, y } = self.point(cell);
        self.cell_at(Point { x: self.width - 1 - x, y })
    }

    /// The other cells that a pac sees: left, right, up, then down, each outward. A row without a
    /// wall comes twice.
    pub fn sight(&self, from: Cell) -> impl Iterator<Item = Cell> + '_ {
        (0..4).flat_map(move |side| {
            let next =
                move |cell: &Cell| self.sides[cell.index()][side].filter(|&next| next != from);
            std::iter::successors(next(&from), next)
        })
    }
}
