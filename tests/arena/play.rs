use crate::support::{mock, pacarena, refuses, succeeds, test_path, PATIENT};
use std::fs;

/// A record's lines without the names, the times and stderr.
fn game_of(bots: [&str; 2], league: &str) -> Vec<String> {
    let record = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let flags = ["--seed", "-7", "--league", league, "--record"];
    succeeds(pacarena().args(["play", "pacman"]).args(bots).args(PATIENT).args(flags).arg(&record));
    let text = fs::read_to_string(record).unwrap();
    text.lines()
        .filter(|line| !line.starts_with("bot ") && !["@", "#"].contains(&&line[1..2]))
        .map(String::from)
        .collect()
}

#[test]
fn the_board_and_the_result_are_shown() {
    let text = succeeds(
        pacarena().args(["play", &mock("wait"), "--seed", "7", "--league", "1"]).args(PATIENT),
    );
    let lines = Vec::from_iter(text.lines());
    assert_eq!(lines[0], "pacman, league 1, seed 7");
    assert!(lines[1].len() >= 62 && lines[1].chars().all(|symbol| symbol == '#'));
    assert!(
        lines.iter().any(|line| line.starts_with("player 0") && line.contains("score 0 ")),
        "{text}"
    );
    assert_eq!(
        [text.matches("A0").count(), text.matches("B0").count()],
        [2, 2],
        "once in the legend"
    );
    assert!(lines.last().unwrap().starts_with("player 1 (greedy) wins after "), "{text}");
}

#[test]
fn a_game_of_two_idlers_is_a_draw_after_turn_200() {
    let text = succeeds(
        pacarena().args(["play", &mock("wait"), &mock("wait"), "--seed", "7"]).args(PATIENT),
    );
    assert!(text.ends_with(" draw after 200 turns\n"), "{text}");
}

#[test]
fn a_built_in_bot_plays_as_its_program_does() {
    let program =
        format!("{} --strategy greedy", crate::support::quoted(env!("CARGO_BIN_EXE_pacbot")));
    for league in ["1", "2", "3", "4"] {
        let game = game_of(["greedy", "greedy"], league);
        assert_eq!(game[..2], [format!("league {league}"), "seed -7".into()]);
        assert!(game == game_of([&program, &program], league), "league {league}");
    }
}

#[test]
fn a_seed_fixes_the_choices_of_a_built_in_bot() {
    assert!(
        game_of(["search:work=20", "greedy"], "4") == game_of(["search:work=20", "greedy"], "4")
    );
}

#[test]
fn a_bots_text_cannot_steer_the_terminal() {
    let text = succeeds(
        pacarena().args(["play", &mock("say=a\u{1b}[2J hang"), "--seed", "7"]).args(PATIENT),
    );
    assert!(
        text.contains(r"illegal answer in turn 1: `a\u{1b}[2J`") && !text.contains('\u{1b}'),
        "{text}"
    );
}

#[test]
fn a_command_that_cannot_start_is_an_error_and_spoils_no_record() {
    let folder = tempfile::tempdir().unwrap();
    let earlier = fs::read_to_string(test_path("fixtures/record-version-1.txt")).unwrap();
    fs::write(folder.path().join("game.txt"), &earlier).unwrap();
    let message = refuses(
        pacarena()
            .current_dir(&folder)
            .args(["play", "greedy", "./absent", "--record", "game.txt"]),
    );
    assert!(message.contains("cannot start the bot `./absent`"), "{message}");
    assert_eq!(fs::read_to_string(folder.path().join("game.txt")).unwrap(), earlier);
}

#[test]
fn a_source_file_is_built_again_when_it_changes() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("my bot.v2.rs");
    for status in [3, 4, 3] {
        fs::write(&source, format!("\u{feff}fn main() {{\r\n std::process::exit({status}) }}"))
            .unwrap();
        let text = succeeds(pacarena().args(["play", "--seed", "7"]).arg(&source).args(PATIENT));
        assert!(text.contains(&format!("it ended with exit status {status}")), "{text}");
    }
    fs::write(&source, "fn main() {\n    let x: u8 = \"\";\n}").unwrap();
    let message = refuses(pacarena().args(["play", "--seed", "7"]).arg(&source));
    assert!(message.contains("does not build: my bot.v2.rs:2:17: error[E0308]"), "{message}");
}

#[test]
fn greedy_beats_the_usual_first_bot_in_every_league() {
    let rival = test_path("bots/nearest_pellet.rs");
    for league in ["1", "2", "3", "4"] {
        let results = tempfile::tempdir().unwrap();
        let out = results.path().join("games.jsonl");
        let flags = ["--games", "40", "--seed", "1", "--jobs", "1", "--league", league, "--out"];
        succeeds(
            pacarena()
                .args(["match", "pacman", "greedy"])
                .arg(&rival)
                .args(PATIENT)
                .args(flags)
                .arg(&out),
        );
        let report = succeeds(pacarena().args(["report", "--json"]).arg(&out));
        let wins =
            serde_json::from_str::<serde_json::Value>(&report).unwrap()["wins"].as_u64().unwrap();
        assert!(wins >= 32, "league {league}: {wins} wins in 40");
    }
}
