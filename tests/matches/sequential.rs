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
fn the_first_crossing_is_the_verdict_in_whatever_order_the_games_are_read() {
    let (folder, words) =
        (Folder::new(), "match tron greedy greedy --games 80 --seed 1 --out games");
    folder.run(words, &[]);
    // The first bot wins 20 games and then loses 60, so the last ratio would say H0.
    let line = |(index, mut game): (usize, serde_json::Value)| {
        game["scores"] = if index < 20 { json!([9, 1]) } else { json!([1, 9]) };
        game["times"] = json!(vec![json!({"first": 0, "worst": 0, "counts": {}}); 2]);
        format!("{game}\n")
    };
    let lines = Vec::from_iter(folder.games(&["games"]).into_iter().enumerate().map(line));
    folder.write("games", lines.concat());
    folder.write("reversed", String::from_iter(lines.iter().rev().cloned()));
    for shard in [0, 1] {
        folder.write(
            &format!("shard{shard}"),
            String::from_iter(lines.chunks(2).skip(shard).step_by(2).flatten().cloned()),
        );
    }
    let test = folder.json(&format!("{words} --sprt -100,100"), &[])["sprt"].clone();
    assert_eq!([&test["verdict"], &test["games"]], [&json!("H1"), &json!(20)]);
    for files in ["games", "reversed", "shard1 shard0"] {
        assert_eq!(folder.json(&format!("report {files} --sprt -100,100"), &[])["sprt"], test);
    }
    let text = folder.run("report reversed --sprt -100,100", &[]);
    assert!(text.contains("H1 accepted") && text.contains("ended after game 20"), "{text}");

    // Without its first games the file says H0, so a match must play those before it stops.
    folder.write("games", lines[20..].concat());
    let resumed = folder.json(&format!("{words} --sprt -100,100"), &[]);
    assert_eq!(resumed["games"], 80);
    assert_eq!(resumed["sprt"], folder.json("report games --sprt -100,100", &[])["sprt"]);
}

#[test]
fn games_is_a_cap() {
    let text = Folder::new().run("match pacman greedy greedy --sprt 0,5 --games 5", &[]);
    assert!(text.contains("\n4 games") && text.contains("no verdict"), "{text}");
}

#[test]
fn a_test_says_how_long_it_will_take_before_it_starts_and_in_a_log() {
    let words = "match tron greedy --sprt 0,10 --seed 1 --games 4 --jobs 1 --turn-ms 60000";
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
