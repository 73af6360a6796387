//! No verdict on a false footing: bots that never answer, faults, and bots that change.

use crate::support::{mock, refuses};
use crate::{column, Folder};
use serde_json::json;

#[test]
fn a_bot_that_never_answers_ends_any_run_with_an_error() {
    for (script, cause) in
        [("exit=127", "exit status 127"), ("say=usage hang", "illegal"), ("hang", "--start-ms")]
    {
        let folder = Folder::new();
        let limits = if script == "hang" { "--turn-ms 1 --start-ms 0" } else { "--turn-ms 60000" };
        for words in [
            "match tron greedy --sprt 0,10",
            "match tron greedy --seed 1 --games 2",
            "tune tron --work 1 --parameters * --rival",
        ] {
            let message = refuses(folder.command(words, &[&mock(script)]).args(limits.split(' ')));
            assert!(message.contains("never answers") && message.contains(cause), "{message}");
        }
    }
    for words in ["match tron greedy --out games", "ladder tron greedy --out games"] {
        let folder = Folder::new();
        folder.assert_refuses(words, &[&mock("exit=1")], &["never answers"]);
        assert_eq!(folder.read("games"), "");
    }
}

#[test]
fn a_verdict_that_rests_on_faults_says_so() {
    let (folder, quitter) = (Folder::new(), mock("wait=1 exit=1"));
    let played =
        folder.run("match pacman greedy --sprt -500,500 --turn-ms 60000 --out games", &[&quitter]);
    for text in [played, folder.run("report games --sprt -500,500", &[])] {
        assert!(
            text.lines()
                .any(|line| line.contains("H1 accepted") && line.ends_with("rests on faults")),
            "{text}"
        );
        assert!(
            text.contains(
                "\nThis verdict rests on faults: a bot was disqualified in 20 of 20 games\n"
            ),
            "{text}"
        );
    }
    assert_eq!(folder.json("report games", &[])["rests_on_faults"], true);
    assert_eq!(folder.json("match tron greedy greedy --games 2", &[])["rests_on_faults"], false);
}

#[test]
fn a_gauntlet_plays_every_rival_equally_often() {
    for (flags, each) in [("--games 2", 2), ("--games 5", 4), ("--games 7 --sprt 0,5", 2)] {
        let result = Folder::new()
            .json(&format!("match tron greedy greedy greedy:seed=1 --gauntlet {flags}"), &[]);
        assert_eq!(
            column(result["by_rival"].as_array().unwrap(), "games"),
            json!([each, each]),
            "{flags}"
        );
    }
}

#[test]
fn a_built_in_bot_is_judged_at_the_match_s_own_table() {
    let (folder, words) =
        (Folder::new(), "match tron greedy greedy greedy greedy --games 4 --out games");
    folder.run(words, &[]);
    let fingerprint = folder.games(&["games"])[0]["fingerprints"][0].as_str().unwrap().to_owned();
    let (of_duel, _) = fingerprint.split_once(",play0x4=").unwrap();
    folder.write(
        "games",
        folder.read("games").replace(&fingerprint, &format!("{of_duel},play0x4=00000000")),
    );
    folder.assert_refuses(words, &[], &["has changed"]);
}

#[test]
fn a_change_that_no_file_shows_is_seen_in_the_play() {
    let (folder, bot) = (Folder::new(), mock("replay=orders"));
    let words = "match pacman greedy --games 2 --turn-ms 60000 --out games";
    folder.write("orders", "SPEED 0\n");
    folder.run(words, &[&bot]);
    folder.write("orders", "SPEED 1\n");
    folder.assert_refuses(words, &[&bot], &["has changed", "another --out"]);
}

#[test]
fn two_versions_of_a_rival_are_two_rows() {
    let (folder, rival) = (Folder::new(), mock("wait=1 exit=0 rival.py"));
    for version in ["first", "second"] {
        folder.write("rival.py", version);
        folder.run(
            &format!("match pacman greedy --games 2 --seed 1 --turn-ms 60000 --out {version}"),
            &[&rival],
        );
    }
    let report = folder.json("report first second first", &[]);
    let names = json!([format!("{rival} (version 1)"), format!("{rival} (version 2)")]);
    assert_eq!(
        (column(report["by_rival"].as_array().unwrap(), "name"), &report["games"]),
        (names, &json!(4))
    );
}

#[test]
fn tuning_does_not_resume_against_a_rival_that_has_changed() {
    let (folder, rival) = (Folder::new(), mock("wait rival.py"));
    let words = "tune pacman --work 1 --parameters life --games 4 --test-games 0 --turn-ms 60000 --state state --rival";
    folder.write("rival.py", "first");
    folder.run(words, &[&rival]);
    folder.write("rival.py", "second");
    folder.assert_refuses(words, &[&rival], &["has changed", "another --state"]);
}

#[test]
fn an_edit_to_the_sources_is_not_passed_over_in_silence() {
    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("src/bin")).unwrap();
    ["Cargo.toml", "src/lib.rs", "src/bin/pacbot.rs"]
        .iter()
        .for_each(|name| folder.write(name, ""));
    for words in [
        "play tron greedy greedy",
        "referee tron greedy greedy",
        "match tron greedy greedy --games 2",
        "ladder tron greedy greedy:seed=1 --games 2 --out games",
        "tune tron --work 1 --parameters * --games 2",
    ] {
        let warns =
            |folder: &Folder| folder.told(words, &[]).1.contains("since this pacarena was built");
        assert_eq!((warns(&folder), warns(&Folder::new())), (true, false), "{words}");
    }
}

#[cfg(unix)]
mod scripts {
    use super::*;

    #[test]
    fn a_script_that_is_edited_during_a_run_ends_it() {
        for words in [
            "match tron greedy",
            "ladder tron greedy --out games",
            "tune tron --work 1 --parameters * --rival",
        ] {
            let folder = Folder::new();
            folder.write("bot.sh", ". ./part.sh\n");
            let edit = "echo >> starts; [ $(wc -l < starts) -lt 6 ] || echo >> part.sh";
            folder.write("part.sh", format!("{edit}\necho UP\n"));
            let message = refuses(folder.command(words, &["sh bot.sh"]).args([
                "--jobs",
                "1",
                "--turn-ms",
                "60000",
            ]));
            assert!(
                message.contains("has changed during the run") && message.contains("part.sh"),
                "{message}"
            );
        }
    }

    #[test]
    fn so_does_a_link_that_is_turned_to_another_version() {
        let folder = Folder::new();
        folder.write("old.sh", "ln -sf new.sh bot.sh\necho UP\n");
        folder.write("new.sh", "echo DOWN\n");
        std::os::unix::fs::symlink("old.sh", folder.path("bot.sh")).unwrap();
        let words = "match tron greedy --jobs 1 --turn-ms 60000";
        folder.assert_refuses(words, &["sh bot.sh"], &["has changed during the run", "bot.sh"]);
    }

    #[test]
    fn a_bot_that_does_not_repeat_resumes_and_its_blind_spot_is_named() {
        let folder = Folder::new();
        folder.write("bot.sh", "echo \"SPEED 0 $$\"\n");
        let words = "match pacman greedy --games 2 --turn-ms 60000 --out games";
        for _ in 0..2 {
            let (_, notes) = folder.told(words, &["nice sh bot.sh"]);
            assert!(notes.contains("a change outside bot.sh cannot be seen"), "{notes}");
        }
    }
}
