//! Play signatures: a hash of all answers in a few seeded games, for each strategy, league and
//! table size.
//!
//! A refactor leaves them alone. After a change of play, `UPDATE_SIGNATURES=1 cargo test --test
//! signatures` pins the new ones.

#![cfg(feature = "arena")]

#[path = "../support/mod.rs"]
mod support;

use pellet_league::common::Rng;
use std::{env, fs};
use support::{succeeds, test_path, Folder};

const STRATEGIES: [&str; 2] = ["greedy", "search"];
const SEEDS: [i64; 3] = [1, 2, 3];
const WORK: u64 = 200;

/// The hash of the games of a strategy against itself.
fn signature(game: &str, strategy: &str, players: usize, flags: &str) -> u64 {
    let (folder, bots) = (Folder::new(), format!("{strategy}:work={WORK} ").repeat(players));
    let mut hash = 0;
    for seed in SEEDS {
        succeeds(
            &mut folder
                .pacarena(&format!("play {game} {bots} {flags} --seed {seed} --record game.txt")),
        );
        let record = folder.read("game.txt");
        let answers = record.lines().filter(|line| line.get(1..2) == Some("<"));
        hash = answers
            .flat_map(str::bytes)
            .fold(hash, |hash, byte| Rng::new(hash ^ u64::from(byte)).next_u64());
    }
    hash
}

fn check(file: &str, signatures: impl Iterator<Item = (String, u64)>) {
    let path = test_path("fixtures/signatures").join(file);
    let played =
        String::from_iter(signatures.map(|(table, hash)| format!("{table}: {hash:016x}\n")));
    if env::var_os("UPDATE_SIGNATURES").is_some() {
        fs::write(&path, &played).unwrap();
    }
    let advice = "the play has changed; if it should, run `UPDATE_SIGNATURES=1 cargo test --test signatures`";
    assert_eq!(played, fs::read_to_string(path).unwrap(), "{advice}");
}

#[test]
fn pacman_plays_as_pinned() {
    let tables =
        STRATEGIES.into_iter().flat_map(|strategy| (1..=4).map(move |league| (strategy, league)));
    let sign = |(strategy, league)| {
        (
            format!("{strategy}, league {league}"),
            signature("pacman", strategy, 2, &format!("--league {league}")),
        )
    };
    check("pacman.txt", tables.chain([("attacker", 3), ("attacker", 4)]).map(sign));
}

#[test]
fn tron_plays_as_pinned() {
    let tables =
        STRATEGIES.into_iter().flat_map(|strategy| (2..=4).map(move |players| (strategy, players)));
    let sign = |(strategy, players)| {
        (format!("{strategy}, {players} players"), signature("tron", strategy, players, ""))
    };
    check("tron.txt", tables.map(sign));
}
