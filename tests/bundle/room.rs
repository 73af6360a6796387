//! `--league`, `--sizes`, and a bot that is too long.

use crate::command::{bundle_in, edited_checkout, told};
use crate::support::{pacarena, refuses};
use tempfile::TempDir;

#[test]
fn the_sizes_add_up_and_a_league_has_one_planner() {
    let folder = TempDir::new().unwrap();
    let arguments =
        ["--league", "4", "--sizes", "--no-check", "--form", "shortened", "-o", "bot.rs"];
    let [table, _] = told(&mut bundle_in(folder.path(), &arguments));
    let figure = |row: &str| row.split_whitespace().rev().nth(1).unwrap().parse::<usize>().unwrap();
    let figures = Vec::from_iter(table.lines().skip(1).map(figure));
    let [shares @ .., total, room] = &figures[..] else { panic!("{table}") };
    let code = std::fs::read_to_string(folder.path().join("bot.rs")).unwrap();
    let size = code.encode_utf16().count();
    assert_eq!([shares.iter().sum(), *total, 100_000 - room], [size; 3], "{table}");
    assert!(table.contains("search/fog/mod.rs") && table.contains("room left"), "{table}");
    // One `{:?}` in the bot would keep this name, and cost over a thousand characters.
    assert!(!code.contains("Observation"));
    assert!(!table.contains("search/tour") && !table.contains("tracker.rs"), "{table}");
}

#[test]
fn trons_greedy_leaves_the_search_out_and_an_abbreviated_bundle_is_ascii() {
    let arguments = ["--strategy", "greedy", "--form", "abbreviated", "--sizes"];
    let [code, table] = told(pacarena().args(["bundle", "tron"]).args(arguments));
    assert!(table.contains("greedy.rs") && !table.contains("search"), "{table}");
    assert!(code.is_ascii());
}

#[test]
fn over_the_limit_it_says_by_how_much_and_what_would_fit() {
    let padding = format!("self.turn += \"{}\".len() as u32;", "x".repeat(40_000));
    let root = edited_checkout("self.turn += 1;", &padding);
    let message = refuses(&mut bundle_in(root.path(), &["--no-check"]));
    let size: usize = message.split(' ').find_map(|word| word.parse().ok()).expect(&message);
    assert!(
        message
            .contains(&format!("{} too many; it would fit with --league 1 or 2", size - 100_000)),
        "{message}"
    );
}

#[test]
fn the_parameters_of_a_planner_that_is_left_out_are_passed_over() {
    let arguments = [
        "--league",
        "1",
        "--strategy",
        "search:discount=0.9,seed=3",
        "--no-check",
        "--form",
        "minified",
    ];
    let [code, _] = told(&mut bundle_in(TempDir::new().unwrap().path(), &arguments));
    assert!(code.contains(r#"main("search:seed=3")"#) && !code.contains("ForecastParameters"));
}
