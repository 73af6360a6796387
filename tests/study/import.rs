use crate::support::{refuses, test_path};
use crate::{lines_after, Folder, HOSTILE};
use serde_json::{json, Value};

const SEED: &str = "-4436915910920504000";

/// The lines of a record that a download can give back.
fn bare(record: &str) -> String {
    let kept =
        record.lines().filter(|line| !line.starts_with("bot") && !matches!(&line[1..2], "@" | "?"));
    kept.map(|line| format!("{line}\n")).collect()
}

/// The site keeps line breaks and the API cuts them. Both add frames in which nobody answers.
fn frames(record: &str, is_api: bool) -> Value {
    let (agent, end) = if is_api { ("agent", "") } else { ("agentId", "\n") };
    let mut frames = vec![if is_api { json!({"frame": 0}) } else { json!({agent: -1}) }];
    for (index, line) in record.lines().filter(|line| matches!(&line[1..2], "<" | "!")).enumerate()
    {
        let stdout = line[1..].strip_prefix('<').map(|answer| format!("{answer}{end}"));
        frames.push(match stdout.filter(|stdout| !stdout.is_empty()) {
            Some(stdout) => json!({agent: index % 2, "stdout": stdout, "view": "..."}),
            None => json!({agent: index % 2}),
        });
        frames.extend((index % 4 == 3).then(|| json!({agent: 0})));
    }
    frames.push(json!({agent: 0}));
    frames.into()
}

fn shapes(record: &str) -> [Value; 8] {
    let scores = Vec::from_iter(
        lines_after(record, "scores ")[0].split(' ').map(|score| score.parse::<f64>().unwrap()),
    );
    let league: u8 = lines_after(record, "league ")[0].parse().unwrap();
    let (site, api, title) =
        (frames(record, false), frames(record, true), format!("Spring 2020 - Level {league}"));
    let game = json!({"refereeInput": format!("seed={SEED}\n"), "scores": scores, "ranks": [0, 1], "frames": site});
    [
        game.clone(),
        json!({"success": game}),
        json!({"success": {"gameResult": game, "questionTitle": title}}),
        json!({"status": "done", "success": true, "log": {"game_options": format!("seed={SEED}"), "scores": scores, "frames": api}}),
        json!({"gameResult": game, "questionTitle": title}),
        json!({"seed": SEED, "league": league, "scores": scores, "frames": site}),
        json!({"seed": SEED, "league": league, "gameResult": {"scores": scores, "frames": site}}),
        json!({"game_options": format!("seed={SEED}"), "scores": scores, "ranking": [1, 0], "frames": api}),
    ]
}

fn greedy_game(folder: &Folder, league: u8) -> String {
    bare(&folder.play(&format!("pacman --league {league} --seed {SEED}"), &["greedy", "greedy"]))
}

fn import(folder: &Folder, download: &Value, flags: &str) -> String {
    folder.write("download.json", download.to_string());
    folder.run(&format!("import download.json {flags}"))
}

#[test]
fn every_shape_comes_back_line_for_line() {
    let folder = Folder::new();
    for league in 1..=4 {
        let record = greedy_game(&folder, league);
        for download in shapes(&record) {
            let names_league = download.get("league").or(download.get("questionTitle")).is_some();
            let flags = if names_league { String::new() } else { format!("--league {league}") };
            assert_eq!(import(&folder, &download, &flags), record);
        }
    }
}

#[test]
fn empty_answers_timeouts_and_illegal_answers_are_told_apart() {
    let folder = Folder::new();
    let answers =
        ["SPEED 0 go | speed 1 ", "", "MOVE 0 1 1", "", "", "MOVE 0 1 1|MOVE 1 9 9", "MOVE 1 9 9"];
    for endings in [
        ["wait", "exit=0"],
        ["exit=0", "wait"],
        ["exit=0", "exit=0"],
        ["wait", "read say=JUMP wait"],
    ] {
        let bots = endings.map(|ending| folder.scripted("answers", &answers, ending));
        let record = bare(&folder.play(&format!("pacman --seed {SEED}"), &[&bots[0], &bots[1]]));
        for download in shapes(&record) {
            assert_eq!(import(&folder, &download, ""), record, "{endings:?}");
        }
    }
}

#[test]
fn a_second_step_with_two_silent_frames_is_no_turn() {
    let folder = Folder::new();
    // Only the second turn has a second step. The scores are the same with one more idle turn.
    let bot = folder.scripted("answers", &["SPEED 0", "MOVE 0 1 1", "", "WAIT 0"], "exit=0");
    let record = bare(&folder.play(&format!("pacman --seed {SEED}"), &[&bot, &bot]));
    let [.., mut download] = shapes(&record);
    let answers =
        ["SPEED 0", "MOVE 0 1 1"].map(Some).into_iter().chain([None, None, Some("WAIT 0"), None]);
    let frames =
        answers.flat_map(|stdout| [0, 1].map(|agent| json!({"agent": agent, "stdout": stdout})));
    download["frames"] = frames.collect();
    assert_eq!(import(&folder, &download, ""), record);
}

#[test]
fn a_guess_between_leagues_is_told() {
    let folder = Folder::new();
    let record = bare(&folder.play("pacman --league 3 --seed 7", &["greedy", "greedy"]));
    let [mut untitled, ..] = shapes(&record);
    untitled["refereeInput"] = json!("seed=7");
    folder.write("download.json", untitled.to_string());
    let note = |flags: &str| {
        folder.pacarena(&format!("import download.json {flags}")).output().unwrap().stderr
    };
    assert!(String::from_utf8(note(""))
        .unwrap()
        .contains("4 was taken; --league 3 gives the same scores"));
    assert_eq!(note("--league 4"), b"");
}

#[test]
fn minus_one_stands_only_for_a_player_that_was_put_out() {
    let folder = Folder::new();
    let quitter = folder.scripted("answers", &["SPEED 0", "MOVE 0 1 1"], "exit=0");
    let record = bare(&folder.play(&format!("pacman --seed {SEED}"), &["greedy", &quitter]));
    let [mut download, ..] = shapes(&record);
    download["scores"][1] = json!(-1.0);
    assert_eq!(import(&folder, &download, ""), record);
    let [mut download, ..] = shapes(&greedy_game(&folder, 4));
    download["scores"][1] = json!(-1.0);
    folder.write("download.json", download.to_string());
    assert!(refuses(&mut folder.pacarena("import download.json")).contains("no league reproduces"));
}

#[test]
fn the_league_is_the_flags_then_the_files_then_the_highest_that_fits() {
    let folder = Folder::new();
    let [untitled, ..] = shapes(&greedy_game(&folder, 1));
    assert!(import(&folder, &untitled, "").starts_with("league 1\n"));
    let [untitled, _, _, _, mut titled, ..] = shapes(&greedy_game(&folder, 3));
    assert!(import(&folder, &untitled, "").starts_with("league 4\n"));
    assert!(import(&folder, &titled, "").starts_with("league 3\n"));
    assert!(import(&folder, &titled, "--league 4").starts_with("league 4\n"));
    titled["questionTitle"] = json!("Spring 2020 - Level 6");
    assert!(import(&folder, &titled, "").starts_with("league 4\n"));
    assert!(refuses(&mut folder.pacarena("import download.json --league 1"))
        .contains("but league 4 does"));
}

#[test]
fn names_and_stderr_come_along_and_cannot_forge_a_line() {
    let folder = Folder::new();
    let [.., mut download] = shapes(&greedy_game(&folder, 1));
    download["agents"] =
        json!([{"index": 1, "name": format!("{HOSTILE}\nscores 9 9")}, {"index": 0, "name": "me"}]);
    download["frames"][1]["stderr"] = json!("one\nscores 9 9\n");
    assert!(!import(&folder, &download, "-o imported.txt").contains('\u{1b}'));
    let record = folder.read("imported.txt");
    assert_eq!(
        (lines_after(&record, "bot 0 "), lines_after(&record, "0#")),
        (vec!["me"], vec!["one", "scores 9 9"])
    );
    assert_eq!(
        folder.run("inputs imported.txt --player 1"),
        folder.run("inputs game.txt --player 1")
    );
}

#[test]
fn a_download_saved_on_windows_reads_the_same() {
    let folder = Folder::new();
    let clean = std::fs::read_to_string(test_path("fixtures/download.json")).unwrap();
    folder.write("clean.json", &clean);
    folder.write("windows.json", format!("\u{feff}{}", clean.replace('\n', "\r\n")));
    assert_eq!(folder.run("import windows.json"), folder.run("import clean.json"));
    assert_eq!(lines_after(&folder.run("import clean.json"), "1!"), ["timeout"]);
}

#[test]
fn a_bad_download_is_named_and_damages_nothing() {
    let folder = Folder::new();
    let record = greedy_game(&folder, 4);
    let [good, ..] = shapes(&record);
    let with = |key: &str, value: Value| {
        let mut changed = good.clone();
        changed[key] = value;
        changed.to_string()
    };
    let tron = json!([{"agentId": 0, "stdout": "LEFT\n"}, {"agentId": 1, "stdout": "UP\n"}]);
    let kept = record.clone();
    folder.write("kept.txt", &kept);
    for (download, cause) in [
        (good.to_string()[..500].to_owned(), "cut short"),
        (with("frames", good["frames"].as_array().unwrap()[..9].into()), "cut short"),
        (with("frames", tron), "not a Pac-Man game"),
        (good.to_string().replacen("MOVE", "JUMP", 1), "illegal answer in turn 1: `JUMP"),
        (with("scores", json!([1, 2, 3])), "it has 3 players"),
        (with("scores", json!([1, 2])), "no league reproduces the scores 1 and 2"),
        (with("scores", Value::Null), "no `scores`"),
        (with("refereeInput", json!("map=1")), "no seed"),
        (with("refereeInput", json!("seed=1e99\u{1b}")), r"`1e99\u{1b}` is not a whole number"),
        (with("frames", json!([])), "no frame"),
        (with("frames", vec![json!({}); 6001].into()), "limit of 6000 frames"),
        (with("frames", json!("none")), "not a downloaded game"),
        (" ".repeat((16 << 20) + 1), "limit of 16 MB"),
        (record, "not a downloaded game"),
        (String::new(), "not a downloaded game"),
    ] {
        folder.write("bad.json", download);
        let message = refuses(&mut folder.pacarena("import bad.json -o kept.txt"));
        assert!(message.contains(cause) && message.contains("bad.json"), "{cause}: {message}");
        assert_eq!(folder.read("kept.txt"), kept);
    }
    folder.write("good.json", good.to_string());
    assert!(
        refuses(&mut folder.pacarena("import good.json -o ./good.json")).contains("is an input")
    );
}
