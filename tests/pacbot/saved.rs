use crate::support::complaints;
use crate::{clean, pacbot, MAZE, STRATEGIES, TURN};

/// The answers of a run that must end well and quietly.
#[track_caller]
fn answers(strategy: &str, input: &str) -> String {
    let output = pacbot(strategy, input);
    assert!(output.status.success() && complaints(&output).is_empty(), "{strategy}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The ids of the pacs that the one answer moves, each to a point on the grid.
fn moved_pacs(strategy: &str, turn: &str) -> Vec<u32> {
    let answer = answers(strategy, &[MAZE, turn].concat());
    let ids = answer.split('|').map(|command| {
        let words = command.trim().strip_prefix("MOVE ").unwrap().split(' ');
        let [id, x, y] = Vec::from_iter(words.map(|word| word.parse().unwrap()))[..] else {
            panic!("{answer}")
        };
        assert!(x < 13 && y < 7, "{answer}");
        id
    });
    ids.collect()
}

#[test]
fn saved_input_reads_as_clean_input_does() {
    let trimmed = String::from_iter(clean().lines().flat_map(|line| [line.trim_end(), "\n"]));
    for (form, input) in [
        ("clean", clean()),
        ("CRLF", clean().replace('\n', "\r\n")),
        ("byte order mark", format!("\u{feff}{}", clean())),
        ("trailing spaces trimmed", trimmed.clone()),
        ("trailing spaces added", clean().replace('\n', "  \n")),
        ("no final newline", clean().trim_end().into()),
        ("blank lines", format!("\n{MAZE}\n \n{}\n", TURN.replace('\n', "\n\n"))),
        ("wide spacing", format!("{MAZE} {}", TURN.replace(' ', " \t "))),
        ("lower-case type", clean().to_lowercase()),
        ("unused fields zero", clean().replace("NEUTRAL", "0")),
        ("open row trimmed", clean().replace("  #       #  ", "")),
        (
            "all at once",
            format!("\u{feff}\r\n{}", trimmed.to_lowercase().replace('\n', "\r\n").trim_end()),
        ),
    ] {
        for strategy in STRATEGIES {
            assert_eq!(answers(strategy, &input), "MOVE 0 0 3\n", "{form}, {strategy}");
        }
    }
}

#[test]
fn the_end_of_input_between_turns_is_a_clean_exit() {
    for strategy in STRATEGIES {
        assert_eq!([answers(strategy, ""), answers(strategy, MAZE)], ["", ""]);
        assert_eq!(answers(strategy, &[MAZE, TURN, TURN].concat()).lines().count(), 2);
    }
}

#[test]
fn pacs_move_with_no_pellet_in_sight() {
    for strategy in STRATEGIES {
        assert_eq!(
            moved_pacs(strategy, "20 14\n2\n0 1 1 3 ROCK 0 4\n1 1 6 5 PAPER 0 4\n0\n"),
            [0, 1]
        );
    }
}

#[test]
fn a_dead_pac_gets_no_command() {
    let turn = "20 14\n3\n0 1 1 3 DEAD 2 6\n0 0 6 1 DEAD 0 3\n1 1 6 5 PAPER 0 4\n1\n5 5 1\n";
    for strategy in STRATEGIES {
        assert_eq!(moved_pacs(strategy, turn), [1]);
    }
}

#[test]
fn input_at_every_limit_is_played() {
    let pacs = String::from_iter(
        (0..32).map(|slot| format!("{} {} {slot} 0 ROCK 100 100\n", slot / 2, slot % 2)),
    );
    let pellets =
        String::from_iter((0..64 * 40).map(|cell| format!("{} {} 10\n", cell % 64, cell / 64)));
    let input = format!("64 40\n{}1000000 1000000\n32\n{pacs}2560\n{pellets}", "\n".repeat(40));
    for strategy in STRATEGIES {
        assert_eq!(answers(strategy, &input).matches("MOVE").count(), 16);
    }
}
