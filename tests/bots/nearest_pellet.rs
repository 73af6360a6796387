//! The usual first Pac-Man bot: each pac heads for its nearest visible pellet, by Manhattan
//! distance. A pac that sees none heads for a floor cell that changes every few turns.

use std::io;

const WANDER_TURNS: usize = 8;

fn line() -> String {
    io::stdin().lines().next().unwrap_or_else(|| std::process::exit(0)).unwrap()
}

/// The numbers that a line starts with.
fn numbers() -> Vec<usize> {
    line().split(' ').map_while(|word| word.parse().ok()).collect()
}

fn main() {
    let mut floor = Vec::new();
    for y in 0..numbers()[1] {
        floor.extend(line().match_indices(' ').map(|(x, _)| (x, y)));
    }
    for turn in 0.. {
        line();
        let pacs = Vec::from_iter((0..numbers()[0]).map(|_| numbers()));
        let pellets = Vec::from_iter((0..numbers()[0]).map(|_| numbers()).map(|pellet| (pellet[0], pellet[1])));
        let orders = pacs.iter().filter(|pac| pac[1] == 1).map(|pac| {
            let nearest = pellets.iter().min_by_key(|(x, y)| x.abs_diff(pac[2]) + y.abs_diff(pac[3]));
            let (x, y) = nearest.unwrap_or(&floor[(turn / WANDER_TURNS * 97 + pac[0] * 53) % floor.len()]);
            format!("MOVE {} {x} {y}", pac[0])
        });
        println!("{}", Vec::from_iter(orders).join("|"));
    }
}
