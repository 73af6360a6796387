//! `import` of what a user saves from the API by hand.

use crate::site::{moves, Played};
use crate::support::{pacarena, refuses, succeeds};
use serde_json::json;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

fn text_log(played: &Played) -> String {
    let mut text =
        "game 7\noptions: width=35\n    seed=7\nagents:\n  0 Alice (me, agent_id -1)\n".to_owned();
    text += "  1 Boss 3 (agent_id 1234, rank 56)\nframe 0\n  referee: Game starts\n";
    for (number, frame) in played.log["frames"].as_array().unwrap().iter().enumerate().skip(1) {
        text += &format!(
            "frame {number} agent {}\n  stderr: turn\n      stdout: not this\n",
            frame["agent"]
        );
        text += &format!("  stdout: {}\n", frame["stdout"].as_str().unwrap());
    }
    let [first, second] = played.scores;
    text + &format!(
        "result\n  scores: 0={first} 1={second}\n  ranking (agent indexes, winner first): 1 0\n"
    )
}

fn import(folder: &TempDir, saved: &str) -> Command {
    fs::write(folder.path().join("saved"), saved).unwrap();
    let mut command = pacarena();
    command.args(["import", "saved", "--league", "4"]).current_dir(folder);
    command
}

#[test]
fn a_log_opens_bare_wrapped_and_as_text() {
    let (folder, played) = (TempDir::new().unwrap(), Played::new(7, 4, 0, "Boss 3"));
    let text = text_log(&played);
    for saved in [
        json!({ "test_game_id": 7, "status": "done", "log": played.log }).to_string(),
        json!({ "success": played.log }).to_string(),
        json!({ "status": "done", "log": text }).to_string(),
        format!("\u{feff}\r\nstatus: done\r\n{}", text.replace('\n', "\r\n")),
        text.clone(),
    ] {
        let record = succeeds(&mut import(&folder, &saved));
        assert!(moves(&record) == played.moves && record.contains("bot 1 Boss 3\n"), "{saved}");
    }
    assert!(succeeds(&mut import(&folder, &text)).contains("0#turn\n0#stdout: not this\n"));
}

#[test]
fn a_log_that_is_not_whole_says_why() {
    let (folder, text) = (TempDir::new().unwrap(), text_log(&Played::new(7, 4, 0, "Bob")));
    for (saved, cause) in [
        (&text[..text.len() / 2], "`?format=json`"),
        (&text.replace("\n  stdout", "\nstdout"), "line 12 of the text log"),
        ("status: running\nhint: poll again\n", "its status is `running`"),
        (r#"{"status": "failed", "failure": "No machine."}"#, "its status is `failed`"),
    ] {
        let message = refuses(&mut import(&folder, saved));
        assert!(message.contains(cause), "{message}");
    }
}
