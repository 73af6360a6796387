//! Bots that fail in a match.

use crate::support::mock;
use crate::{column, totals, Folder};
use serde_json::json;

#[test]
fn a_fault_is_charged_to_its_bot_from_either_seat() {
    for (script, turn_ms, kind, key) in [
        ("wait=2 exit=3", 60000, "crash", "crashes"),
        ("wait=2 read say=JUMP hang", 60000, "illegal", "illegal"),
        ("wait=1 endless", 60000, "illegal", "illegal"),
        ("wait=1 hang", 50, "timeout", "timeouts"),
    ] {
        for culprit in [0, 1] {
            let (folder, broken) = (Folder::new(), mock(script));
            let mut bots = ["greedy"; 2];
            bots[culprit] = &broken;
            let words = format!(
                "match pacman --games 2 --jobs 2 --turn-ms {turn_ms} --start-ms 60000 --out games --records kept"
            );
            let result = folder.json(&words, &bots);
            assert_eq!(
                [&result["bots"][culprit][key], &result["bots"][1 - culprit][key]],
                [2, 0],
                "{script}"
            );
            for game in folder.games(&["games"]) {
                assert!(
                    game["faults"][culprit]["kind"] == kind
                        && game["faults"][1 - culprit].is_null(),
                    "{game}"
                );
                assert!(folder.path(game["record"].as_str().unwrap()).is_file());
            }
        }
    }
}

#[test]
fn a_fault_is_charged_to_its_bot_from_any_of_four_seats() {
    let (folder, broken) = (Folder::new(), mock("say=UP exit=3"));
    let result = folder.json(
        "match tron --seed 1 --games 4 --turn-ms 60000",
        &["greedy", &broken, "greedy", "greedy"],
    );
    assert_eq!(column(result["bots"].as_array().unwrap(), "crashes"), json!([0, 4, 0, 0]));
}

#[test]
fn timeouts_do_not_pass_for_plain_losses() {
    let text = Folder::new().run(
        "match pacman --games 2 --jobs 4096 --start-ms 60000",
        &[&mock("wait=1 hang"), "greedy"],
    );
    for part in ["timeout in turn 2", "fewer --jobs", "4096 jobs shared"] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn noise_on_stderr_is_no_fault() {
    let result = Folder::new()
        .json("match pacman greedy --games 2 --seed 1 --turn-ms 60000", &[&mock("noise wait")]);
    assert_eq!(totals(&result), [2, 0, 0]);
    assert_eq!(["timeouts", "crashes", "illegal"].map(|key| &result["bots"][1][key]), [0; 3]);
}

#[test]
fn a_command_that_cannot_start_is_an_error_and_no_game() {
    let folder = Folder::new();
    folder.assert_refuses(
        "match pacman greedy ./missing --jobs 3 --out games",
        &[],
        &["cannot start", "./missing"],
    );
    assert!(!folder.path("games").exists());
}
