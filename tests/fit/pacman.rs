use crate::support::{mock, refuses, test_path, Folder};
use std::fs;

#[track_caller]
fn fit(folder: &Folder, flags: &str) -> Vec<String> {
    crate::fit(folder, &format!("pacman {flags}"))
}

#[test]
fn a_seed_gives_the_same_weights_on_any_number_of_workers() {
    let folder = Folder::new();
    let alone = fit(&folder, "--fresh --games 4 --work 1 --seed 1 --jobs 1");
    let source = folder.read("weights.rs");
    assert!(source.starts_with(
        "//! Made by `pacarena fit pacman --fresh --league 4 --games 4 --work 1 --seed 1`."
    ));
    fit(&folder, "--fresh --games 4 --work 1 --seed 1 --jobs 2");
    assert_eq!(folder.read("weights.rs"), source);
    assert_ne!(fit(&folder, "--fresh --games 4 --work 1 --seed 2"), alone);
}

#[test]
fn a_stored_fit_goes_on_and_draws_its_curve() {
    let folder = Folder::new();
    fs::copy(test_path("fixtures/results/fit_v1.json"), folder.path("fit.json")).unwrap();
    let stored = fit(&folder, "--games 2 --state fit.json");
    assert!(folder.read("weights.rs").contains("--fresh --league 4 --games 2 --work 1 --seed 1`"));
    assert_ne!(fit(&folder, "--games 3 --state fit.json --html curve.html"), stored);
    assert!(folder.read("weights.rs").contains("GAMES: u64 = 3;"));
    assert!(folder.read("weights.rs").contains("It first ran to 2 games"));
    assert!(folder.read("curve.html").contains("<svg"));
    let refusal = refuses(&mut folder.pacarena("fit pacman --games 4 --seed 2 --state fit.json"));
    assert!(refusal.contains("seed 1, not 2"), "{refusal}");
}

#[test]
fn the_learner_plays_with_the_parameters_that_are_set_and_goes_on_with_them() {
    let folder = Folder::new();
    let flags = "--fresh --games 2 --work 1 --seed 1";
    let usual = fit(&folder, flags);
    assert_ne!(fit(&folder, &format!("{flags} --set worlds=9 --state fit.json")), usual);
    fit(&folder, "--games 3 --state fit.json");
    assert!(folder.read("weights.rs").contains("--games 3 --work 1 --seed 1 --set 'worlds=9'`"));
    let refusal = refuses(&mut folder.pacarena("fit pacman --set worlds=8 --state fit.json"));
    assert!(refusal.contains(r#"set "worlds=9", not "worlds=8""#), "{refusal}");
}

#[test]
fn shards_merge_once_each() {
    let folder = Folder::new();
    let [one, two] = [1, 2].map(|part| {
        fit(&folder, &format!("--fresh --league 3 --games 3 --work 1 --seed 1 --shard {part}/2 --state {part}.json"))
    });
    assert_eq!(fit(&folder, "--games 3 --seed 1 --shard 1/2 --state 1.json"), one);
    let whole = fit(&folder, "--merge 1.json 2.json");
    assert!(one != two && whole != one && whole != two);
    assert!(folder.read("weights.rs").contains("GAMES: u64 = 3;"));
    assert!(refuses(&mut folder.pacarena("fit pacman --merge 1.json 1.json"))
        .contains("the same games"));
}

#[test]
fn mistakes_are_refused_before_any_game() {
    let folder = Folder::new();
    fs::write(folder.path("notes.txt"), "mine").unwrap();
    folder.write("tron.rs", include_str!("../../src/tron/bot/search/weights.rs"));
    folder.write("tune.json", include_str!("../fixtures/release-0.1.0/tune-pacman.json"));
    folder.write("tron.json", include_str!("../fixtures/results/fit_tron_v1.json"));
    for (flags, cause) in [
        ("-o tron.rs", "would be lost"),
        ("--league 2", "`tune`"),
        ("--rounds 2", "--games"),
        ("--set world=9", "worlds"),
        ("--set ms=9", "--work"),
        ("--set learnt=0", "ignores"),
        ("-o notes.txt", "notes.txt"),
        ("--state notes.txt", "not a state from `fit`"),
        ("--state tune.json", "name another file"),
        ("--state tron.json", "is from `fit tron`"),
        ("--merge tron.json", "is from `fit tron`"),
        ("--merge missing.json", "missing"),
        ("--shard 1/2", "--seed"),
    ] {
        let refusal = refuses(&mut folder.pacarena(&format!("fit pacman {flags}")));
        assert!(refusal.contains(cause), "{flags}: {refusal}");
    }
    assert_eq!(folder.read("notes.txt"), "mine");
}

#[test]
fn a_rival_that_cannot_play_ends_the_fit() {
    let folder = Folder::new();
    let refusal = refuses(
        folder.pacarena("fit pacman --games 4 --work 1 -o weights.rs --rival").arg(mock("exit=1")),
    );
    assert!(refusal.contains("never answers"), "{refusal}");
    assert!(!folder.path("weights.rs").exists());
}
