//! Bots that misbehave. Each is judged by the rules, with the right bot and cause named.

use crate::referee_json;
use crate::support::{mock, succeeds, Folder, PATIENT};
use serde_json::{json, Value};

/// For a test that waits for the limit to pass.
const BRIEF: [&str; 2] = ["--turn-ms", "1000"];

/// Plays the script from each seat.
#[track_caller]
fn assert_put_out(script: &str, flags: &[&str], kind: &str, cause: &str) -> Value {
    let bot = mock(script);
    let [fault, _] = [[&bot, "greedy"], ["greedy", &bot]].map(|bots| {
        let (result, seat) = (referee_json(bots, flags), usize::from(bots[1] == bot));
        let fault = &result["faults"][seat];
        assert!(
            fault["kind"] == kind && fault["cause"].as_str().unwrap().contains(cause),
            "{script}: {fault}"
        );
        assert_eq!([&result["errors"][seat], &result["errors"][1 - seat]], [1, 0]);
        assert_eq!([&result["ranks"][seat], &result["ranks"][1 - seat]], [1, 0]);
        fault.clone()
    });
    fault
}

#[track_caller]
fn assert_plays_on(script: &str) {
    let result = referee_json([&mock(script), "greedy"], &PATIENT);
    assert_eq!(result["faults"], json!([null, null]), "{script}");
}

#[test]
fn a_bot_that_ends_has_crashed() {
    assert_eq!(assert_put_out("exit=0", &PATIENT, "crash", "exit status 0")["turn"], 1);
    assert_eq!(assert_put_out("wait=2 read exit=7", &PATIENT, "crash", "exit status 7")["turn"], 3);
    assert_put_out("abort", &PATIENT, "crash", "it ended with");
}

#[test]
fn a_crash_quotes_the_panic() {
    assert_put_out("wait=1 panic", &PATIENT, "crash", "its stderr ends: out of pellets");
    assert_put_out("read log=dying say= read exit=1", &PATIENT, "crash", "its stderr ends: dying");
}

#[test]
fn a_bot_that_hangs_times_out() {
    assert_put_out("hang", &BRIEF, "timeout", "no answer within 1000 ms");
}

#[test]
fn an_answer_needs_its_line_break() {
    assert_put_out(
        "read 'part=WAIT 0' hang",
        &["--turn-ms", "2000"],
        "timeout",
        "lacks a line break",
    );
}

#[test]
fn the_first_second_is_never_shortened() {
    assert_put_out("hang", &["--turn-ms", "1"], "timeout", "within 1000 ms");
}

#[test]
fn a_later_turn_has_50_ms() {
    let fault = &referee_json([&mock("say= hang"), "greedy"], &[])["faults"][0];
    // On a loaded machine the bot may not even start within its first second.
    let limit = if fault["turn"] == 1 { 1000 } else { 50 };
    assert_eq!(fault["cause"], format!("no answer within {limit} ms"));
}

#[test]
fn a_slow_bot_can_be_given_time() {
    assert_plays_on("wait=1 sleep=200 wait");
}

#[test]
fn a_flood_is_illegal_even_if_each_line_is_not() {
    assert_put_out("'flood=WAIT 0'", &PATIENT, "illegal", "floods stdout");
}

#[test]
fn an_endless_line_is_illegal() {
    assert_put_out("endless", &PATIENT, "illegal", "longer than the limit");
}

#[test]
fn an_unreadable_command_is_illegal() {
    assert_put_out(
        "wait=1 'say=SPEED 0|JUMP 1' hang",
        &PATIENT,
        "illegal",
        "`JUMP 1`: unknown command",
    );
    assert_put_out("'say=SPEED 9' hang", &PATIENT, "illegal", "there is no pac 9");
}

#[test]
fn a_bot_that_never_reads_times_out_once_its_pipe_is_full() {
    let answers_ahead = mock(&("say= ".repeat(200) + "hang"));
    let result = referee_json([&answers_ahead, "greedy"], &["--league", "1", "--turn-ms", "2000"]);
    assert_eq!(
        [&result["faults"][0]["kind"], &result["faults"][0]["cause"]],
        ["timeout", "it does not read its input"]
    );
}

#[test]
fn a_flood_of_stderr_is_no_fault_and_little_of_it_is_kept() {
    let record = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let flags = [PATIENT[0], PATIENT[1], "-l", record.to_str().unwrap()];
    let result = referee_json([&mock("noise sleep=100 wait"), "greedy"], &flags);
    assert_eq!(result["errors"], json!([0, 0]));
    let text = std::fs::read_to_string(record).unwrap();
    assert!(text.contains("0#noise\n") && text.len() < 3 << 20, "{} bytes", text.len());
}

#[test]
fn an_answer_may_end_in_crlf() {
    assert_plays_on("read 'say=WAIT 0\r' wait");
}

#[test]
fn both_bots_can_be_put_out_in_one_turn() {
    let result = referee_json([&mock("exit=1"), &mock("say=? hang")], &PATIENT);
    assert_eq!([&result["errors"], &result["scores"]], [&json!([1, 1]), &json!([0, 0])]);
}

#[test]
fn rescued_turns_are_counted_and_shown_but_are_no_fault() {
    let bot = mock("wait=5 read 'log=[rescued] turn 6: it broke\u{1b}' say= read 'log=[rescued] turn 7' say= wait");
    let result = referee_json([&bot, "greedy"], &PATIENT);
    assert_eq!(result["errors"], json!([0, 0]));
    assert_eq!([0, 1].map(|player| result["player_data"][player]["rescued_turns"].clone()), [2, 0]);

    let folder = Folder::new();
    let run = |words: &str| succeeds(folder.pacarena(words).args([&bot, "greedy"]).args(PATIENT));
    let played = run("play pacman --seed 7");
    assert!(played.contains(r"had 2 rescued turns, from turn 6: it broke\u{1b}"), "{played}");
    let matched = run("match pacman --seed 7 --games 2 --jobs 1 --out games");
    assert!(matched.contains("rescued turns: 4; in seat 0 of seed"), "{matched}");
    let report: Value =
        serde_json::from_str(&succeeds(&mut folder.pacarena("report --json games"))).unwrap();
    assert_eq!([&report["bots"][0]["rescued_turns"], &report["bots"][1]["rescued_turns"]], [4, 0]);
}
