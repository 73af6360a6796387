//! The lines on stderr about the clock, and the first turn's budget.

use crate::support::{feed, refusal};
use crate::{MAZE, TURN};
use std::process::{Command, Output};

const BANNER: &str = concat!("[pellet-league ", env!("CARGO_PKG_VERSION"), "] ");

fn two_turns(flags: &str) -> Output {
    let mut pacbot = Command::new(env!("CARGO_BIN_EXE_pacbot"));
    feed(pacbot.args(flags.split(' ')), [MAZE, TURN, TURN].concat())
}

fn stderr(flags: &str) -> String {
    String::from_utf8(two_turns(flags).stderr).unwrap()
}

#[test]
fn the_first_turn_tells_the_version_the_budget_and_the_speed() {
    for flags in ["greedy --ms 60000 --first-ms 90000", "greedy:first_ms=90000,ms=60000"] {
        let text = stderr(&format!("--strategy {flags}"));
        let start = format!("{BANNER}60000 ms a turn, 90000 ms in the first, which took ");
        assert!(text.starts_with(&start) && text.ends_with(" work/ms\n"), "{text}");
        assert_eq!(text.lines().count(), 1, "{text}");
    }
}

#[test]
fn under_work_the_line_holds_no_time() {
    let expected = format!("{BANNER}5 work a turn, 100 work in the first\n");
    assert_eq!(stderr("--strategy search:first_ms=1 --work 5"), expected);
}

#[test]
fn each_late_turn_is_told_with_its_stage() {
    // No input is read in a nanosecond.
    let text = stderr("--ms 0.000001");
    let late = Vec::from_iter(text.lines().skip(1));
    assert!(late.len() == 2 && late[1].starts_with("[late] turn 2: "), "{text}");
    assert!(late[1].ends_with(" of 0.000001 ms, in stage: input"), "{text}");
}

#[test]
fn a_wrong_first_budget_is_refused() {
    assert!(refusal(&two_turns("--first-ms 0")).contains("--first-ms takes a number above 0"));
    assert!(refusal(&two_turns("--first-ms 5 --work 5")).contains("--first-ms or --work"));
}
