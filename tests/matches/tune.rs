//! `pacarena tune`.

use crate::support::{mock, test_path};
use crate::Folder;
use serde_json::Value;

/// Two parameters of Pac-Man's search, whatever they are called today.
fn two_parameters(folder: &Folder) -> String {
    let list = folder.run("tune pacman --list", &[]);
    Vec::from_iter(list.lines().skip(1).take(2).map(|row| row.split(' ').next().unwrap())).join(",")
}

fn state(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

#[test]
fn the_list_says_what_each_parameter_means_and_where_it_counts() {
    let folder = Folder::new();
    for (game, leagues) in
        [("pacman", &["1", "2", "3", "4", "1,2", "3,4", "2,3,4"][..]), ("tron", &["all"])]
    {
        for row in folder.run(&format!("tune {game} --list"), &[]).lines().skip(1) {
            let words = Vec::from_iter(row.split_whitespace());
            assert!(leagues.contains(&words[5]) && words.len() > 8, "{row}");
        }
    }
    let listed = |league: u8| {
        folder.run(&format!("tune pacman --list --league {league}"), &[]).contains("route_cells")
    };
    assert_eq!([listed(1), listed(4)], [false, true]);
}

#[test]
fn a_whole_parameter_is_rounded() {
    let list = Folder::new().run("tune pacman search:route_cells=15.99 --list", &[]);
    let row = list.lines().find(|row| row.starts_with("route_cells ")).unwrap();
    assert_eq!(Vec::from_iter(row.split_whitespace())[3..5], ["16", "whole"]);
}

#[test]
fn match_and_bundle_accept_what_is_printed() {
    let folder = Folder::new();
    let words = format!(
        "tune pacman --work 1 --games 2 --test-games 0 --parameters {}",
        two_parameters(&folder)
    );
    let printed = folder.run(&words, &[]);
    assert!(
        printed.starts_with("search:") && printed.matches('=').count() == 2,
        "no budget in {printed}"
    );
    folder.run("match pacman --games 2 --turn-ms 60000", &[printed.trim(), &mock("wait=1")]);
    folder.run("bundle pacman --no-check -o tuned.rs --strategy", &[printed.trim()]);
    assert!(folder.read("tuned.rs").contains(printed.trim()));
}

#[test]
fn tron_is_tuned_at_a_table_of_three() {
    let folder = Folder::new();
    let printed =
        folder.run("tune tron --work 1 --games 3 --players 3 --parameters * --state state", &[]);
    assert_eq!(state(&folder, "state")["trials"], 1);
    folder.run(
        "match tron --games 2 --turn-ms 60000",
        &[&format!("{},work=1", printed.trim()), &mock("say=UP")],
    );
}

#[test]
fn neither_workers_nor_a_pause_change_a_run() {
    let folder = Folder::new();
    let words = format!(
        "tune pacman --work 1 --batch 1 --test-games 0 --seed 1 --parameters {}",
        two_parameters(&folder)
    );
    let whole = folder.run(&format!("{words} --games 12 --jobs 3 --state whole"), &[]);

    let mut run = folder
        .command(&format!("{words} --games 12 --jobs 1 --state paused"), &[])
        .spawn()
        .unwrap();
    let has_begun = || folder.path("paused").exists() && state(&folder, "paused")["trials"] != 0;
    crate::support::eventually("a batch ends", has_begun);
    run.kill().and_then(|()| run.wait()).unwrap();
    assert_eq!(
        folder.run("tune pacman --work 1 --batch 1 --games 12 --test-games 0 --state paused", &[]),
        whole
    );
    assert_eq!(state(&folder, "paused"), state(&folder, "whole"));
    assert_eq!(state(&folder, "whole")["trials"], 6);
}

#[test]
fn a_rival_that_loses_every_game_teaches_nothing() {
    let folder = Folder::new();
    let words =
        format!("tune pacman --work 1 --turn-ms 60000 --parameters {}", two_parameters(&folder));
    let rival = mock("wait=1");
    let output = folder.command(&format!("{words} --games 8 --rival"), &[&rival]).output().unwrap();
    let table = String::from_utf8(output.stderr).unwrap();
    for row in table.lines().skip(1).take(2).map(|row| Vec::from_iter(row.split_whitespace())) {
        assert_eq!(row[3], row[4], "{table}");
    }
    assert!(table.contains("put out in 8"), "{table}");
    assert!(
        table.contains("on fresh seeds: 100.0% against 100.0%")
            && table.contains("no clear difference"),
        "{table}"
    );
}

#[test]
fn a_run_can_learn_from_margins() {
    let folder = Folder::new();
    let run = |flags: &str| {
        let words = "tune pacman --work 1 --games 8 --test-games 0 --seed 1 --rate 5";
        folder.run(&format!("{words} --parameters life,discount{flags}"), &[])
    };
    assert_ne!(run(" --margin 12"), run(""));
}

#[test]
fn a_state_of_version_1_resumes_and_only_as_the_same_run() {
    let folder = Folder::new();
    let name = two_parameters(&folder).split(',').next().unwrap().to_owned();
    let stored = std::fs::read_to_string(test_path("fixtures/results/tune_v1.json"))
        .unwrap()
        .replace("life", &name);
    let stored = format!("\u{feff}{}", stored.replace('\n', "\r\n"));
    folder.write("old.json", &stored);
    for (flags, cause) in [
        ("--work 2", "search:work=1"),
        ("--work 1 --league 3", "league 4, not 3"),
        ("--work 1 --seed 8", "seed 7, not 8"),
        ("--work 1 --rival greedy", "rivals"),
        ("--work 1 --margin 12", "margin null, not 12"),
        ("--work 1 --parameters *", "it tunes"),
    ] {
        folder.assert_refuses(
            &format!("tune pacman --state old.json {flags}"),
            &[],
            &["old.json", cause],
        );
        assert_eq!(folder.read("old.json"), stored);
    }
    folder.run("tune pacman --work 1 --games 34 --test-games 0 --state old.json", &[]);
    assert_eq!(state(&folder, "old.json")["trials"], 17);
}

#[test]
fn wrong_calls_name_their_cause() {
    let folder = Folder::new();
    folder.write("notes", "my notes");
    for (words, cause) in [
        ("pacman greedy", "no parameters"),
        ("pacman ./bot", "cannot tune"),
        ("pacman --parameters nonsense", "no parameter `nonsense`"),
        ("pacman --players 3", "2 players"),
        ("pacman --ms 0", "ms takes"),
        ("pacman --rate NaN", "above 0"),
        ("pacman --margin 0", "above 0"),
        ("tron --margin 12", "for Pac-Man"),
        ("pacman --state notes", "notes is not a state"),
        ("pacman --parameters * --state missing/state", "cannot write"),
        ("pacman --parameters * --rival ./missing", "cannot start"),
    ] {
        folder.assert_refuses(&format!("tune {words}"), &[], &[cause]);
    }
    assert_eq!(folder.read("notes"), "my notes");
}
