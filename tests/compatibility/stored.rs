//! Records, results and tuning state.

use crate::support::refusal;
use crate::{release_folder, run};
use serde_json::Value;

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn records_open_whole() {
    let folder = release_folder();
    for file in ["pacman-record.txt", "tron-record.txt"] {
        let record = folder.read(file);
        let sent = String::from_iter(
            record.split_inclusive('\n').filter_map(|line| line.strip_prefix("1>")),
        );
        assert_eq!(run(&folder, &format!("inputs {file} --player 1")), sent);
        let answer = record.lines().filter_map(|line| line.strip_prefix("0<")).nth(2).unwrap();
        let explanation = run(&folder, &format!("explain {file} --player 0 --turn 3 --work 20"));
        assert!(explanation.contains(answer), "{explanation}");
        run(&folder, &format!("view {file} --work 1 -o page.html"));
        assert!(folder.read("page.html").contains("greedy"));
    }
}

#[test]
fn results_resume_and_keep_their_games() {
    let folder = release_folder();
    for (file, words, stored) in [
        ("pacman-results.jsonl", "pacman greedy greedy", 2),
        ("tron-results.jsonl", "tron greedy greedy greedy", 3),
    ] {
        let before = folder.read(file);
        let text = run(&folder, &format!("match {words} --games 6 --jobs 1 --out {file}"));
        assert!(text.contains(&format!("{stored} resumed")), "{text}");
        assert!(folder.read(file).starts_with(&before));
        assert_eq!(json(&run(&folder, &format!("report --json {file}")))["games"], 6);
    }
}

#[test]
fn results_of_search_open_and_resume_only_while_it_plays_the_same() {
    let folder = release_folder();
    let before = folder.read("search-results.jsonl");
    assert_eq!(json(&run(&folder, "report --json search-results.jsonl"))["games"], 2);
    let words = "match pacman search:work=20 greedy --games 4 --jobs 1 --out search-results.jsonl";
    let output = folder.pacarena(words).output().unwrap();
    let after = folder.read("search-results.jsonl");
    if output.status.success() {
        assert!(after.starts_with(&before) && after.lines().count() == 4);
    } else {
        assert!(refusal(&output).contains("`search:work=20` has changed"));
        assert_eq!(after, before);
    }
}

#[test]
fn tuning_resumes_with_every_parameter() {
    let folder = release_folder();
    for game in ["pacman", "tron"] {
        let file = format!("tune-{game}.json");
        let before = json(&folder.read(&file));
        run(&folder, &format!("tune {game} --work 1 --games 4 --batch 1 --jobs 1 --state {file}"));
        let after = json(&folder.read(&file));
        let count = |state: &Value| state["values"].as_object().unwrap().len();
        assert_eq!((&after["terms"], count(&after)), (&before["terms"], count(&before)));
        assert_eq!([&before["trials"], &after["trials"]], [1, 2]);
    }
}
