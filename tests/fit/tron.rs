use crate::support::{eventually, mock, refuses, succeeds, Folder};
use std::process::Stdio;

#[track_caller]
fn fit(folder: &Folder, flags: &str) -> Vec<String> {
    crate::fit(folder, &format!("tron --work 10 {flags}"))
}

#[test]
fn a_seed_gives_the_same_weights_on_any_number_of_workers() {
    let folder = Folder::new();
    let fresh = fit(&folder, "--fresh --games 6 --seed 1 --rival greedy --jobs 1");
    let recipe =
        "`pacarena fit tron --fresh --games 6 --rounds 1 --work 10 --seed 1 --rival greedy`";
    assert!(folder.read("weights.rs").contains(recipe));
    assert_eq!(fit(&folder, "--fresh --games 6 --seed 1 --rival greedy --jobs 2"), fresh);
    assert_ne!(fit(&folder, "--fresh --games 6 --seed 2 --rival greedy"), fresh);
}

#[test]
fn a_short_fit_goes_on_from_the_shipped_weights_and_hardly_moves_them() {
    let (folder, shipped) = (Folder::new(), include_str!("../../src/tron/bot/search/weights.rs"));
    folder.write("weights.rs", shipped);
    let numbers = |text: &str| -> Vec<i32> {
        let rows = text.lines().filter(|line| line.starts_with("    ["));
        rows.flat_map(|row| row.split(['[', ',', ' ', ']'])).flat_map(str::parse).collect()
    };
    let (old, new) = (numbers(shipped), numbers(&fit(&folder, "--games 20 --seed 1").join("\n")));
    let moved: i32 = old.iter().zip(&new).map(|(old, new)| (old - new).abs()).sum();
    let size: i32 = old.iter().map(|weight| weight.abs()).sum();
    assert!(old.len() == new.len() && (1..size / 50).contains(&moved), "{moved} of {size}");
    assert!(folder.read("weights.rs").contains("It went on from the weights before these"));
}

#[test]
fn a_pause_between_rounds_changes_nothing() {
    let folder = Folder::new();
    fit(&folder, "--fresh --games 3 --rounds 2 --seed 1");
    let straight = folder.read("weights.rs");
    fit(&folder, "--fresh --games 3 --seed 1 --state fit.json");
    fit(&folder, "--rounds 2 --state fit.json --html curve.html");
    assert_eq!(folder.read("weights.rs"), straight);
    assert!(folder.read("curve.html").contains("3 copies of search:work=10"));
    let refusal = refuses(&mut folder.pacarena("fit tron --games 4 --state fit.json"));
    assert!(refusal.contains("--games 3, not 4"), "{refusal}");
}

#[test]
fn a_fit_that_is_killed_goes_on_to_the_weights_of_a_straight_run() {
    let folder = Folder::new();
    let flags = "--fresh --games 2 --seed 1";
    let mut endless = folder
        .pacarena(&format!("fit tron --work 10 {flags} --rounds 10000 --state fit.json"))
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    eventually("the first round is saved", || folder.path("fit.json").exists());
    endless.kill().unwrap();
    endless.wait().unwrap();
    let state: serde_json::Value = serde_json::from_str(&folder.read("fit.json")).unwrap();
    let rounds = state["games"].as_u64().unwrap() / 2 + 1;
    let resumed = fit(&folder, &format!("--rounds {rounds} --state fit.json"));
    assert_eq!(resumed, fit(&folder, &format!("{flags} --rounds {rounds}")));
}

#[test]
fn without_rustc_greedy_stands_in_for_the_reference() {
    let folder = Folder::new();
    let mut command = folder.pacarena("fit tron --games 2 --work 10 --html curve.html");
    succeeds(command.env("PATH", ""));
    assert!(folder.read("curve.html").contains("greedy"));
}

#[test]
fn a_stored_fit_opens_and_the_weights_that_it_lacks_are_zero() {
    let folder = Folder::new();
    folder.write("fit.json", include_str!("../fixtures/results/fit_tron_v1.json"));
    let rows = fit(&folder, "--state fit.json");
    let is_zero = |row: &String| !row.contains(|symbol| matches!(symbol, '1'..='9'));
    // Its one duel network serves both stages.
    let networks = Vec::from_iter(rows.chunks(rows.len() / 4));
    assert!(!is_zero(&rows[0]) && networks[0] == networks[1]);
    assert!(networks[0][1..].iter().chain(networks[2]).chain(networks[3]).all(is_zero));
    assert!(folder.read("weights.rs").contains("--fresh --games 2 --rounds 1 --work 10 --seed 1`"));
}

#[test]
fn shards_merge() {
    let folder = Folder::new();
    let [one, two] = [1, 2].map(|part| {
        let flags = "--fresh --games 2 --rounds 2 --seed 1";
        fit(&folder, &format!("{flags} --shard {part}/2 --state {part}.json"))
    });
    let whole = crate::fit(&folder, "tron --merge 1.json 2.json");
    assert!(one != two && whole != one && whole != two);
    assert!(folder.read("weights.rs").contains("GAMES: u64 = 4;"));
    assert!(folder.read("weights.rs").contains("--rounds 2 --work 10 --seed 1 --shard 2/2`"));
}

#[test]
fn a_shard_from_before_the_stages_merges_with_one_that_has_gone_on() {
    let folder = Folder::new();
    for position in 0..2 {
        let mut state: serde_json::Value =
            serde_json::from_str(include_str!("../fixtures/results/fit_tron_v1.json")).unwrap();
        state["terms"]["shard"] = serde_json::json!({ "position": position, "count": 2 });
        folder.write(&format!("{position}.json"), state.to_string());
    }
    let alone = fit(&folder, "--seed 1 --shard 2/2 --state 1.json");
    assert!(folder.read("1.json").contains("early") && !folder.read("0.json").contains("early"));
    assert_eq!(crate::fit(&folder, "tron --merge 0.json 1.json"), alone);
}

#[test]
fn mistakes_are_refused_before_any_game() {
    let folder = Folder::new();
    folder.write("pacman.json", include_str!("../fixtures/results/fit_v1.json"));
    for (flags, cause) in [
        ("--league 4", "no leagues"),
        ("--set blend=0", "fit pacman"),
        ("--games 100001", "--rounds"),
        ("--state pacman.json", "is from `fit pacman`"),
        ("-o no/such/folder.rs", "cannot write no/such/folder.rs"),
    ] {
        let refusal = refuses(&mut folder.pacarena(&format!("fit tron {flags}")));
        assert!(refusal.contains(cause), "{flags}: {refusal}");
    }
    let refusal = refuses(folder.pacarena("fit tron --games 2 --rival").arg(mock("exit=1")));
    assert!(refusal.contains("never answers"), "{refusal}");
}
