//! A Tron bot on two of the crates that CodinGame has. It flies in a random direction.

use itertools::Itertools;
use rand::seq::IndexedRandom;

fn main() {
    let way = ["UP", "LEFT"].choose(&mut rand::rng()).unwrap();
    println!("{}", std::iter::repeat_n(way, 200).join("\n"));
    std::io::stdin().lines().for_each(drop);
}
