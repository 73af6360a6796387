//! How programs are started: their time to start, their commands and their signals.

use crate::support::mock;
use crate::Folder;
use serde_json::Value;

fn first_fault(flags: &str, script: &str) -> Value {
    let result =
        Folder::new().json(&format!("referee tron -seed 1 {flags}"), &[&mock(script), "greedy"]);
    result["faults"][0].clone()
}

#[test]
fn a_slow_start_is_not_charged_to_the_first_turn() {
    let script = "sleep=300 say=UP exit=0";
    assert_eq!(first_fault("-start-ms 60000", script)["turn"], 2);
    let fault = first_fault("-start-ms 0", script);
    assert!(fault["kind"] == "timeout" && fault["turn"] == 1, "{fault}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_allowance_ends_once_the_bot_reads() {
    let result = Folder::new()
        .json("referee tron -start-ms 60000", &["sh -c 'read count; sleep 30; echo UP'", "greedy"]);
    assert!(
        result["faults"][0]["kind"] == "timeout" && result["faults"][0]["turn"] == 1,
        "{result}"
    );
}

#[cfg(unix)]
#[test]
fn a_windows_path_reaches_the_program_whole() {
    let folder = Folder::new();
    folder.write(r"bots\new.sh", "echo UP\n");
    assert_eq!(
        folder.json("referee tron -turn-ms 60000", &[r"sh bots\new.sh", "greedy"])["faults"][0]
            ["turn"],
        2
    );
}

#[cfg(unix)]
#[test]
fn the_referee_finishes_its_game_if_it_was_started_with_ctrl_c_ignored() {
    use std::os::unix::process::CommandExt;

    let folder = Folder::new();
    let mut command = folder.command(
        "referee tron -turn-ms 60000",
        &["sh -c 'kill -INT $PPID; sleep 0.3; echo UP'", "greedy"],
    );
    // SAFETY: between fork and exec the closure makes one system call.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_IGN);
            Ok(())
        });
    }
    assert!(crate::support::succeeds(&mut command).contains("crash in turn 2"));
}
