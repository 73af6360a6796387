//! A simple Pac-Man bot in one file, on `std` alone: paste it into CodinGame as it stands.
//!
//! The first turn computes the distance between every two cells. In each turn, each pac steps
//! toward the pellet with the most value over distance, and keeps off cells where it would
//! collide. It plays all four leagues, but uses no ability.
//!
//!     pacarena play pacman examples/one_file.rs greedy --league 1

use std::collections::{HashMap, VecDeque};
use std::io;

/// A place on the grid, as `y * width + x`.
type Cell = usize;

const SUPER_VALUE: u32 = 10;
/// The distance between cells that no path joins.
const FAR: u32 = 10_000;
/// For how many turns a pac keeps off a cell where it bumped into something.
const BUMP_MEMORY: u32 = 3;

/// The next line of input. The program ends when the input does.
fn read_line() -> String {
    io::stdin().lines().next().and_then(Result::ok).unwrap_or_else(|| std::process::exit(0))
}

fn read_words() -> Vec<String> {
    read_line().split_whitespace().map(String::from).collect()
}

fn number(word: &str) -> usize {
    word.parse().expect("a number in the input")
}

/// A line with a count, then that many lines.
fn read_list() -> Vec<Vec<String>> {
    (0..number(&read_words()[0])).map(|_| read_words()).collect()
}

struct Maze {
    width: usize,
    is_floor: Vec<bool>,
    /// The length of a shortest path, as `distance[from][to]`.
    distance: Vec<Vec<u32>>,
}

impl Maze {
    fn read() -> Maze {
        let size = read_words();
        let (width, height) = (number(&size[0]), number(&size[1]));
        let mut maze = Maze { width, is_floor: Vec::new(), distance: Vec::new() };
        for _ in 0..height {
            let row = read_line();
            maze.is_floor.extend((0..width).map(|x| row.as_bytes().get(x) != Some(&b'#')));
        }
        let exits: Vec<_> = (0..width * height).map(|cell| maze.neighbours(cell)).collect();
        maze.distance = (0..width * height).map(|cell| distances_from(cell, &exits)).collect();
        maze
    }

    fn cell(&self, x: &str, y: &str) -> Cell {
        number(y) * self.width + number(x)
    }

    /// The floor cell to the left, right, above or below, for a `side` from 0 to 3. Rows wrap round.
    fn beside(&self, cell: Cell, side: usize) -> Option<Cell> {
        let (width, row_start) = (self.width, cell - cell % self.width);
        let (left, right) =
            (row_start + (cell + width - 1) % width, row_start + (cell + 1) % width);
        let next = [left, right, cell.wrapping_sub(width), cell + width][side];
        (self.is_floor[cell] && self.is_floor.get(next) == Some(&true)).then_some(next)
    }

    fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        (0..4).filter_map(|side| self.beside(cell, side)).collect()
    }

    /// The cells that a pac sees under fog: along its row and its column, up to the walls.
    fn sight(&self, from: Cell) -> impl Iterator<Item = Cell> + '_ {
        (0..4).flat_map(move |side| {
            let onward = move |&cell: &Cell| self.beside(cell, side).filter(|&next| next != from);
            std::iter::successors(Some(from), onward)
        })
    }
}

/// A breadth-first search. `exits` has the neighbours of each cell.
fn distances_from(start: Cell, exits: &[Vec<Cell>]) -> Vec<u32> {
    let mut distance = vec![FAR; exits.len()];
    distance[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for &next in &exits[cell] {
            if distance[next] == FAR {
                distance[next] = distance[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    distance
}

struct Pac {
    id: usize,
    is_mine: bool,
    cell: Cell,
    /// `ROCK`, `PAPER` or `SCISSORS`; `NEUTRAL` in leagues 1 and 2; in league 4 also `DEAD`.
    kind: String,
    /// The cells that it can move in this turn.
    reach: u32,
}

impl Pac {
    fn parse(words: &[String], maze: &Maze) -> Pac {
        Pac {
            id: number(&words[0]),
            is_mine: words[1] == "1",
            cell: maze.cell(&words[2], &words[3]),
            kind: words[4].clone(),
            reach: if number(&words[5]) > 0 { 2 } else { 1 },
        }
    }

    fn beats(&self, other: &Pac) -> bool {
        let pair = (self.kind.as_str(), other.kind.as_str());
        matches!(pair, ("ROCK", "SCISSORS") | ("SCISSORS", "PAPER") | ("PAPER", "ROCK"))
    }
}

/// Whether a step onto `cell` would bump into `other`, or end within the reach of a hunter.
fn would_collide(maze: &Maze, pac: &Pac, cell: Cell, other: &Pac) -> bool {
    if !other.is_mine && other.beats(pac) {
        maze.distance[other.cell][cell] <= other.reach
    } else {
        other.cell == cell && (other.is_mine || !pac.beats(other))
    }
}

/// The strategy: of the `free` steps, the one toward the most value over distance. Returns the
/// step and the pellet.
fn best_step(maze: &Maze, pellets: &[u32], here: Cell, free: &[Cell]) -> Option<(Cell, Cell)> {
    let mut options = Vec::new();
    for &step in free {
        for (target, &value) in pellets.iter().enumerate() {
            let distance = maze.distance[here][target];
            if value > 0 && maze.distance[step][target] < distance {
                // The least distance over value is the most value over distance, in whole numbers.
                options.push((distance * SUPER_VALUE / value, step, target));
            }
        }
    }
    options.into_iter().min().map(|(_, step, target)| (step, target))
}

fn main() {
    let maze = Maze::read();
    // The points on each cell. Under fog a cell holds a pellet until it is seen without one.
    let mut pellets: Vec<u32> = maze.is_floor.iter().map(|&is_floor| is_floor.into()).collect();
    // By pac: the cell that it was last sent to. By pac and cell: the turn when it may try again.
    let (mut sent_to, mut avoided_until) = (HashMap::new(), HashMap::new());
    for turn in 1.. {
        read_line(); // The scores.
        let mut pacs: Vec<Pac> = read_list().iter().map(|words| Pac::parse(words, &maze)).collect();
        pacs.retain(|pac| pac.kind != "DEAD");
        let mine: Vec<&Pac> = pacs.iter().filter(|pac| pac.is_mine).collect();

        // Forget the pellets that the input must list if they are still there.
        let sees_all = mine.iter().any(|pac| pac.kind == "NEUTRAL");
        pellets.iter_mut().filter(|value| sees_all || **value > 1).for_each(|value| *value = 0);
        mine.iter().flat_map(|pac| maze.sight(pac.cell)).for_each(|cell| pellets[cell] = 0);
        for words in read_list() {
            pellets[maze.cell(&words[0], &words[1])] = number(&words[2]) as u32;
        }

        // Each pac in turn takes a pellet and a step, which the later ones leave to it.
        let (mut unclaimed, mut taken, mut commands) = (pellets.clone(), Vec::new(), Vec::new());
        for pac in mine {
            if let Some(&denied) = sent_to.get(&pac.id).filter(|&&cell| cell != pac.cell) {
                avoided_until.insert((pac.id, denied), turn + BUMP_MEMORY);
            }
            let mut free = maze.neighbours(pac.cell);
            free.retain(|&cell| {
                let has_bumped = avoided_until.get(&(pac.id, cell)).is_some_and(|&end| turn < end);
                let collides = pacs.iter().any(|other| would_collide(&maze, pac, cell, other));
                !has_bumped && !collides && !taken.contains(&cell)
            });
            // With no pellet to head for, it takes any free step, or stays.
            let fallback = free.iter().copied().min().unwrap_or(pac.cell);
            let best = best_step(&maze, &unclaimed, pac.cell, &free);
            let (step, target) = best.unwrap_or((fallback, fallback));
            unclaimed[target] = 0;
            taken.push(step);
            sent_to.insert(pac.id, step);
            commands.push(format!("MOVE {} {} {}", pac.id, step % maze.width, step / maze.width));
        }
        println!("{}", commands.join(" | "));
    }
}
