//! `pacarena tune` on a user's own bot.

use crate::support::test_path;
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
    let words = "tune tron bot.rs --range percent=0..50 --whole percent --seed 1 --games 2 --test-games 0 --turn-ms 60000";
    assert_eq!(folder.run(words, &[]).trim(), source.replace("{percent}", "25").trim());
}

/// A Tron bot that goes up for ever, after a line of its own.
#[cfg(unix)]
fn with_script(first_line: &str) -> Folder {
    let folder = Folder::new();
    folder.write("bot.sh", format!("{first_line}\nwhile read line; do echo UP; done\n"));
    folder
}

#[cfg(unix)]
#[test]
fn a_small_value_has_no_exponent() {
    let folder = with_script("echo $1 >> values");
    let words = "tune tron --range bias=-0.00005..0.00005 --games 4 --seed 1 --test-games 0 --turn-ms 60000";
    assert_eq!(folder.run(words, &["sh bot.sh {bias}"]), "sh bot.sh 0.0\n");
    let values = folder.read("values");
    assert!(values.contains("-0.00001") && !values.contains('e'), "{values}");
}

#[cfg(unix)]
#[test]
fn the_value_that_crashes_is_named_and_counted() {
    let folder = with_script("[ $1 = 0 ] && { echo UP; echo divided by zero >&2; exit 1; }");
    let words =
        "tune tron --range span=0..4 --whole span --start span=1 --games 64 --seed 1 --turn-ms 60000 --json";
    let output = folder.command(words, &["sh bot.sh {span}"]).output().unwrap();
    let message = crate::support::refusal(&output);
    assert!(
        message.contains("span=0 (crash in turn 2") && message.contains("divided by zero"),
        "{message}"
    );
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(result["bot"].is_null() && result["parameters"][0]["tuned"].is_null());
    assert_eq!(
        (&result["games_with_faults"], &result["faults"][0]["bot"]),
        (&32.into(), &"span=0".into())
    );
}

#[cfg(unix)]
#[test]
fn a_command_in_a_state_runs_only_once_this_user_has_typed_it() {
    let folder = Folder::new();
    folder.write("drone.sh", include_str!("../fixtures/cba7741/drone.sh"));
    let stored = include_str!("../fixtures/cba7741/tune-command.json");
    folder.write("sent", stored.replace("sh drone.sh", "touch RAN"));
    folder.assert_refuses("tune --state sent", &[], &["the bot: tron 'touch RAN {a} {b}'"]);
    assert!(!folder.path("RAN").exists());

    folder.write("own", stored);
    folder.run("tune tron --state own --games 4 --test-games 0", &["sh drone.sh {a} {b}"]);
    assert_eq!(folder.json("tune --state own --games 6", &[])["games"], 6);
    let causes = ["a=-0.5..2 from 1", "a=0..4 from 2", "another --state"];
    folder.assert_refuses("tune tron --state own --range a=0..4", &[], &causes);
}

#[cfg(unix)]
#[test]
fn a_command_that_answers_describe_needs_no_ranges() {
    let parameter =
        r#"{"name": "power", "default": 1, "min": 0, "max": 4, "meaning": "Its pull."}"#;
    let folder = with_script(&format!(
        "[ $1 = --describe ] && {{ echo '{{\"parameters\": [{parameter}]}}'; exit; }}"
    ));
    assert!(folder.run("tune tron --list", &["sh bot.sh"]).contains("Its pull."));
    let line = folder.run("tune tron --seed 1 --games 2 --turn-ms 60000", &["sh bot.sh"]);
    assert_eq!(line, "sh bot.sh --set power=1\n");
    folder.assert_refuses("tune tron", &["true"], &["cannot tune", "{NAME}", "--describe"]);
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
        ("--range a=0..1 --ms 5", "./bot {a}", "in its command"),
        ("--range a=0..1", "search", "own ranges"),
    ] {
        Folder::new().assert_refuses(&format!("tune tron {flags}"), &[bot], &[cause]);
    }
}
