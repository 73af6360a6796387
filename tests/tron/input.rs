use crate::support::{feed, refusal};
use std::process::{Command, Output};

const CLEAN: &str =
    "3\n1\n3\n0 0\n29 14\n7 7\n0\n3\n1 0\n29 0\n-1 -1\n0\n2\n2 0\n29 1\n-1 -1\n1\n29 14\n";

fn tronbot(strategy: &str, input: impl AsRef<[u8]>) -> Output {
    feed(
        Command::new(env!("CARGO_BIN_EXE_tronbot")).args(["--strategy", strategy, "--work", "200"]),
        input,
    )
}

#[test]
fn input_as_people_save_it_reads_as_clean_input() {
    for strategy in ["greedy", "search"] {
        let clean = tronbot(strategy, CLEAN);
        assert_eq!(
            (clean.status.code(), clean.stdout.split(|&byte| byte == b'\n').count()),
            (Some(0), 4)
        );
        for saved in [
            CLEAN.replace('\n', "\r\n"),
            format!("\u{feff}{CLEAN}"),
            CLEAN.replace(' ', " \t ").replace('\n', "  \n "),
            CLEAN.replace('\n', "\n\n"),
            CLEAN.trim_end().into(),
        ] {
            assert_eq!(tronbot(strategy, &saved), clean, "{saved:?}");
        }
    }
}

#[test]
fn the_end_of_input_between_turns_is_a_clean_exit() {
    for input in ["", "\n", "2\n0\n"] {
        let output = tronbot("search", input);
        assert!(output.status.success() && output.stdout.is_empty() && output.stderr.is_empty());
    }
}

#[test]
fn broken_input_names_its_line_and_cause() {
    for (input, line, cause) in [
        ("1\n0\n", 1, "the player count, a whole number from 2 to 4"),
        ("5\n0\n", 1, "the player count"),
        ("2\n", 2, "the input ends where my id"),
        ("2\n2\n", 2, "my id, a whole number from 0 to 1"),
        ("2\n-1\n", 2, "my id"),
        ("2\n0\n4\n", 3, "the helper bot count"),
        ("2\n0\n3\n30 0\n", 4, "an x on the board"),
        ("2\n0\n3\n0 15\n", 4, "a y on the board"),
        ("2\n0\n3\n-1 3\n", 4, "off the board"),
        ("2\n0\n3\n1 1 1\n", 4, "the end of the line"),
        ("2\n0\n3\n1 1\n", 5, "the input ends where a drone's cell"),
        ("2\n0\n3\n1 1\n0\n", 5, "the line ends where a y"),
        ("2\n0\n3\n1 1\n2 2\n99999999999\n", 6, "the removal count"),
        ("2\n0\n3\n1 1\n2 2\n2\n3 3\n", 8, "the input ends where a cleared cell"),
        ("2\n0\n3\n1 1\n2 2\n1\n-1 -1\n", 7, "an x on the board"),
    ] {
        let message = refusal(&tronbot("search", input));
        assert!(
            message.contains(&format!("line {line}: ")) && message.contains(cause),
            "{input:?}: {message}"
        );
    }
}

#[test]
fn input_that_no_game_could_send_is_still_answered() {
    let mut rng = pellet_league::common::Rng::new(1);
    let mut input = String::from("4\n2\n");
    for _ in 0..300 {
        input += &format!("{}\n", rng.below(4));
        let mut cell = |may_be_out: bool| match (rng.below(6), rng.below(6)) {
            (0, _) if may_be_out => "-1 -1\n".into(),
            (x, y) => format!("{x} {y}\n"),
        };
        input.extend([
            cell(true),
            cell(true),
            cell(true),
            cell(true),
            "2\n".into(),
            cell(false),
            cell(false),
        ]);
    }
    for strategy in ["greedy", "search"] {
        let output = tronbot(strategy, &input);
        assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), 300);
    }
}

#[test]
fn the_first_turn_has_a_budget_of_its_own_and_a_late_turn_is_told() {
    let flags = ["--strategy", "greedy", "--ms", "60000", "--first-ms", "0.000001"];
    let output = feed(Command::new(env!("CARGO_BIN_EXE_tronbot")).args(flags), CLEAN);
    let text = String::from_utf8(output.stderr).unwrap();
    let [banner, late] = Vec::from_iter(text.lines())[..] else { panic!("{text}") };
    assert!(banner.contains("] 60000 ms a turn, 0.000001 ms in the first, which took"), "{text}");
    assert!(late.starts_with("[late] turn 1: "), "{text}");
}
