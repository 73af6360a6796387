//! The bots in `examples/`, in whole games.

use crate::support::{quoted, succeeds, Folder, PATIENT};
use serde_json::Value;
use std::path::Path;
use std::process::Command;

/// The answers of both players in one game.
fn answers(folder: &Folder, bots: [&str; 2], league: u8, seed: u32) -> Vec<String> {
    let flags = format!("play pacman --league {league} --seed {seed} --record game.txt");
    succeeds(folder.pacarena(&flags).args(bots).args(PATIENT));
    let record = folder.read("game.txt");
    record.lines().filter(|line| line.get(1..2) == Some("<")).map(String::from).collect()
}

/// The score of a bot against `greedy`, in games that must all end without a fault.
fn score_against_greedy(folder: &Folder, bot: &str, league: u8, games: usize) -> f64 {
    let flags = format!("match pacman --league {league} --games {games} --seed 1 --json");
    let result = succeeds(folder.pacarena(&flags).args([bot, "greedy"]).args(PATIENT));
    let result: Value = serde_json::from_str(&result).unwrap();
    let troubles = [&result["games_with_faults"], &result["bots"][0]["rescued_turns"]];
    assert_eq!(troubles, [0, 0], "{result}");
    result["score"].as_f64().unwrap()
}

#[test]
fn the_bot_in_one_file_builds_alone_plays_as_greedy_in_league_1_and_holds_up_in_all() {
    let folder = Folder::new();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/one_file.rs");
    assert!(std::fs::read_to_string(&source).unwrap().lines().count() <= 200);
    // With no flag, `rustc` does not optimise, and takes the oldest edition.
    succeeds(Command::new("rustc").arg(source).arg("-o").arg(folder.path("one_file.exe")));
    let bot = quoted(folder.path("one_file.exe"));
    for seed in 0..8 {
        let expected = answers(&folder, ["greedy"; 2], 1, seed);
        assert_eq!(answers(&folder, [&bot; 2], 1, seed), expected, "seed {seed}");
    }
    for league in 2..=4 {
        let score = score_against_greedy(&folder, &bot, league, 8);
        assert!(score > 0.1, "league {league}: {score}");
    }
}
