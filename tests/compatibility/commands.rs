//! Commands, flags, parameter names and output keys.

use crate::support::feed;
use crate::{release_folder, run};
use serde_json::Value;
use std::process::Command;

#[test]
fn every_command_has_its_flags() {
    let folder = release_folder();
    for line in folder.read("flags.txt").lines() {
        let (command, flags) = line.split_once(':').unwrap();
        if command.starts_with("online") && !cfg!(feature = "online") {
            continue;
        }
        let help = run(&folder, &format!("{command} -h"));
        let options = help.lines().map(str::trim).filter(|line| line.starts_with('-'));
        let aliases = help.split("[alias: ").skip(1).filter_map(|rest| rest.split(']').next());
        let names = options.flat_map(|line| line.split([' ', ',']).take(3));
        let names = Vec::from_iter(names.chain(aliases));
        for flag in flags.split_whitespace() {
            assert!(names.contains(&flag), "{command} has lost {flag}");
        }
    }
}

#[test]
fn the_bots_take_their_flags_and_each_parameter_over_its_whole_range() {
    let folder = release_folder();
    for (game, program) in
        [("pacman", env!("CARGO_BIN_EXE_pacbot")), ("tron", env!("CARGO_BIN_EXE_tronbot"))]
    {
        let table = folder.read(&format!("parameters-{game}.txt"));
        let rows = table.lines().skip(1).map(|row| Vec::from_iter(row.split_whitespace()));
        let (removed, rows): (Vec<_>, Vec<_>) = rows.partition(|row| {
            let setting = format!("{}={}", row[0], row[3]);
            let output = feed(Command::new(program).args(["--set", &setting]), "");
            String::from_utf8_lossy(&output.stderr).contains("it was removed")
        });
        for row in removed {
            assert!(
                include_str!("../../CHANGELOG.md").contains(&format!("`{}`", row[0])),
                "{row:?}"
            );
        }
        let input = run(&folder, &format!("inputs {game}-record.txt --player 0 --turn 3"));
        // The columns are the name, the least value, the most and the default.
        for (column, budget) in [(1, "--work=20"), (2, "--work=20"), (3, "--ms=1")] {
            let values =
                Vec::from_iter(rows.iter().map(|row| format!("{}={}", row[0], row[column])));
            let strategy = format!("search:{}", values.join(","));
            let output = feed(
                Command::new(program).args(["--strategy", &strategy, budget, "--seed", "1"]),
                &input,
            );
            assert_eq!(crate::support::complaints(&output), "", "{game}, column {column}");
            assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), 3);
        }
    }
}

#[test]
fn a_pipe_gets_the_same_text_from_play() {
    let folder = release_folder();
    assert_eq!(run(&folder, "play pacman greedy greedy --seed 5"), folder.read("play-pacman.txt"));
    assert_eq!(
        run(&folder, "play tron greedy greedy greedy --seed 5"),
        folder.read("play-tron.txt")
    );
}

/// Whether `new` has all of `old`. It may have more keys and list items, and other times.
fn includes(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(key, old)| {
            new.get(key).is_some_and(|new| {
                if key.ends_with("_ms") {
                    new.is_number()
                } else {
                    includes(new, old)
                }
            })
        }),
        (Value::Array(new), Value::Array(old)) => {
            let mut rest = new.iter();
            old.iter().all(|old| rest.any(|new| includes(new, old)))
        }
        (Value::Number(new), Value::Number(old)) => {
            (new.as_f64().unwrap() - old.as_f64().unwrap()).abs() < 1e-6
        }
        _ => new == old,
    }
}

#[test]
fn each_output_has_its_keys_and_values() {
    let folder = release_folder();
    for (words, file) in [
        ("match pacman greedy greedy --games 2 --seed 5 --jobs 1 --json", "match.json"),
        ("report pacman-results.jsonl --sprt 0,20 --json", "report.json"),
        ("referee pacman greedy greedy -seed 5 --json", "referee-pacman.json"),
        ("referee tron -p1 greedy -p2 greedy -d seed=5 --json", "referee-tron.json"),
    ] {
        let [new, old] = [run(&folder, words), folder.read(file)]
            .map(|text| serde_json::from_str(&text).unwrap());
        assert!(includes(&new, &old), "{words}:\n{new}\n{old}");
    }
}
