use crate::support::{pacarena, quoted, refuses, succeeds, PATIENT};
use std::fs;

/// The lines sent, the answers and the scores of a game on seed 3.
fn record(bots: &[&str]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    succeeds(
        pacarena()
            .args(["play", "tron", "--seed", "3"])
            .args(bots)
            .args(PATIENT)
            .arg("--record")
            .arg(&path),
    );
    let is_kept =
        |line: &&str| line.starts_with("scores") || matches!(line.as_bytes()[1], b'<' | b'>');
    fs::read_to_string(path).unwrap().lines().filter(is_kept).map(String::from).collect()
}

#[test]
fn the_program_plays_as_the_built_in_bot_and_deploys_only_with_a_charge() {
    let program = format!("{} --work 30 --seed 1", quoted(env!("CARGO_BIN_EXE_tronbot")));
    for rivals in [&["greedy"][..], &["greedy"; 3]] {
        let game = record(&[&[program.as_str()], rivals].concat());
        assert_eq!(game, record(&[&["search:work=30,seed=1"], rivals].concat()));
        assert!(game.iter().filter(|line| *line == "0<DEPLOY").count() <= 3);
    }
}

#[test]
fn search_beats_greedy() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("games.jsonl");
    succeeds(
        pacarena()
            .args("match tron search:work=40 greedy --games 6 --seed 1 --jobs 1 --out".split(' '))
            .arg(&out),
    );
    let report: serde_json::Value =
        serde_json::from_str(&succeeds(pacarena().args(["report", "--json"]).arg(out))).unwrap();
    assert!(report["wins"].as_u64() >= Some(5), "{report}");
}

#[test]
fn a_game_takes_two_to_four_players_and_no_league() {
    assert!(refuses(pacarena().args(["play", "tron"]).args(["greedy"; 5])).contains("2 to 4"));
    assert!(refuses(pacarena().args(["play", "tron", "--league", "1"])).contains("no leagues"));
}
