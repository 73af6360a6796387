//! The contracts of cg-brutaltester, psyleague and cgarena.

use crate::referee_json;
use crate::support::{mock, pacarena, quoted, succeeds, test_path, PATIENT};
use serde_json::json;
use std::fs;

fn referee(call: &str) -> String {
    succeeds(pacarena().args(["referee", "pacman"]).args(call.split(' ')))
}

#[test]
fn every_runners_spelling_gives_the_same_scores() {
    let scores = referee("greedy greedy --league 2 --seed -7");
    assert_eq!(Vec::from_iter(scores.lines().map(|line| line.parse::<u32>().is_ok())), [true; 2]);
    for call in [
        "-p1 greedy -p2 greedy -league 2 -d seed=-7",
        "-league=2 -seed=-7 -p2=greedy -p1=greedy",
        "-seed -7 greedy -league 2 greedy -turn-ms 9",
    ] {
        assert_eq!(referee(call), scores, "{call}");
    }
    assert_ne!(referee("greedy greedy --seed -7"), scores);
}

#[test]
fn a_fault_keeps_the_true_scores_and_a_quiet_stderr() {
    let bots = ["-p1", "greedy", "-p2", &mock("log=oops exit=3")];
    let output = pacarena()
        .args(["referee", "pacman", "-d", "seed=7"])
        .args(bots)
        .args(PATIENT)
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
    let text = String::from_utf8(output.stdout).unwrap();
    let lines = Vec::from_iter(text.lines());
    assert!(lines[0].parse::<u32>().unwrap() > 100);
    let fault = "player 1 (-p2) was disqualified: crash in turn 1: it ended with exit status 3; its stderr ends: oops";
    assert_eq!(lines[1..], ["0", "seed=7", fault]);
}

#[test]
fn a_command_that_cannot_start_loses_and_the_league_goes_on() {
    let result = referee_json(["./absent", "greedy"], &[]);
    assert_eq!((&result["errors"], &result["ranks"]), (&json!([1, 0]), &json!([1, 0])));
}

#[test]
fn the_json_holds_what_the_bots_report() {
    let reports =
        "'log=[TDATA] opening = left' 'log=[PDATA] depth = 3' 'log=[PDATA] rate=0.5' 'log=[PDATA] mood = calm'";
    let result = referee_json(
        [&mock("wait"), &mock(&format!("{reports} 'log=[TDATA] seed = 0' wait"))],
        &PATIENT,
    );
    assert_eq!([&result["ranks"], &result["errors"], &result["scores"]], [&json!([0, 0]); 3]);
    let (game, players) = (&result["test_data"], &result["player_data"]);
    assert_eq!(
        [&game["seed"], &game["turns"], &game["opening"]],
        [&json!(7), &json!(200), &json!("left")]
    );
    assert!(["width", "height", "pacs"].iter().all(|key| game[key].is_u64()));
    assert_eq!([&players[1]["depth"], &players[1]["rate"]], [&json!(3), &json!("0.5")]);
    assert!(
        players[0]["depth"].is_null() && players[1]["mood"].is_null(),
        "psyleague takes only numbers here"
    );
    let attributes = result["attributes"].as_array().unwrap();
    assert!(attributes.contains(&json!({"name": "mood", "player": 1, "value": "calm"})));
    assert!(attributes.iter().all(|attribute| attribute["value"].is_string()));
}

#[test]
fn values_add_up_and_may_name_their_turn() {
    let lines = [
        "[PDATA+] nodes = 5",
        "[PDATA+] nodes = 7",
        "[PDATA+] ms = 0.5",
        "[PDATA+] ms = 1",
        "[PDATA][3] depth = 4",
        "[PDATA][5] depth = 6",
        "[TDATA][2] phase = late",
        "[pdata] low = 1",
        "[PDATA] ratio = NaN",
    ];
    let reports = String::from_iter(lines.map(|line| format!("'log={line}' ")));
    let result = referee_json([&mock(&format!("{reports} wait")), "greedy"], &PATIENT);
    let data = &result["player_data"][0];
    assert_eq!([&data["nodes"], &data["ms"], &data["low"]], [&json!(12), &json!("1.5"), &json!(1)]);
    assert!(data["ratio"].is_null(), "it would spoil psyleague's mean");
    let attributes = result["attributes"].as_array().unwrap().iter();
    assert_eq!(
        json!(Vec::from_iter(attributes.filter(|it| it["turn"].is_u64()))),
        json!([
            {"name": "phase", "turn": 2, "value": "late"},
            {"name": "depth", "player": 0, "turn": 3, "value": "4"},
            {"name": "depth", "player": 0, "turn": 5, "value": "6"},
        ])
    );
}

#[test]
fn scripted_bots_get_the_lines_of_a_recorded_game() {
    let recorded = fs::read_to_string(test_path("fixtures/games/league4_seed635.txt")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let bots = ["0<", "1<"].map(|sign| {
        let script = folder.path().join(&sign[..1]);
        let answers = recorded.lines().filter_map(|line| line.strip_prefix(sign));
        fs::write(&script, String::from_iter(answers.flat_map(|answer| [answer, "\n"]))).unwrap();
        mock(&format!("replay={}", quoted(script)))
    });
    let record = folder.path().join("game.txt");
    let flags = ["referee", "pacman", "-seed", "635", "-l"];
    assert_eq!(succeeds(pacarena().args(flags).arg(&record).args(PATIENT).args(bots)), "265\n17\n");
    let played = fs::read_to_string(record).unwrap();
    assert!(played
        .lines()
        .filter(|line| !line.starts_with("bot ") && &line[1..2] != "@")
        .eq(recorded.lines()));
}

#[test]
fn stderr_is_recorded_with_its_own_turn() {
    let record = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let bot = mock("read log=first say= read say= read log=third say= wait");
    referee_json([&bot, "greedy"], &[PATIENT[0], PATIENT[1], "-l", record.to_str().unwrap()]);
    let text = fs::read_to_string(record).unwrap();
    let said = Vec::from_iter(
        text.lines().filter(|line| line.starts_with("0<") || line.starts_with("0#")),
    );
    assert_eq!(said[..6], ["0<", "0#first", "0<", "0<", "0#third", "0<"]);
}
