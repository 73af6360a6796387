//! `pacarena ladder`.

use crate::support::mock;
use crate::{column, Folder};
use serde_json::{json, Value};

const THREE: &str = "ladder tron a=greedy:seed=1 b=greedy:seed=2 greedy --seed 1";

fn bots(ladder: &Value) -> &Vec<Value> {
    ladder["bots"].as_array().unwrap()
}

fn bot<'a>(ladder: &'a Value, name: &str) -> &'a Value {
    bots(ladder)
        .iter()
        .find(|bot| bot["name"] == name)
        .unwrap_or_else(|| panic!("no {name} in {ladder}"))
}

#[test]
fn a_weak_bot_is_clearly_last_and_two_copies_of_another_overlap() {
    let words = "ladder tron a=greedy:seed=1 b=greedy:seed=2 --games 60 --seed 1 --turn-ms 60000 --out games";
    let ladder = Folder::new().json(words, &[&format!("weak={}", mock("say=UP"))]);
    let [first, second, last] = &bots(&ladder)[..] else { panic!("{ladder}") };
    let end = |bot: &Value, key: &str| bot[key].as_f64().unwrap();
    assert!(last["name"] == "weak" && end(last, "high") < end(second, "low"), "{ladder}");
    assert!(end(first, "low") < end(second, "high"), "{ladder}");
    assert_eq!(column(ladder["undecided"].as_array().unwrap(), "above"), json!([first["name"]]));
}

#[test]
fn it_resumes_to_the_total_and_takes_a_new_bot() {
    let folder = Folder::new();
    folder.run(&format!("{THREE} --games 12 --out games"), &[]);
    let before = folder.read("games");
    assert_eq!(folder.json("ladder tron --out games", &[])["games"], 12);
    folder.assert_refuses(
        "ladder tron new=greedy:seed=3 --games 12 --out games",
        &[],
        &["at least 14"],
    );
    assert_eq!(folder.read("games"), before);

    let ladder = folder.json("ladder tron new=greedy:seed=3 --games 20 --out games", &[]);
    assert_eq!((&ladder["games"], bots(&ladder).len()), (&json!(20), 4));
    assert!(
        bot(&ladder, "new")["games"].as_u64() >= Some(4)
            && bot(&ladder, "a")["command"] == "greedy:seed=1"
    );
    assert!(folder.read("games").starts_with(&before));
    assert_eq!(column(&folder.games(&["games"]), "index"), json!(Vec::from_iter(0..20)));
}

#[test]
fn the_workers_do_not_change_the_games() {
    let folder = Folder::new();
    for jobs in [1, 3] {
        folder.run(
            &format!("{THREE} --players 3 --games 24 --jobs {jobs} --out {jobs}"),
            &["greedy:seed=3"],
        );
    }
    assert_eq!(folder.games(&["1"]), folder.games(&["3"]));
}

#[test]
fn a_ladder_that_stopped_anywhere_goes_on_to_the_games_of_an_unbroken_one() {
    let folder = Folder::new();
    let ladder = format!("{THREE} c=greedy:seed=3 --jobs 1");
    folder.run(&format!("{ladder} --games 24 --out whole"), &[]);
    let (text, games) = (folder.read("whole"), folder.games(&["whole"]));
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    // A round has 8 games. Workers end out of order, and a kill may leave half a seed.
    let with_gaps = [&lines[6..8], &lines[..6], &lines[12..14], &lines[8..9]].concat();
    for (kept, words) in
        [(&lines[..2], &ladder[..]), (&lines[..11], &ladder), (&with_gaps, "ladder tron")]
    {
        folder.write("broken", kept.concat());
        folder.run(&format!("{words} --games 24 --out broken"), &[]);
        assert_eq!(folder.games(&["broken"]), games, "after {} games", kept.len());
    }
    folder.run(&format!("{ladder} --games 10 --out grown"), &[]);
    folder.run("ladder tron --games 24 --out grown", &[]);
    assert_eq!(folder.games(&["grown"]), games);
}

#[test]
fn matches_and_shards_are_copied_in_once_and_agree_with_their_report() {
    let folder = Folder::new();
    for shard in [1, 2] {
        folder.run(
            &format!("match tron greedy greedy:seed=1 --games 12 --seed 1 --shard {shard}/2 --out {shard}.jsonl"),
            &[],
        );
    }
    folder.run("match tron greedy:seed=1 greedy --games 12 --seed 1 --out mirrored", &[]);
    let ladder =
        folder.json("ladder tron 1.jsonl --out games --from 2.jsonl mirrored 1.jsonl", &[]);
    assert_eq!((&ladder["games"], folder.games(&["games"]).len()), (&json!(12), 12));
    let against = bot(&ladder, "greedy")["against"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| !it.is_null())
        .unwrap();
    assert_eq!(crate::totals(against), crate::totals(&folder.json("report 1.jsonl 2.jsonl", &[])));

    folder.run("match pacman greedy greedy --games 2 --out other", &[]);
    folder.assert_refuses(
        "ladder tron --out new --from 1.jsonl other",
        &[],
        &["other, line 1", "a game of pacman"],
    );
    assert_eq!(folder.read("new"), "");
}

#[test]
fn faults_stand_beside_the_ratings_and_a_changed_bot_is_a_new_version() {
    let (folder, quitter) = (Folder::new(), format!("quitter={}", mock("say=UP exit=1 bot.py")));
    let mut ladder = Value::Null;
    for (version, games) in [("first", 4), ("second", 8)] {
        folder.write("bot.py", version);
        ladder = folder.json(
            &format!("ladder tron greedy --seed 1 --games {games} --turn-ms 60000 --out games"),
            &[&quitter],
        );
    }
    for name in ["quitter (version 1)", "quitter (version 2)"] {
        assert_eq!([&bot(&ladder, name)["games"], &bot(&ladder, name)["crashes"]], [4, 4]);
    }
    assert!(folder
        .run("ladder tron --out games", &[])
        .contains("`quitter (version 2)` rests on faults"));
}

#[test]
fn wrong_calls_name_their_cause() {
    for (words, cause) in [
        ("tron", "no games"),
        ("tron greedy", "2 bots that can play"),
        ("tron greedy a=greedy", "twice"),
        ("tron near.rs ./near.rs", "twice"),
        ("tron a=greedy a=search", "own name"),
        ("tron greedy greedy:seed=1 greedy:seed=2 --games 2", "at least 4"),
        ("tron greedy greedy:seed=1 --players 3", "3 bots that can play"),
        ("tron greedy search --league 2", "no leagues"),
        ("tron missing.jsonl", "cannot read"),
    ] {
        Folder::new().assert_refuses(&format!("ladder {words} --out games"), &[], &[cause]);
    }
}
