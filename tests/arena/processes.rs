//! No process outlives its game.

use crate::referee_json;
use crate::support::{mock, Witness, PATIENT};
use serde_json::json;

#[test]
fn a_child_left_behind_is_no_fault_and_is_ended() {
    let witness = Witness::new();
    assert_eq!(
        referee_json([&witness.bot("child=FILE wait"), "greedy"], &PATIENT)["errors"],
        json!([0, 0])
    );
    witness.await_end();
}

#[test]
fn a_child_that_holds_the_pipe_does_not_hide_a_crash() {
    let witness = Witness::new();
    let result =
        referee_json([&witness.bot("child=FILE exit=5"), "greedy"], &["--turn-ms", "3000"]);
    assert_eq!(result["faults"][0]["cause"], "it ended with exit status 5");
    witness.await_end();
}

#[test]
fn a_bot_that_ignores_the_end_of_its_input_is_ended() {
    let witness = Witness::new();
    referee_json([&witness.bot("hold=FILE say= hang"), &mock("exit=1")], &PATIENT);
    witness.await_end();
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_the_process_group_is_ended() {
    let witness = Witness::new();
    assert_eq!(
        referee_json([&witness.bot("daemon=FILE wait"), "greedy"], &PATIENT)["errors"],
        json!([0, 0])
    );
    witness.await_end();
}

#[cfg(unix)]
mod signals {
    use super::*;
    use crate::support::pacarena;
    use std::process::{Output, Stdio};

    /// Sends the arena a signal in the middle of a game, and sees the witness end.
    fn signal_during_game(signal: libc::c_int, script: &str) -> Output {
        let witness = Witness::new();
        let record = witness.path().with_file_name("game.txt");
        let mut command = pacarena();
        command
            .args(["play", &witness.bot(script), "--seed", "7", "--record"])
            .arg(&record)
            .args(PATIENT);
        let arena = command.stdout(Stdio::piped()).spawn().unwrap();
        witness.await_start();
        // SAFETY: the id is that of our own child, which has not been waited for.
        assert_eq!(unsafe { libc::kill(arena.id() as libc::pid_t, signal) }, 0);
        let output = arena.wait_with_output().unwrap();
        witness.await_end();
        assert!(output.stdout.is_empty() && !record.exists(), "a broken-off game has no result");
        output
    }

    #[test]
    fn ctrl_c_and_termination_end_the_bots_and_their_children() {
        for signal in [libc::SIGINT, libc::SIGTERM] {
            for script in ["hold=FILE hang", "child=FILE hang"] {
                assert_eq!(signal_during_game(signal, script).status.code(), Some(130));
            }
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_bot_dies_with_an_arena_that_is_killed() {
        assert_eq!(signal_during_game(libc::SIGKILL, "hold=FILE hang").status.code(), None);
    }
}
