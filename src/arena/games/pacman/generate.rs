//! From a seed to the maze and the start that CodinGame's referee makes of it.

use super::java_random::JavaRandom;
use super::league::League;
use crate::pacman::rules::{Cell, Kind, Maze, Pac, Point, State, TEAM};
use std::cmp::Reverse;

/// The blocks of wall that tile the maze, in the referee's order. `/` separates rows.
const SHAPES: [&str; 18] = [
    "##/##",
    "#./##",
    ".#/##",
    "##/#.",
    "##/.#",
    "#./##/#.",
    ".#/##/.#",
    "###/.#.",
    ".#./###",
    ".#./###/.#.",
    "#../###",
    "..#/###",
    "###/#..",
    "###/..#",
    "#./#./##",
    "##/.#/.#",
    ".#/.#/##",
    "##/#./#.",
];
const SUPER_PAIRS: usize = 2;

/// Room for the largest inner maze, and for shapes that overhang it.
type Grid<T> = [[T; 36]; 18];
type Spot = (usize, usize);

pub(super) fn generate(seed: i64, league: League) -> (Maze, State) {
    let mut random = JavaRandom::new(seed);
    let maze = maze(&mut random);
    let state = start(&maze, league, &mut random);
    (maze, state)
}

fn maze(random: &mut JavaRandom) -> Maze {
    let width = (28 + random.below(6)) | 1;
    let height = 10 + random.below(6);
    let half = width / 2 + 1;
    let mut floor = carve(half, height, random);
    for row in &mut floor {
        (half..width).for_each(|x| row[x] = row[width - 1 - x]);
    }
    let floor = largest_region(floor, width, height);
    // The point has the border round it, so it lies one further right and down than in `floor`.
    let is_inner_floor = |x: usize, y: usize| (1..=height).contains(&y) && floor[y - 1][x - 1];
    Maze::new(width as u8 + 2, height as u8 + 2, |Point { x, y }| {
        let (inner_x, y) = (usize::from(x).clamp(1, width), usize::from(y));
        let is_border = inner_x != usize::from(x);
        is_inner_floor(inner_x, y)
            && !(is_border && (is_inner_floor(inner_x, y - 1) || is_inner_floor(inner_x, y + 1)))
    })
}

fn row_order(width: usize, height: usize) -> impl Iterator<Item = Spot> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

fn tiles_of(shape: &'static str, (left, top): Spot) -> impl Iterator<Item = Spot> {
    let rows = shape.as_bytes().split(|&symbol| symbol == b'/').zip(top..);
    rows.flat_map(move |(row, y)| {
        row.iter().zip(left..).filter(|(&symbol, _)| symbol == b'#').map(move |(_, x)| (x, y))
    })
}

/// For each tile, the number of the shape that covers it, or 0.
fn tile(width: usize, height: usize, random: &mut JavaRandom) -> Grid<u8> {
    let (mut owners, mut shapes, mut placed) = ([[0; 36]; 18], SHAPES, 0);
    for (x, y) in row_order(width, height) {
        if owners[y][x] == 0 {
            random.shuffle(&mut shapes);
            let mut fitting = shapes
                .iter()
                .filter(|shape| tiles_of(shape, (x, y)).all(|(x, y)| owners[y][x] == 0));
            if let Some(shape) = fitting.nth(1) {
                placed += 1;
                tiles_of(shape, (x, y)).for_each(|(x, y)| owners[y][x] = placed);
            }
        }
    }
    owners
}

/// The floor of the left half: a corridor runs round each shape.
fn carve(half: usize, height: usize, random: &mut JavaRandom) -> Grid<bool> {
    let (tiles_wide, tiles_high) = (half / 2 + 1, height / 2 + 1);
    let owners = tile(tiles_wide, tiles_high, random);
    let mut floor = [[false; 36]; 18];
    for (x, y) in
        row_order(tiles_wide, tiles_high).filter(|&(x, y)| x > 0 && y > 0 && owners[y][x] != 0)
    {
        for (next_x, next_y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            if owners[next_y][next_x] != owners[y][x] {
                // The side's middle lies between the two tiles' centres.
                let (mid_x, mid_y) = (x + next_x - 1, y + next_y - 1);
                let side = (0..3).map(|i| {
                    if next_x == x {
                        (mid_x + i - 1, mid_y)
                    } else {
                        (mid_x, mid_y + i - 1)
                    }
                });
                side.filter(|&(x, y)| x < half && y < height).for_each(|(x, y)| floor[y][x] = true);
            }
        }
    }
    floor
}

fn largest_region(mut unvisited: Grid<bool>, width: usize, height: usize) -> Grid<bool> {
    let regions = row_order(width, height).map(|start| {
        let (mut region, mut open) = (Vec::new(), Vec::new());
        open.extend(unvisited[start.1][start.0].then_some(start));
        while let Some((x, y)) = open.pop() {
            if y < height && std::mem::take(&mut unvisited[y][x]) {
                region.push((x, y));
                open.extend([
                    ((x + width - 1) % width, y),
                    ((x + 1) % width, y),
                    (x, y.wrapping_sub(1)),
                    (x, y + 1),
                ]);
            }
        }
        region
    });
    let mut floor = [[false; 36]; 18];
    for (x, y) in regions.min_by_key(|region| Reverse(region.len())).unwrap_or_default() {
        floor[y][x] = true;
    }
    floor
}

fn start(maze: &Maze, league: League, random: &mut JavaRandom) -> State {
    let team = if league.has_one_pac() { 1 + random.below(1) } else { 2 + random.below(4) };
    let centre = maze.width() / 2;
    let mut cells = Vec::from_iter(maze.cells().filter(|&cell| maze.point(cell).x != centre));
    random.shuffle(&mut cells);
    let with_mirror = |cell: Cell| [cell, maze.mirror(cell).expect("the maze is symmetric")];
    let mut pairs = cells.into_iter().filter(|&cell| maze.point(cell).x < centre).map(with_mirror);
    let mut state = State { pellets: maze.cells().collect(), ..State::default() };
    for (id, pair) in pairs.by_ref().take(team).enumerate() {
        let kind = if league.has_fog() {
            Kind::FIGHTERS[id % Kind::FIGHTERS.len()]
        } else {
            Kind::Neutral
        };
        let left_player = random.below(2);
        for (player, cell) in [left_player, 1 - left_player].into_iter().zip(pair) {
            state.pacs[player * TEAM + id] = Pac::new(cell, kind);
            state.pellets.remove(cell);
        }
    }
    state.supers = pairs.take(SUPER_PAIRS).flatten().collect();
    state
}
