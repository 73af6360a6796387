//! Weights files: who takes them, who refuses them, and what carries over into them.

use crate::support::{feed, quoted, refusal, succeeds, Folder};
use crate::{is_cba7741_folded, rows, SHIPPED_PACMAN, SHIPPED_TRON};
use std::process::Command;

const GAMES: [(&str, &str, &str); 2] = [
    ("pacman", SHIPPED_PACMAN, env!("CARGO_BIN_EXE_pacbot")),
    ("tron", SHIPPED_TRON, env!("CARGO_BIN_EXE_tronbot")),
];

/// A bot's answers in a game against `greedy`.
fn answers(folder: &Folder, game: &str, bot: &str) -> String {
    let words = format!("play {game} --seed 1 --turn-ms 60000 --record game.txt");
    succeeds(folder.pacarena(&words).args([bot, "greedy"]));
    folder.read("game.txt").split_inclusive('\n').filter(|line| line.starts_with("0<")).collect()
}

/// The shipped weights with other tuned values.
fn with_values(shipped: &str, lines: &str) -> String {
    let is_kept = |line: &&str| !line.starts_with("set ") && !line.starts_with("end");
    String::from_iter(shipped.split_inclusive('\n').filter(is_kept)) + lines + "\nend\n"
}

#[test]
fn a_file_plays_alike_in_a_built_in_bot_and_in_a_program() {
    let folder = Folder::new();
    for (game, shipped, program) in GAMES {
        let built_in =
            |settings| answers(&folder, game, &format!("search:work=5,seed=1{settings}"));
        folder.write("copy", format!("\u{feff}{}", shipped.replace('\n', "\r\n")));
        folder.write("blank", folder.run(&format!("fit {game} --fresh --games 0")));
        let (usual, blank) = (built_in(""), built_in(",weights=blank"));
        assert!(built_in(",weights=copy") == usual && blank != usual, "{game}");
        let program = format!("{} --work 5 --seed 1 --set weights=blank", quoted(program));
        assert_eq!(answers(&folder, game, &program), blank);
    }
}

#[test]
fn a_tuned_value_counts_unless_it_is_set_or_its_default_was_edited() {
    let folder = Folder::new();
    let start = |lines, settings: &str| {
        folder.write("tuned", with_values(SHIPPED_TRON, lines));
        let list = folder.run(&format!("tune tron search:{settings}weights=tuned --list"));
        let row = list.lines().find(|row| row.starts_with("hope ")).unwrap();
        row.split_whitespace().nth(3).unwrap().to_owned()
    };
    let default = start("", "");
    let tuned = format!("set hope 0.77 replaces {default}");
    assert_eq!([start(&tuned, ""), start(&tuned, "hope=0.5,")], ["0.77", "0.5"]);
    assert_eq!(start("set hope 0.77 replaces 0.999\nset gone 1 replaces 2", ""), default);
}

#[test]
fn a_bundle_has_the_file_s_weights_and_values_baked_in() {
    let folder = Folder::new();
    let released = include_str!("../fixtures/cba7741/tron-weights.rs");
    folder.write("weights.rs", released.replace("[-5090, 4277,", "[5090, -4277,"));
    let converted = folder.run("fit tron --from weights.rs --games 0");
    folder.write(
        "new",
        with_values(&converted, "set blend 0.45\nset heed 9\nset trust 0 replaces 7"),
    );
    folder.run("bundle tron --strategy search:weights=new,contempt=0.1 --no-check -o bundle.rs");
    let expected = answers(&folder, "tron", "search:weights=new,contempt=0.1,work=30,seed=1");
    std::fs::remove_file(folder.path("new")).unwrap();
    assert_eq!(answers(&folder, "tron", "bundle.rs --work 30 --seed 1"), expected);
    assert_ne!(answers(&folder, "tron", "search:contempt=0.1,work=30,seed=1"), expected);
}

#[test]
fn a_damaged_file_or_the_other_game_s_is_refused_by_name() {
    let folder = Folder::new();
    for (text, cause) in [
        (SHIPPED_PACMAN.into(), "weights of pacman"),
        (String::new(), "not a weights file"),
        (SHIPPED_TRON[..SHIPPED_TRON.len() / 2].into(), "damaged"),
        (SHIPPED_TRON.replacen(" 1 tron", " 2 tron", 1), "version 2"),
        (SHIPPED_TRON.replacen("\ngames ", "\ngames 1", 1), "checksum"),
        (with_values(SHIPPED_TRON, "1 2"), "carry them over"),
        (with_values(SHIPPED_TRON, "set hope 7"), "from 0 to 1"),
        (with_values(SHIPPED_TRON, "set hoep 1"), "the nearest are hope"),
        (include_str!("../fixtures/cba7741/tron-weights.rs").into(), "--from weights.rs"),
    ] {
        folder.write("bad.weights", text);
        let mut program = Command::new(env!("CARGO_BIN_EXE_tronbot"));
        program.current_dir(folder.path("")).args(["--set", "weights=bad.weights"]);
        let play = folder.pacarena("play tron search:weights=bad.weights greedy");
        let bundle = folder.pacarena("bundle tron --strategy search:weights=bad.weights");
        for mut command in [program, play, bundle] {
            let message = refusal(&feed(&mut command, ""));
            assert!(message.contains("bad.weights") && message.contains(cause), "{message}");
        }
    }
}

#[test]
fn the_source_of_the_last_release_carries_over() {
    let folder = Folder::new();
    for (game, games) in [("pacman", 69633), ("tron", 120_002)] {
        folder.copy_fixture(&format!("cba7741/{game}-weights.rs"), "weights.rs");
        let (source, words) =
            (folder.read("weights.rs"), format!("fit {game} --from weights.rs --games 0"));
        let converted = folder.run(&words);
        let is_whole = |rows_now: &[Vec<i32>]| match game {
            "pacman" => is_cba7741_folded(rows_now),
            _ => rows_now == rows(&source),
        };
        assert!(is_whole(&rows(&converted)), "{game}");
        assert!(converted.contains(&format!("\ngames {games}\n")));
        folder.write("weights.rs", &source[..source.len() - 100]);
        folder.assert_refuses(&words, "weights.rs is damaged");
    }
}

#[test]
fn a_file_for_other_features_carries_over_by_its_rows_names() {
    let folder = Folder::new();
    let whole = with_values(SHIPPED_PACMAN, "");
    let first = whole.lines().position(|line| !rows(line).is_empty()).unwrap();
    let others = whole.split_inclusive('\n').enumerate().filter(|&(place, _)| place != first + 1);
    folder.write("old", String::from_iter(others.map(|(_, line)| line)));
    let mut expected = rows(SHIPPED_PACMAN);
    expected[1].fill(0);
    assert_eq!(rows(&folder.run("fit pacman --from old --games 0")), expected);
}

#[test]
fn a_tuning_of_the_last_release_goes_into_a_file() {
    let folder = Folder::new();
    folder.copy_fixture("cba7741/tune-pacman.json", "tune.json");
    let mut state = folder.json("tune.json");
    state["values"]["life"] = 1.25.into();
    folder.write("tune.json", state.to_string());
    let line = folder.run("tune --state tune.json --games 8 --test-games 0 -o tuned.weights");
    assert_eq!(line, "search:bounty=0.5,discount=0.963,life=1.25\n");
    let file = folder.read("tuned.weights");
    assert!(file.contains("set life 1.25 replaces") && rows(&file) == rows(SHIPPED_PACMAN));
    let [by_line, by_file] = [line.trim(), "search:weights=tuned.weights"]
        .map(|bot| answers(&folder, "pacman", &format!("{bot},work=1")));
    assert_eq!(by_line, by_file);
}
