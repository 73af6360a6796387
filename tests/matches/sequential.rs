//! `--sprt`.

use crate::support::mock;
use crate::{totals, Folder};
use serde_json::json;

#[test]
fn a_one_sided_match_ends_and_never_in_under_20_games() {
    let (folder, broken) = (Folder::new(), mock("wait=1 exit=1"));
    let words = "match pacman --sprt -500,500 --turn-ms 60000";
    let (won, lost) =
        (folder.json(words, &["greedy", &broken]), folder.json(words, &[&broken, "greedy"]));
    assert_eq!((totals(&won), &won["sprt"]["verdict"]), ([20, 0, 0], &json!("H1")));
    assert_eq!((totals(&lost), &lost["sprt"]["verdict"]), ([0, 0, 20], &json!("H0")));
}

#[test]
fn the_workers_do_not_change_where_a_test_ends() {
    let folder = Folder::new();
    let call = |flags: &str| {
        folder.json(&format!("match pacman greedy greedy --sprt 0,80 --seed 1 {flags}"), &[])
    };
    let (one, several) = (call("--jobs 1 --out one"), call("--jobs 4 --out several"));
    assert_eq!((&one["games"], &one["sprt"]["verdict"]), (&json!(24), &json!("H0")));
    assert_eq!(folder.games(&["one"]), folder.games(&["several"]));
    assert_eq!(
        [&several["sprt"], &folder.json("report one --sprt 0,80", &[])["sprt"]],
        [&one["sprt"]; 2]
    );

    let finished = folder.read("one");
    assert_eq!(call("--out one")["sprt"], one["sprt"]);
    assert_eq!(folder.read("one"), finished, "a test with a verdict plays no more");
}

#[test]
fn games_is_a_cap() {
    let text = Folder::new().run("match pacman greedy greedy --sprt 0,5 --games 5", &[]);
    assert!(text.contains("\n4 games") && text.contains("no verdict"), "{text}");
}

#[test]
fn a_test_says_how_long_it_will_take_before_it_starts_and_in_a_log() {
    let words = "match tron greedy --sprt 0,10 --games 4 --jobs 1 --turn-ms 60000";
    let (_, log) = Folder::new().told(words, &[&mock("say=UP sleep=600 exit=1")]);
    let [opening, later, ..] = Vec::from_iter(log.lines())[..] else { panic!("{log}") };
    assert!(
        opening.starts_with("SPRT 0,10: expect about 5100 games, ") && opening.contains(" minutes"),
        "{log}"
    );
    assert!(
        ["LLR", "games, ", "minutes", "to go"].iter().all(|part| later.contains(part)),
        "{log}"
    );
}
