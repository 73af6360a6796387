//! `pacarena tune` on a user's own bot.

use crate::support::{mock, test_path};
use crate::Folder;

fn drone() -> String {
    std::fs::read_to_string(test_path("bots/careless_drone.rs")).unwrap()
}

#[test]
fn a_badly_set_flag_is_moved_to_a_clearly_better_value() {
    let folder = Folder::new();
    folder.write("bot.rs", drone());
    let words = "tune tron --range slip=0..0.5 --start slip=0.4 --games 300 --rate 8 --seed 1 --turn-ms 60000";
    let result = folder.json(words, &["bot.rs {slip}"]);
    let tuned = &result["parameters"][0]["tuned"];
    assert!(tuned.as_f64().unwrap() < 0.15 && result["test"]["verdict"] == "stronger", "{result}");
    let written = result["bot"].as_str().unwrap().strip_prefix("bot.rs ").unwrap();
    assert_eq!(written.parse().ok(), tuned.as_f64());
}

#[test]
fn a_placeholder_may_stand_in_the_source() {
    let folder = Folder::new();
    let source = drone().replace(
        "std::env::args().nth(1).unwrap().parse().unwrap()",
        "f64::from({percent}) / 100.0",
    );
    folder.write("bot.rs", &source);
    let words = "tune tron bot.rs --range percent=0..50 --whole percent --games 2 --test-games 0 --turn-ms 60000";
    assert_eq!(folder.run(words, &[]).trim(), source.replace("{percent}", "25").trim());
}

#[test]
fn a_state_resumes_only_with_the_same_ranges() {
    let (folder, bot) = (Folder::new(), mock("say=UP exit={status}"));
    let words = "tune tron --whole status --test-games 0 --turn-ms 60000 --state state";
    folder.run(&format!("{words} --range status=0..3 --games 2"), &[&bot]);
    folder.assert_refuses(
        &format!("{words} --range status=0..4"),
        &[&bot],
        &["status=0..3", "another --state"],
    );
    assert_eq!(folder.json(&format!("{words} --range status=0..3 --games 4"), &[&bot])["games"], 4);
}

#[test]
fn wrong_calls_name_their_cause() {
    for (flags, bot, cause) in [
        ("", "./bot {a}", "--range a="),
        ("--range a=0..1 --range b=0..1", "./bot {a}", "has no {b}"),
        ("--range a=1..1", "./bot {a}", "below"),
        ("--range a=0..inf", "./bot {a}", "not a number"),
        ("--range a", "./bot {a}", "NAME=LEAST..MOST"),
        ("--range a=0..1 --start a=2", "./bot {a}", "outside its range"),
        ("--range a=0..1.5 --whole a", "./bot {a}", "whole ends"),
        ("--range a=0..1 --whole b", "./bot {a}", "`b` has no range"),
        ("--range a=0..1 --ms 5", "./bot {a}", "built-in"),
        ("--range a=0..1", "search", "own ranges"),
    ] {
        Folder::new().assert_refuses(&format!("tune tron {flags}"), &[bot], &[cause]);
    }
}
