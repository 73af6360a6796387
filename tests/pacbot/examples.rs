//! The bots in `examples/`, in whole games.

use crate::support::{quoted, succeeds, Folder, PATIENT};
use serde_json::Value;
use std::path::Path;
use std::process::Command;

/// The command line of an example, built with cargo. `cargo test` has most often done that already.
fn example(name: &str) -> String {
    let folder = Path::new(env!("CARGO_BIN_EXE_pacbot")).parent().unwrap();
    let mut build = Command::new(env!("CARGO"));
    let features = if cfg!(feature = "online") { "--features=default" } else { "--features=arena" };
    build.args(["build", "--locked", "--no-default-features", features, "--example", name]);
    // Build scripts watch what cargo sets for a test, and would run again.
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|it| name.to_string_lossy().starts_with(it))
        {
            build.env_remove(name);
        }
    }
    succeeds(build.arg(if folder.ends_with("release") { "--release" } else { "--profile=test" }));
    quoted(folder.join("examples").join(name))
}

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

#[test]
fn the_monte_carlo_bot_repeats_under_work_and_beats_greedy() {
    let (folder, bot) = (Folder::new(), format!("{} --work 60", example("monte_carlo")));
    let game = || answers(&folder, [&bot, "greedy"], 4, 1);
    assert_eq!(game(), game());
    let score = score_against_greedy(&folder, &bot, 4, 12);
    assert!(score > 0.6, "{score}");
}
