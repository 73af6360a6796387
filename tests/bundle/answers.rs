//! What is pasted plays as what is tested.

use crate::support::{pacarena, quoted, succeeds, PATIENT};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const REPEATABLE: &str = "--work 40 --seed 5";

/// Bundles a bot and builds it with bare rustc, which must have nothing to say.
fn built_bundle(folder: &Path, arguments: &[&str]) -> String {
    let (source, program) = (folder.join("bundle.rs"), folder.join("bundle.exe"));
    succeeds(pacarena().arg("bundle").args(arguments).args(["--no-check", "-o"]).arg(&source));
    let build = Command::new("rustc")
        .args(["--edition", "2021", "-o"])
        .args([&program, &source])
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&build.stderr), "");
    quoted(program)
}

/// The first bot's answers in a game. `game` holds the game's name, the rivals and any flags.
fn answers(folder: &Path, bot: &str, game: &[&str]) -> Vec<String> {
    let record = folder.join("record.txt");
    let mut play = pacarena();
    play.args(["play", game[0], bot])
        .args(&game[1..])
        .args(PATIENT)
        .args(["--seed", "11", "--record"])
        .arg(&record);
    let result = succeeds(&mut play);
    assert!(!result.contains("was disqualified"), "{result}");
    let record = fs::read_to_string(record).unwrap();
    let answers =
        Vec::from_iter(record.lines().filter(|line| line.starts_with("0<")).map(str::to_owned));
    assert!(answers.len() > 5, "{record}");
    answers
}

fn assert_same_answers(program: &str, strategy: &str, forms: &[&[&str]], games: &[&[&str]]) {
    let folder = TempDir::new().unwrap();
    let cargo_build = format!("{} --strategy {strategy} {REPEATABLE}", quoted(program));
    let expected =
        Vec::from_iter(games.iter().map(|game| answers(folder.path(), &cargo_build, game)));
    for form in forms {
        let bundle =
            built_bundle(folder.path(), &[&[games[0][0], "--strategy", strategy], *form].concat());
        for (game, expected) in games.iter().zip(&expected) {
            assert_eq!(
                &answers(folder.path(), &format!("{bundle} {REPEATABLE}"), game),
                expected,
                "{form:?} {game:?}"
            );
        }
    }
}

const PACMAN_LEAGUES: &[&[&str]] = &[
    &["pacman", "greedy", "--league", "1"],
    &["pacman", "greedy", "--league", "2"],
    &["pacman", "greedy", "--league", "3"],
    &["pacman", "greedy", "--league", "4"],
];

#[test]
fn the_default_pacman_bundle_fits_and_answers_as_the_cargo_build() {
    assert_same_answers(env!("CARGO_BIN_EXE_pacbot"), "search", &[&[]], PACMAN_LEAGUES);
}

#[test]
fn a_greedy_pacman_bundle_answers_as_the_cargo_build() {
    assert_same_answers(
        env!("CARGO_BIN_EXE_pacbot"),
        "greedy",
        &[&[], &["--form", "shortened"]],
        PACMAN_LEAGUES,
    );
}

const TRON_GAMES: &[&[&str]] = &[&["tron", "greedy"], &["tron", "greedy", "greedy", "greedy"]];

#[test]
fn the_tron_bundle_fits_and_answers_as_the_cargo_build() {
    assert_same_answers(
        env!("CARGO_BIN_EXE_tronbot"),
        "search",
        &[&[], &["--form", "shortened"]],
        TRON_GAMES,
    );
}

#[test]
fn a_greedy_tron_bundle_answers_as_the_cargo_build() {
    assert_same_answers(
        env!("CARGO_BIN_EXE_tronbot"),
        "greedy",
        &[&["--form", "minified"]],
        TRON_GAMES,
    );
}

#[test]
fn a_bundle_for_one_league_answers_as_search_there_and_as_greedy_elsewhere() {
    let (folder, pacbot) = (TempDir::new().unwrap(), quoted(env!("CARGO_BIN_EXE_pacbot")));
    for (league, strategies) in [("1", ["search", "greedy"]), ("4", ["greedy", "search"])] {
        let bundle = built_bundle(folder.path(), &["pacman", "--league", league]);
        for (game, strategy) in [PACMAN_LEAGUES[0], PACMAN_LEAGUES[3]].into_iter().zip(strategies) {
            let expected = answers(
                folder.path(),
                &format!("{pacbot} --strategy {strategy} {REPEATABLE}"),
                game,
            );
            assert_eq!(
                answers(folder.path(), &format!("{bundle} {REPEATABLE}"), game),
                expected,
                "{league} {game:?}"
            );
        }
    }
}
