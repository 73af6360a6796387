//! Which of several shortest paths the referee takes. The ties fall as Java's `PriorityQueue` has
//! them.

use super::maze::{Cell, CellSet, Maze, Point};
use arrayvec::ArrayVec;

/// A pac's own cell, then the cells that it will try to enter in this turn.
pub(crate) type Route = ArrayVec<Cell, 3>;

/// The first `reach` steps toward a point; none if no path leads there.
pub(crate) fn route(maze: &Maze, from: Cell, to: Point, reach: u16) -> Route {
    let target = maze.cell_at(to).unwrap_or_else(|| nearest_floor(maze, from, to));
    let length = usize::from(reach.min(maze.distance(from, target))) + 1;
    let searched_route = || {
        let found = Search::new(maze, from).find(|entry| entry.cell == target)?;
        Some(found.start.into_iter().take(length).collect())
    };
    let found = forced_route(maze, from, target, length).or_else(searched_route);
    found.unwrap_or_else(|| Route::from_iter([from]))
}

/// The route, where all shortest paths start alike. That is the common case, and it saves the
/// search.
fn forced_route(maze: &Maze, from: Cell, target: Cell, length: usize) -> Option<Route> {
    let distances = maze.distances_from(target);
    let mut route = Route::from_iter([from]);
    while route.len() < length {
        let here = route[route.len() - 1];
        let mut closer = maze
            .neighbours(here)
            .iter()
            .filter(|next| distances[next.index()] < distances[here.index()]);
        route.push(*closer.next().filter(|_| closer.next().is_none())?);
    }
    Some(route)
}

/// Of the cells nearest to a wall, the one that the search reaches first.
fn nearest_floor(maze: &Maze, from: Cell, wall: Point) -> Cell {
    let manhattan = |cell: &Cell| {
        let Point { x, y } = maze.point(*cell);
        let across = x.abs_diff(wall.x) % maze.width();
        across.min(maze.width() - across).saturating_add(y.abs_diff(wall.y))
    };
    Search::new(maze, from).map(|entry| entry.cell).min_by_key(manhattan).unwrap_or(from)
}

#[derive(Clone, Copy)]
struct Entry {
    cell: Cell,
    length: u16,
    /// The first cells of the path that led here.
    start: [Cell; 3],
}

/// Yields each cell as it is closed.
struct Search<'a> {
    maze: &'a Maze,
    heap: Vec<Entry>,
    closed: CellSet,
}

impl Search<'_> {
    fn new(maze: &Maze, from: Cell) -> Search<'_> {
        Search {
            maze,
            heap: vec![Entry { cell: from, length: 0, start: [from; 3] }],
            closed: CellSet::EMPTY,
        }
    }

    fn push(&mut self, entry: Entry) {
        let mut place = self.heap.len();
        self.heap.push(entry);
        while place > 0 && self.heap[(place - 1) / 2].length > entry.length {
            self.heap.swap(place, (place - 1) / 2);
            place = (place - 1) / 2;
        }
    }

    fn pop(&mut self) -> Option<Entry> {
        let top = (!self.heap.is_empty()).then(|| self.heap.swap_remove(0))?;
        let mut place = 0;
        loop {
            let children = (2 * place + 1..2 * place + 3).filter(|&child| child < self.heap.len());
            match children.min_by_key(|&child| self.heap[child].length) {
                Some(child) if self.heap[child].length < self.heap[place].length => {
                    self.heap.swap(place, child);
                    place = child;
                }
                _ => return Some(top),
            }
        }
    }
}

impl Iterator for Search<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let mut entry = self.pop()?;
        while self.closed.contains(entry.cell) {
            entry = self.pop()?;
        }
        self.closed.insert(entry.cell);
        for &cell in self.maze.neighbours(entry.cell) {
            if !self.closed.contains(cell) {
                let mut next = Entry { cell, length: entry.length + 1, ..entry };
                if let Some(step) = next.start.get_mut(usize::from(next.length)) {
                    *step = cell;
                }
                self.push(next);
            }
        }
        Some(entry)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forced_route_is_the_one_that_the_search_finds() {
        let maze = Maze::new(31, 13, |Point { x, y }| x % 4 == 0 || y % 3 == 0);
        let mut forced = 0;
        for from in maze.cells().step_by(5) {
            for found in Search::new(&maze, from) {
                let length = usize::from(found.length.min(2)) + 1;
                if let Some(route) = forced_route(&maze, from, found.cell, length) {
                    assert_eq!(route[..], found.start[..length]);
                    forced += 1;
                }
            }
        }
        assert!(forced > 1000);
    }

    #[test]
    fn a_target_that_cannot_be_reached_leads_as_near_as_it_can_or_nowhere() {
        let maze = Maze::new(4, 3, |point| point.y != 1);
        let (here, next) = (Cell::new(0), Cell::new(1));
        assert_eq!(route(&maze, here, Point { x: 1, y: 2 }, 2)[..], [here]);
        assert_eq!(route(&maze, here, Point { x: 1, y: 1 }, 2)[..], [here, next]);
        assert_eq!(route(&maze, here, Point { x: 255, y: 255 }, 1)[0], here);
    }
}
