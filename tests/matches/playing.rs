//! Which games a match plays.

use crate::support::mock;
use crate::{column, totals, Folder, QUICK};
use serde_json::json;

#[test]
fn one_worker_several_and_shards_play_the_same_games() {
    let folder = Folder::new();
    let call = |flags: &str| {
        folder
            .json(&format!("match pacman greedy --league 1 --games 10 --seed -7 {flags}"), &[QUICK])
    };
    let (one, several) = (call("--jobs 1 --out one"), call("--jobs 3 --out several"));
    for shard in 1..=3 {
        call(&format!("--shard {shard}/3 --out shard{shard}"));
    }
    let merged = folder.json("report shard3 shard1 shard2", &[]);
    assert_eq!(folder.games(&["one"]).len(), 10);
    assert_eq!(folder.games(&["one"]), folder.games(&["several"]));
    assert_eq!(folder.games(&["one"]), folder.games(&["shard1", "shard2", "shard3"]));
    for key in ["wins", "draws", "losses", "elo", "pentanomial", "worst_losses"] {
        assert_eq!([&several[key], &merged[key]], [&one[key]; 2], "{key}");
    }
}

#[test]
fn fixing_the_seed_does_not_change_the_number_of_games() {
    let folder = Folder::new();
    for flags in ["", "--seed 1", "--seed -9223372036854775808"] {
        let result = folder.json(&format!("match pacman greedy greedy --games 6 {flags}"), &[]);
        assert_eq!(
            (&result["games"], &result["pentanomial"]),
            (&json!(6), &json!([0, 0, 3, 0, 0]))
        );
    }
}

#[test]
fn a_game_of_a_match_is_the_game_that_its_seed_gives_alone() {
    let folder = Folder::new();
    folder.run("match pacman greedy --league 3 --games 2 --seed 3 --out games", &[QUICK]);
    let game = &folder.games(&["games"])[1];
    let alone = folder
        .json(&format!("referee pacman -league 3 -seed {}", game["seed"]), &[QUICK, "greedy"]);
    assert_eq!(
        (&game["seat"], &game["scores"]),
        (&json!(1), &json!([alone["scores"][1], alone["scores"][0]]))
    );
}

#[test]
fn each_seed_is_played_from_every_seat_of_three_or_four() {
    for (bots, seats) in [(3, json!([0, 1, 2, 0, 1, 2])), (4, json!([0, 1, 2, 3, 0, 1, 2, 3]))] {
        let folder = Folder::new();
        let text =
            folder.run("match tron --games 5 --seed 1 --out games", &vec!["greedy:seed=1"; bots]);
        assert!(text.contains(&format!("--games 5 became {}", 2 * bots)), "{text}");
        assert_eq!(column(&folder.games(&["games"]), "seat"), seats);
        // Equal bots share each seed's one point exactly, whoever ties with whom.
        let report = folder.json("report games", &[]);
        assert!((report["score"].as_f64().unwrap() - 1.0 / bots as f64).abs() < 1e-9);
        assert!(
            report["elo"]["value"].as_f64().unwrap().abs() < 1e-9
                && report["pentanomial"].is_null()
        );
    }
}

#[test]
fn a_gauntlet_meets_each_rival_on_the_same_seeds() {
    let (folder, idle) = (Folder::new(), mock("wait"));
    let words =
        "match pacman greedy greedy --gauntlet --games 8 --seed 1 --turn-ms 60000 --out games";
    let result = folder.json(words, &[&idle]);
    let against = |name: &str| {
        totals(result["by_rival"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap())
    };
    assert_eq!((against(&idle), against("greedy")), ([4, 0, 0], [2, 0, 2]));
    let games = folder.games(&["games"]);
    assert_eq!(column(&games[..2], "seed"), column(&games[2..4], "seed"));
    assert_eq!([&result["seeds"], &folder.json("report games", &[])["seeds"]], [2, 2]);
}

#[test]
fn chosen_seeds_are_read_as_people_save_them() {
    let folder = Folder::new();
    folder.write("seeds", "\u{feff}# losses\r\n 7 \r\n\r\nseed=-6582960470780362279, 7\r\n+12");
    folder.run("match pacman greedy greedy --seeds seeds --out games", &[]);
    let long = -6582960470780362279_i64;
    assert_eq!(column(&folder.games(&["games"]), "seed"), json!([7, 7, long, long, 12, 12]));
    folder.write("seeds", "7\n6.58E+18\n");
    folder.assert_refuses(
        "match pacman greedy greedy --seeds seeds",
        &[],
        &["seeds, line 2", "6.58E+18"],
    );
    folder.write("seeds", "\n");
    folder.assert_refuses("match pacman greedy greedy --seeds seeds", &[], &["no seeds"]);
}

#[test]
fn repeats_tell_a_hard_seed_from_bad_luck() {
    let folder = Folder::new();
    folder.write("seeds", "1 2");
    let verdicts = |bots: &[&str], out: &str| {
        let result = folder.json(
            &format!("match tron --seeds seeds --repeat 4 --turn-ms 60000 --out {out}"),
            bots,
        );
        assert_eq!([&result["games"], &result["seeds"]], [16, 2]);
        assert_eq!(folder.json(&format!("report {out}"), &[])["by_seed"], result["by_seed"]);
        column(result["by_seed"].as_array().unwrap(), "verdict")
    };
    assert_eq!(verdicts(&[&mock("say=UP"), "greedy"], "lost"), json!(["hard", "hard"]));
    assert_eq!(verdicts(&["greedy", "greedy"], "even"), json!(["luck", "luck"]));
    folder.assert_refuses(
        "match tron greedy greedy --seeds seeds --turn-ms 60000 --out even",
        &[],
        &["--repeat"],
    );
}

#[test]
fn a_built_in_bot_makes_other_choices_in_a_repeat() {
    let folder = Folder::new();
    folder.run("match pacman greedy --games 4 --repeat 2 --seed 1 --out games", &[QUICK]);
    let games = folder.games(&["games"]);
    assert_eq!(column(&games[..2], "seed"), column(&games[2..], "seed"));
    assert_ne!(column(&games[..2], "scores"), column(&games[2..], "scores"));
}

#[test]
fn the_records_are_those_of_the_losses_and_never_replace_others() {
    let folder = Folder::new();
    let words = "match pacman greedy greedy --games 4 --seed 1 --records kept";
    let result = folder.json(words, &[]);
    assert_eq!(totals(&result), [2, 0, 2]);
    for loss in result["worst_losses"].as_array().unwrap() {
        assert!(folder
            .read(loss["record"].as_str().unwrap())
            .contains(&format!("seed {}", loss["seed"])));
    }
    folder.run(words, &[]);
    assert_eq!(folder.path("kept").read_dir().unwrap().count(), 4);
}

#[test]
fn wrong_calls_name_their_cause() {
    for (words, cause) in [
        ("pacman greedy", "two bots"),
        ("pacman greedy greedy greedy", "--gauntlet"),
        ("pacman greedy greedy greedy --gauntlet", "twice"),
        ("pacman greedy greedy --games 0", "--games"),
        ("pacman greedy greedy --jobs 0", "--jobs"),
        ("pacman greedy greedy --shard 0/2", "from 1 to N"),
        ("pacman greedy greedy --shard 3/2", "from 1 to N"),
        ("pacman greedy greedy --sprt 5,0", "below"),
        ("pacman greedy greedy --sprt 0,5 --shard 1/2", "report"),
        ("pacman greedy greedy --seed 1 --seeds file", "--seeds"),
        ("pacman greedy greedy --out .", "cannot write"),
        ("pacman greedy search:nonsense=1", "nonsense"),
        ("tron greedy greedy --league 1", "no leagues"),
    ] {
        Folder::new().assert_refuses(&format!("match {words}"), &[], &[cause]);
    }
}
