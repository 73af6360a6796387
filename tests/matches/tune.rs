//! `pacarena tune`.

use crate::support::{mock, quoted, test_path};
use crate::Folder;
use serde_json::Value;
use std::process::Stdio;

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
    let printed = folder
        .run("tune tron --work 1 --seed 1 --games 3 --players 3 --parameters * --state state", &[]);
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
    assert_eq!(folder.run("tune --state paused", &[]), whole);
    assert_eq!(state(&folder, "paused"), state(&folder, "whole"));
    assert_eq!(state(&folder, "whole")["trials"], 6);
}

#[test]
fn a_rival_that_is_disqualified_is_named_and_no_value_is_given() {
    let (folder, rival) = (Folder::new(), mock("wait=1"));
    let words =
        "tune pacman --work 1 --turn-ms 60000 --parameters life --games 8 --html page --rival";
    folder.assert_refuses(words, &[&rival], &["in 8 of 8 games", "the rival `", "crash in turn 2"]);
    assert!(folder.read("page").contains("no values are given"));
}

#[test]
fn the_page_has_the_line_to_ship_and_the_rival() {
    let folder = Folder::new();
    let words =
        "tune tron --work 1 --parameters hope --seed 1 --games 4 --rival greedy --html page";
    let (line, page) = (folder.run(words, &[]), folder.read("page"));
    assert!(page.contains(&format!("ship: {}", line.trim())) && page.contains("against `greedy`"));
    assert!(!page.contains("cut short"));
}

#[cfg(unix)]
#[test]
fn a_run_that_a_signal_ends_says_that_it_was_cut_short() {
    let folder = Folder::new();
    let words =
        "tune tron --work 1 --parameters hope --games 1000000 --state state --html page --json";
    let run =
        folder.command(words, &[]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    crate::support::eventually("it starts", || folder.path("state").exists());
    crate::support::succeeds(std::process::Command::new("kill").arg(run.id().to_string()));
    let output = run.wait_with_output().unwrap();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &result["cut_short"]), (Some(130), &true.into()));
    assert!(folder.read("page").contains("cut short"));
}

#[test]
fn a_program_that_describes_itself_is_tuned_as_the_built_in_bot_is() {
    let (folder, program) = (Folder::new(), quoted(env!("CARGO_BIN_EXE_tronbot")));
    let words = "tune tron --work 5 --games 8 --test-games 0 --rate 9 --seed 1 --turn-ms 60000 --parameters";
    let tuned = |bot: &str| folder.run(words, &["blend,margin", bot]);
    let values = tuned("search:seed=1").replace("search:", "");
    let line = tuned(&format!("{program} --seed 1"));
    assert!(line.ends_with(&format!("--seed 1 --work 5 --set {values}")), "{line} for {values}");
    folder.run("match tron greedy --games 2 --turn-ms 60000", &[line.trim()]);
    assert_eq!(folder.run("tune tron --list", &[&program]), folder.run("tune tron --list", &[]));
    folder.assert_refuses(words, &["blned", &program], &["the nearest are blend,"]);
}

#[test]
fn a_state_of_the_last_release_has_all_its_terms() {
    let folder = Folder::new();
    folder.write("old.json", include_str!("../fixtures/cba7741/tune-pacman.json"));
    let before = state(&folder, "old.json");
    folder.run("tune --state old.json --games 12 --test-games 0", &[]);
    let mut after = state(&folder, "old.json");
    assert_eq!((&after["terms"], &after["trials"]), (&before["terms"], &3.into()));

    // Only an earlier release's run goes on with a built-in bot that has changed.
    folder.write(
        "old.json",
        before.to_string().replace(before["fingerprints"][0].as_str().unwrap(), "0"),
    );
    assert!(folder.told("tune --state old.json --games 8", &[]).1.contains("this release's"));
    after["fingerprints"][0] = "0".into();
    folder.write("new.json", after.to_string());
    folder.assert_refuses("tune --state new.json", &[], &["has changed since"]);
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
        ("--work 2", "--work 1, not --work 2"),
        ("--work 1 --league 3", "--league 4, not --league 3"),
        ("--work 1 --seed 8", "--seed 7, not --seed 8"),
        ("--work 1 --rival greedy", "no --rival, not --rival greedy"),
        ("--work 1 --margin 12", "no --margin, not --margin 12"),
        ("--work 1 --parameters *", "not --parameters"),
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
    folder.write("empty", "");
    for (words, cause) in [
        ("pacman greedy", "no parameters"),
        ("pacman ./bot", "cannot be started"),
        ("pacman --params life", "unexpected argument"),
        ("pacman --work 1000000000000", "100000000"),
        ("pacman --state empty", "damaged"),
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
