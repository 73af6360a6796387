//! `pacarena report`, on a file of version 1 whose figures can be checked by eye.

use crate::support::test_path;
use crate::{column, totals, Folder};
use serde_json::{json, Value};

fn with_fixture() -> (Folder, String) {
    let (folder, text) = (
        Folder::new(),
        std::fs::read_to_string(test_path("fixtures/results/games_v1.jsonl")).unwrap(),
    );
    folder.write("games", &text);
    (folder, text)
}

fn groups(report: &Value, key: &str) -> Vec<(String, [u64; 3])> {
    report[key]
        .as_array()
        .unwrap()
        .iter()
        .map(|group| (group["name"].as_str().unwrap().into(), totals(group)))
        .collect()
}

#[test]
fn the_score_is_broken_down() {
    let report = with_fixture().0.json("report games", &[]);
    assert_eq!((totals(&report), &report["pentanomial"]), ([3, 1, 2], &json!([0, 1, 1, 0, 1])));
    assert_eq!(
        groups(&report, "by_rival"),
        [("./new".into(), [0, 1, 1]), ("./old".into(), [3, 0, 1])]
    );
    assert_eq!(groups(&report, "by_pacs"), [("2".into(), [2, 0, 0]), ("5".into(), [1, 1, 2])]);
    assert_eq!(
        groups(&report, "by_cells"),
        [("150-199".into(), [3, 0, 1]), ("300-349".into(), [0, 1, 1])]
    );
    assert_eq!(column(report["worst_losses"].as_array().unwrap(), "seed"), json!([3, 2]));
    assert_eq!(column(report["bots"].as_array().unwrap(), "timeouts"), json!([1, 0, 0]));
}

#[test]
fn wins_are_set_against_losses() {
    let (folder, _) = with_fixture();
    let deaths =
        json!({"in_wins": 0.0, "in_losses": 2.5, "rival_in_wins": 1.0, "rival_in_losses": 0.5});
    assert_eq!(folder.json("report games", &[])["wins_against_losses"]["deaths"], deaths);
    let text = Vec::from_iter(folder.run("report games", &[]).split_whitespace()).join(" ");
    for row in [
        "deaths 0.00 2.50 1.00 0.50",
        "kills",
        "super pellets",
        "bumps",
        "idle turns",
        "seat 1 of seed 3",
    ] {
        assert!(text.contains(row), "{text}");
    }
}

#[test]
fn a_repeated_game_counts_once_however_it_was_saved() {
    let (folder, text) = with_fixture();
    folder.write("windows", format!("\u{feff}{}", text.replace('\n', " \r\n\r\n").trim_end()));
    let mut merged = folder.json("report windows games", &[]);
    assert_eq!(std::mem::replace(&mut merged["repeats"], json!(0)), 6);
    assert_eq!(merged, folder.json("report games", &[]));
}

#[test]
fn a_half_written_line_and_its_lone_seat_stay_out_of_the_interval() {
    let (folder, text) = with_fixture();
    folder.write("cut", &text[..text.len() - 20]);
    let output = folder.command("report cut --json", &[]).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&report["games"], &report["seeds"]], [5, 2]);
    assert!(String::from_utf8(output.stderr).unwrap().contains("half-written"));
}

#[test]
fn two_versions_are_compared_on_the_seeds_and_rivals_that_they_share() {
    let (folder, text) = with_fixture();
    let lose = |line: &str| {
        let mut game: Value = serde_json::from_str(line).unwrap();
        (game["bots"][0], game["scores"]) = (json!("older"), json!([0, 1]));
        format!("{game}\n")
    };
    folder.write("older", String::from_iter(text.lines().map(lose)));
    let report = folder.json("report games older", &[]);
    let comparison = &report["comparisons"][0];
    assert_eq!((&comparison["against"], &comparison["seeds"]), (&json!("older"), &json!(3)));
    let difference = ["value", "low", "high"]
        .map(|key| (100.0 * comparison["score_difference"][key].as_f64().unwrap()).round());
    assert_eq!(difference, [58.0, 23.0, 94.0]);
    assert_eq!((totals(&report), totals(&report["others"][0])), ([3, 1, 2], [0, 0, 6]));
    assert!(folder.run("report older games", &[]).contains("`older` is weaker than `search`"));

    folder.write("apart", folder.read("older").replace("\"seed\":", "\"seed\":9"));
    folder.assert_refuses("report games apart", &[], &["first bot is `older`", "same seeds"]);
}

#[test]
fn bad_files_name_their_line_and_cause() {
    let (folder, text) = with_fixture();
    for (from, to, cause) in [
        ("\"version\":1", "\"version\":2", "version is 2"),
        ("\"seat\":0", "\"seat\":2", "no seat 2"),
        ("\"league\":4", "\"league\":9", "leagues 1 to 4"),
        ("\"league\":4", "\"league\":null", "league is missing"),
        ("\"scores\":[", "\"scores\":[1,", "one entry"),
        ("\"scores\"", "\"points\"", "scores"),
        ("\"pacman\",\"league\":4", "\"tron\"", "a game of tron"),
        ("]}\n", "\n", "EOF"),
    ] {
        folder.write("bad", text.replacen(from, to, 1));
        folder.assert_refuses("report games bad", &[], &["bad, line 1", cause]);
    }
    folder.write("long", "x".repeat(2 << 20));
    folder.write("empty", "");
    for (file, cause) in
        [("long", "bytes"), ("empty", "no finished games"), ("missing", "cannot read")]
    {
        folder.assert_refuses("report", &[file], &[file, cause]);
    }
}

#[test]
fn names_and_causes_cannot_steer_the_terminal() {
    let (folder, text) = with_fixture();
    let text = ["search", "./old", "no answer", "bumps"]
        .iter()
        .fold(text, |text, it| text.replace(it, r"\u001b[2J"));
    folder.write("odd", &text);
    assert!(!folder.run("report odd", &[]).contains('\u{1b}'));
}
