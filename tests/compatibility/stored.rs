//! Records, results, ladders and tuning state.

use crate::support::{refuses, test_path, Folder};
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
fn a_removed_parameter_is_refused_when_typed_and_left_out_of_a_record() {
    let folder = release_folder();
    for words in [
        "play pacman search:spite=1 greedy",
        "tune pacman --parameters spite",
        "play tron search:raid=1",
    ] {
        assert!(refuses(&mut folder.pacarena(words)).contains("it was removed"), "{words}");
    }
    folder.write(
        "old.txt",
        folder.read("pacman-record.txt").replace("greedy", "search:spite=1,work=2"),
    );
    assert!(run(&folder, "explain old.txt --player 0 --turn 3").contains("territory"));
    assert!(run(&folder, "whatif old.txt --turn 3 --games 1").contains("search:work=2"));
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
    let (folder, file) = (release_folder(), "search-results.jsonl");
    let before = folder.read(file);
    assert_eq!(json(&run(&folder, &format!("report --json {file}")))["games"], 2);
    let words = "match pacman search:work=20 greedy --games 2 --seed 5 --jobs 1 --out";
    let message = refuses(&mut folder.pacarena(&format!("{words} {file}")));
    assert!(message.contains("`search:work=20` has changed"), "{message}");
    assert_eq!(folder.read(file), before);

    // Had today's `search` played them, nothing else would keep these games from resuming.
    run(&folder, &format!("{words} today"));
    let fingerprint =
        |text: &str| json(text.lines().next().unwrap())["fingerprints"][0].to_string();
    folder.write(file, before.replace(&fingerprint(&before), &fingerprint(&folder.read("today"))));
    assert!(run(&folder, &format!("{words} {file}")).contains("2 resumed"));
}

/// The program of commit cba7741 wrote these, with `--seed 1 --turn-ms 60000`.
fn ladder_folder() -> Folder {
    let folder = Folder::new();
    for name in ["ladder.jsonl", "ladder.json", "match.jsonl", "up.rs"] {
        std::fs::copy(test_path("fixtures/cba7741").join(name), folder.path(name)).unwrap();
    }
    folder
}

#[test]
fn a_ladder_keeps_its_ratings_and_its_program_plays_on_once_it_is_named() {
    let folder = ladder_folder();
    let before = folder.read("ladder.jsonl");
    let games_of_program = |words: &str| {
        let ladder = json(&run(&folder, &format!("ladder tron {words} --out ladder.jsonl --json")));
        let bots = ladder["bots"].as_array().unwrap();
        assert_eq!(bots.len(), 3);
        bots.iter().find(|bot| bot["name"] == "./up.rs").unwrap()["games"].as_u64().unwrap()
    };
    let elos = |text: &str| {
        let bots = json(text)["bots"].as_array().unwrap().clone();
        Vec::from_iter(bots.iter().map(|bot| bot["elo"].as_f64().unwrap().round()))
    };
    let rated = run(&folder, "ladder tron --out ladder.jsonl --json");
    assert_eq!(elos(&rated), elos(&folder.read("ladder.json")));
    assert_eq!(games_of_program("--games 8"), 4);
    assert_eq!(games_of_program("up.rs --games 8"), 4);
    assert!(games_of_program("--games 18") > 4);
    let after = folder.read("ladder.jsonl");
    assert!(after.starts_with(&before) && after.lines().count() == 18);
}

#[test]
fn a_match_of_a_program_resumes_under_another_spelling() {
    let folder = ladder_folder();
    let text = run(&folder, "match tron up.rs greedy --games 4 --turn-ms 60000 --out match.jsonl");
    assert!(text.contains("\n4 games") && text.contains("2 resumed"), "{text}");
    let report = json(&run(&folder, "report match.jsonl --json"));
    assert_eq!([&report["games"], &report["bots"][0]["name"]], [&json("4"), &json("\"./up.rs\"")]);
    assert_eq!(report["bots"].as_array().unwrap().len(), 2);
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
