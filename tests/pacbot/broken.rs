use crate::support::refusal;
use crate::{clean, pacbot, MAZE, STRATEGIES};

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, line: usize, cause: &str) {
    for strategy in STRATEGIES {
        let message = refusal(&pacbot(strategy, &input));
        assert!(
            message.contains(&format!("line {line}: ")) && message.contains(cause),
            "{cause}: {message}"
        );
    }
}

/// Each case is a line of the clean input, what replaces it, and the cause that must be named.
#[track_caller]
fn assert_each_refused(cases: &[(usize, &str, &str)]) {
    for &(number, wrong, cause) in cases {
        let input = clean();
        let lines = input
            .lines()
            .zip(1..)
            .flat_map(|(line, at)| [if at == number { wrong } else { line }, "\n"]);
        assert_refused(String::from_iter(lines), number, cause);
    }
}

#[test]
fn a_wrong_line_is_named_with_its_cause() {
    assert_each_refused(&[
        (1, "13", "ends where the height"),
        (1, "0 7", "the width"),
        (3, "#   # ? #   #", "'?'"),
        (7, "#           ###", "too long"),
        (10, "-1", "the pac count"),
        (11, "0 1 2 3 NEUTRAL 0 0", "(2, 3) is in a wall"),
        (11, "0 2 1 3 NEUTRAL 0 0", "owner"),
        (11, "0 1 1 3 LIZARD 0 0", "\"LIZARD\""),
        (12, "0 1 6 1 NEUTRAL 0 0", "listed twice"),
        (14, "12 three 1", "\"three\""),
        (14, "13 3 1", "inside the maze"),
        (14, "12 -1 1", "inside the maze"),
        (14, "0 0 1", "is in a wall"),
        (14, "12 3 0", "value"),
        (14, "12 3 1 1", "the end of the line"),
    ]);
}

#[test]
fn past_each_limit_the_limit_is_named() {
    assert_each_refused(&[
        (1, "65 7", "from 1 to 64"),
        (1, "13 41", "from 1 to 40"),
        (1, "100000 100000", "from 1 to 64"),
        (9, "1000001 0", "from 0 to 1000000"),
        (10, "33", "from 0 to 32"),
        (11, "16 1 1 3 NEUTRAL 0 0", "from 0 to 15"),
        (11, "0 1 1 3 ROCK 101 0", "from 0 to 100"),
        (11, "0 1 1 3 ROCK 0 101", "from 0 to 100"),
        (13, "2561", "from 0 to 2560"),
        (13, "4000000000", "from 0 to 2560"),
        (14, "12 3 11", "from 1 to 10"),
        (9, &"0".repeat(1 << 20), "limit of 4096 bytes"),
    ]);
}

#[test]
fn input_that_is_cut_short_is_refused_wherever_the_cut_is() {
    let input = clean();
    for kept in (1..input.lines().count()).filter(|&kept| kept != MAZE.lines().count()) {
        assert_refused(
            String::from_iter(input.split_inclusive('\n').take(kept)),
            kept + 1,
            "the input ends where",
        );
    }
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    assert_refused([MAZE.as_bytes(), b"\xff\xfe0 0\n"].concat(), 9, "UTF-8");
}

#[test]
fn bare_carriage_returns_are_named() {
    assert_refused(clean().replace('\n', "\r"), 1, "bare CR");
}
