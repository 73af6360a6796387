//! A Tron bot with one number to tune: it looks where it goes, except in a share of its turns.

use std::collections::HashSet;
use std::io;

const MOVES: [(&str, i32, i32); 4] = [("UP", 0, -1), ("RIGHT", 1, 0), ("DOWN", 0, 1), ("LEFT", -1, 0)];

fn numbers() -> Vec<i32> {
    let line = io::stdin().lines().next().unwrap_or_else(|| std::process::exit(0)).unwrap();
    line.split(' ').map(|word| word.parse().unwrap()).collect()
}

fn carelessness() -> f64 {
    std::env::args().nth(1).unwrap().parse().unwrap()
}

fn main() {
    let (players, me) = (numbers()[0], numbers()[0] as usize);
    let (mut trails, mut noise) = (HashSet::new(), 0_u64);
    loop {
        numbers();
        let heads = Vec::from_iter((0..players).map(|_| numbers()).map(|head| (head[0], head[1])));
        (0..numbers()[0]).for_each(|_| drop(numbers()));
        trails.extend(heads.iter().copied());
        let (x, y) = heads[me];
        noise = (noise + (30 * y + x + 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 8;
        let is_careless = ((noise >> 20) % 1000) as f64 / 1000.0 < carelessness();
        let is_free = |(_, dx, dy): &&(&str, i32, i32)| !trails.contains(&((x + dx + 30) % 30, (y + dy + 15) % 15));
        let careful = MOVES.iter().find(is_free).filter(|_| !is_careless);
        println!("{}", careful.unwrap_or(&MOVES[(noise >> 40) as usize % 4]).0);
    }
}
