//! The results file of a match that is stopped and run again.

use crate::support::{mock, test_path};
use crate::Folder;

const MATCH: &str = "match pacman greedy greedy --games 6 --jobs 1 --out games";

#[test]
fn a_file_cut_anywhere_resumes_to_the_same_games() {
    let folder = Folder::new();
    folder.run(&format!("{MATCH} --seed 5"), &[]);
    let (whole, games) = (folder.read("games"), folder.games(&["games"]));
    let end = whole.match_indices('\n').nth(2).unwrap().0;
    for cut in [0, 4, 60, end - 1, end, end + 1, end + 2, end + 300, whole.len() - 1, whole.len()] {
        folder.write("games", &whole[..cut]);
        assert_eq!(folder.json(&format!("{MATCH} --seed 5"), &[])["games"], 6);
        assert_eq!(folder.games(&["games"]), games, "cut at {cut}");
        assert!(folder.read("games").starts_with(&whole[..whole[..cut].rfind('\n').unwrap_or(0)]));
    }
}

#[test]
fn a_match_without_a_seed_fills_the_gaps_in_its_own_series() {
    let folder = Folder::new();
    folder.run(MATCH, &[]);
    let (whole, games) = (folder.read("games"), folder.games(&["games"]));
    let lines = Vec::from_iter(whole.lines());
    folder
        .write("games", format!("\u{feff}{}\r\n\r\n {} \r\n{}\r\n", lines[4], lines[1], lines[4]));
    assert!(folder.run(MATCH, &[]).contains("2 resumed"));
    let report = folder.json("report games", &[]);
    assert_eq!([&report["games"], &report["repeats"]], [6, 1]);
    assert!(games.iter().all(|game| folder.read("games").contains(&game["seed"].to_string())));
}

#[test]
fn a_file_that_powershell_saved_resumes() {
    let folder = Folder::new();
    folder.run(MATCH, &[]);
    let (whole, games) = (folder.read("games"), folder.games(&["games"]));
    let saved = format!("\u{feff}{}", whole[..whole.len() / 2].replace('\n', "\r\n"));
    folder.write("games", Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes)));
    assert!(folder.json("report games", &[])["games"].as_u64() >= Some(2));
    folder.run(MATCH, &[]);
    assert_eq!(folder.games(&["games"]), games);
}

#[test]
fn another_match_is_refused_by_name_and_left_as_it_is() {
    let folder = Folder::new();
    folder.run("match pacman greedy greedy --games 4 --seed 5 --out old.jsonl", &[]);
    let stored = folder.read("old.jsonl") + "{\"vers";
    folder.write("old.jsonl", &stored);
    folder.write("seeds", "1");
    for (words, cause) in [
        ("pacman greedy greedy --seed 6", "--seed is 5"),
        ("pacman greedy greedy --seeds seeds", "--seed is 5"),
        ("pacman greedy greedy --league 3", "league is 4"),
        ("pacman greedy greedy --turn-ms 9", "--turn-ms"),
        ("pacman greedy greedy --shard 1/2", "not in this --shard"),
        ("pacman greedy greedy:seed=1", "`greedy`, `greedy`"),
        ("pacman greedy greedy greedy:seed=1 --gauntlet", "rivals"),
        ("tron greedy greedy", "pacman"),
    ] {
        folder.assert_refuses(
            &format!("match {words} --out old.jsonl"),
            &[],
            &["old.jsonl", cause],
        );
        assert_eq!(folder.read("old.jsonl"), stored);
    }
}

#[test]
fn a_file_that_is_not_results_is_left_as_it_is() {
    let folder = Folder::new();
    for text in
        ["my notes", "my notes\n", "{\"seed\": 1}", "{\n  \"version\": 1\n}\n", "{\"version\":2}\n"]
    {
        folder.write("games", text);
        folder.assert_refuses(MATCH, &[], &["games, line 1"]);
        assert_eq!(folder.read("games"), text);
    }
}

#[test]
fn games_that_lost_their_line_breaks_are_not_dropped_as_half_written() {
    let folder = Folder::new();
    folder.run(MATCH, &[]);
    let joined = folder.read("games").replace('\n', "\r");
    folder.write("games", &joined);
    folder.assert_refuses(MATCH, &[], &["games, line 1", "trailing characters"]);
    assert_eq!(folder.read("games"), joined);
}

#[test]
fn a_note_at_the_end_is_not_dropped_as_half_written() {
    let folder = Folder::new();
    folder.run(MATCH, &[]);
    let noted = folder.read("games") + "try more games";
    folder.write("games", &noted);
    folder.assert_refuses(MATCH, &[], &["games, line "]);
    assert_eq!(folder.read("games"), noted);
}

#[test]
fn a_bot_that_was_edited_is_another_bot() {
    let (folder, bot) = (Folder::new(), mock("wait=1 exit=0 bot.py"));
    let words = "match pacman greedy --games 2 --turn-ms 60000 --out games";
    folder.write("bot.py", "first");
    folder.run(words, &[&bot]);
    folder.run(words, &[&bot]);
    folder.write("bot.py", "second");
    folder.assert_refuses(words, &[&bot], &["has changed"]);
}

#[cfg(unix)]
#[test]
fn a_bot_that_was_installed_again_is_another_bot() {
    use crate::support::{refuses, succeeds};

    let (folder, bin) = (Folder::new(), Folder::new());
    let match_against = |program: &str| {
        let _ = std::fs::remove_file(bin.path("installed"));
        std::os::unix::fs::symlink(program, bin.path("installed")).unwrap();
        let words = "match pacman greedy --games 2 --turn-ms 60000 --out games";
        let mut command = folder.command(words, &["installed wait=1"]);
        command.env("PATH", bin.path(""));
        command
    };
    let quitter = mock("");
    let quitter = quitter.trim().trim_matches('\'');
    succeeds(&mut match_against(quitter));
    succeeds(&mut match_against(quitter));
    assert!(refuses(&mut match_against(env!("CARGO_BIN_EXE_pacbot"))).contains("has changed"));
}

#[test]
fn two_matches_cannot_write_one_file() {
    let folder = Folder::new();
    let held = std::fs::File::create(folder.path("games")).unwrap();
    held.lock().unwrap();
    folder.assert_refuses(MATCH, &[], &["being written"]);
}

#[test]
fn a_file_of_version_1_resumes() {
    let folder = Folder::new();
    std::fs::copy(test_path("fixtures/results/resumable_v1.jsonl"), folder.path("games")).unwrap();
    let text = folder.run(MATCH, &[]);
    assert!(text.contains("6 games") && text.contains("2 resumed"), "{text}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_or_a_kill_loses_only_the_games_in_flight() {
    use crate::support::Witness;
    use std::process::Stdio;

    for (signal, status) in [(libc::SIGINT, Some(130)), (libc::SIGKILL, None)] {
        let (folder, witness) = (Folder::new(), Witness::new());
        // The second rival waits for its orders, which are at first a pipe that nobody writes.
        let bots = ["greedy", "greedy", &witness.bot("wait=1 hold=FILE replay=orders")];
        crate::support::succeeds(std::process::Command::new("mkfifo").arg(folder.path("orders")));
        let words = "match pacman --gauntlet --games 4 --jobs 1 --turn-ms 60000 --out games";
        let arena = folder.command(words, &bots).stdout(Stdio::piped()).spawn().unwrap();
        let has_two_games = || {
            std::fs::read_to_string(folder.path("games")).is_ok_and(|it| it.lines().count() == 2)
        };
        let is_held = || std::fs::File::open(witness.path()).unwrap().try_lock().is_err();
        crate::support::eventually("the third game waits", || has_two_games() && is_held());
        // SAFETY: the id is that of our own child, which has not been waited for.
        assert_eq!(unsafe { libc::kill(arena.id() as libc::pid_t, signal) }, 0);
        let output = arena.wait_with_output().unwrap();
        assert_eq!(output.status.code(), status);
        assert_eq!(String::from_utf8(output.stdout).unwrap().contains("2 games"), status.is_some());
        assert_eq!(folder.games(&["games"]).len(), 2, "a broken-off game is not a crash");
        if status.is_some() || cfg!(target_os = "linux") {
            witness.await_end();
        }

        std::fs::remove_file(folder.path("orders")).unwrap();
        folder.write("orders", "");
        assert!(folder.run(words, &bots).contains("2 resumed"));
        assert_eq!(folder.games(&["games"]).len(), 4);
    }
}
