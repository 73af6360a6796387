//! `pacarena train`. Each submission takes a compiler's time, so the tests are few and long.

use crate::support::Folder;
use crate::{rows, SHIPPED_PACMAN, SHIPPED_TRON};
use serde_json::Value;

const SMALL: &str = "--work 5 --games 64 --seed 1";

fn train(folder: &Folder, flags: &str) -> Value {
    serde_json::from_str(&folder.run(&format!("train {flags} --json"))).unwrap()
}

#[test]
fn a_clear_gain_is_promoted_and_a_run_that_is_killed_ends_alike() {
    let folder = Folder::new();
    let flags = "tron --fresh --work 5 --games 256 --test-games 600 --seed 1 --rounds 1";
    let unbroken = train(&folder, &format!("{flags} --dir whole --jobs 2"));
    let round = &unbroken["rounds"][0];
    assert!(
        round["promoted"] == true && round["score_interval"][0].as_f64() > Some(0.5),
        "{round}"
    );
    assert_eq!(round["pool"][0]["against"], "3 copies of the champion");
    let champion = folder.read("whole/champion.weights");
    assert!(champion.contains("\ngames 192\n") && champion.contains("\nset hope "));
    let bundled =
        folder.run("bundle tron --strategy search:weights=whole/champion.weights --no-check");
    assert_eq!(folder.read("whole/submission.rs"), bundled);
    assert!(folder.read("whole/index.html").contains("The champion is from round 1."));

    let words = format!("train {flags} --dir broken --jobs 1");
    folder.kill_at(&words, "broken/state.json", |state| {
        state["step"]["fit"]["games"].as_u64() > Some(0)
    });
    folder.kill_at(&words, "broken/state.json", |state| {
        state["step"]["trial"]["champion"][0].is_u64()
    });
    assert_eq!(train(&folder, "tron --dir broken"), unbroken);
    assert_eq!(folder.read("broken/champion.weights"), champion);
    assert_eq!(folder.path("broken").read_dir().unwrap().count(), 4);
    folder.assert_refuses("tune tron --state whole/state.json", "but from `train`");
    folder.assert_refuses("train tron --dir whole --games 7", "--games 256, not --games 7");
    folder.assert_refuses("train pacman --dir whole", "the game tron, not the game pacman");
}

#[test]
fn a_small_round_leaves_the_champion_and_the_clock_ends_a_run() {
    let folder = Folder::new();
    let result = train(&folder, &format!("tron {SMALL} --dir run --rounds 1"));
    assert_eq!(result["rounds"][0]["promoted"], false);
    assert_eq!(rows(&folder.read("run/champion.weights")), rows(SHIPPED_TRON));
    assert_eq!(train(&folder, "tron --dir run --hours 0.000001"), result);
}

#[test]
fn the_tour_planner_is_trained_by_tuning_alone() {
    let folder = Folder::new();
    let flags = "--league 2 --fresh --work 1 --games 8 --test-games 4 --seed 1 --rounds 1";
    folder.run("fit pacman --fresh --work 1 --games 2 --batch 1 --seed 1 -o fog.weights");
    let result = train(&folder, &format!("pacman {flags} --from fog.weights --dir run"));
    assert_eq!(result["rounds"][0]["games"], 8);
    let state = folder.json("run/state.json");
    let values = state["candidate"]["values"].as_object().unwrap();
    assert!(values.contains_key("tour_tie") && !values.contains_key("tour_samples"));
    let champion = folder.read("run/champion.weights");
    assert_eq!(rows(&champion), rows(&folder.read("fog.weights")));
    assert!(champion.contains("\n# Before that: `pacarena fit pacman --fresh "), "{champion}");

    train(&folder, "pacman --league 2 --fresh --rounds 0 --dir shipped");
    assert_eq!(rows(&folder.read("shipped/champion.weights")), rows(SHIPPED_PACMAN));
}

#[test]
fn mistakes_are_refused_and_nothing_is_lost() {
    let folder = Folder::new();
    folder.write("champion.weights", SHIPPED_PACMAN);
    folder.write("notes", "mine");
    for (flags, cause) in [
        ("--dir .", "weights of pacman"),
        ("--dir notes", "notes"),
        ("--dir run --league 4", "no leagues"),
        ("--dir run --from notes", "not a weights file"),
        ("--dir run --fresh --from champion.weights", "would keep nothing"),
        ("--dir run --parameters nope", "no parameter `nope`"),
        ("--dir run --rival search:nope=1", "no parameter"),
        ("--dir run --hours 0", "above 0"),
        ("--dir run --hours 1 --rounds 1", "cannot be used with"),
        ("--dir run --test-work 5", "above the --work"),
    ] {
        folder.assert_refuses(&format!("train tron {flags}"), cause);
    }
    for words in [
        "train pacman --dir . --rival search:work=1,weights=champion.weights",
        "fit pacman --rival search:weights=champion.weights,work=1 -o champion.weights",
    ] {
        folder.assert_refuses(words, "a bot's file");
    }
    assert_eq!(folder.files(), ["champion.weights", "notes"]);
    folder.write("state.json", "");
    folder.assert_refuses("train pacman --dir .", "damaged");
}
