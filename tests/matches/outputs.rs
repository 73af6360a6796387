//! No command loses a file.

use crate::support::{mock, refuses, Witness};
use crate::Folder;

/// Each command that writes, up to the path.
const WRITERS: [&str; 12] = [
    "play tron greedy greedy --record",
    "play tron greedy greedy --html",
    "referee tron greedy greedy -l",
    "match tron greedy greedy --out",
    "ladder tron greedy greedy:seed=1 --out",
    "ladder tron greedy greedy:seed=1 --out ladder --html",
    "report games --html",
    "tune tron --work 1 --parameters * --state",
    "tune tron --work 1 --parameters * --html",
    "view record -o",
    "bundle tron --strategy greedy --no-check -o",
    "fit tron --games 2 --work 1 -o",
];

fn with_inputs() -> Folder {
    let folder = Folder::new();
    folder.run("match tron greedy greedy --games 2 --out games", &[]);
    folder.run("play tron greedy greedy --record record", &[]);
    folder
}

#[test]
fn a_file_of_another_kind_is_never_replaced() {
    let folder = with_inputs();
    for text in ["print('UP')\n", "<!doctype html>\n<p>my notes", "seed 7\nseed 8\n"] {
        folder.write("mine", text);
        for words in WRITERS {
            folder.assert_refuses(words, &["mine"], &["mine"]);
            assert_eq!(folder.read("mine"), text, "{words}");
        }
    }
}

#[test]
fn a_path_that_cannot_be_written_is_found_before_the_work() {
    let folder = with_inputs();
    for words in WRITERS {
        for path in ["games/inside", "."] {
            let output = folder.command(words, &[path]).output().unwrap();
            assert!(
                crate::support::refusal(&output).contains("cannot write")
                    && output.stdout.is_empty(),
                "{words}"
            );
        }
    }
    let witness = Witness::new();
    refuses(
        &mut folder
            .command("play pacman --record missing/game greedy", &[&witness.bot("hold=FILE wait")]),
    );
    assert!(!witness.path().exists(), "no bot was started");
}

#[test]
fn an_input_or_a_bot_s_file_is_spared_even_if_it_is_empty_or_of_the_right_kind() {
    let folder = with_inputs();
    folder.write("bot.py", "");
    folder.assert_refuses(
        "match pacman greedy --out ./bot.py",
        &[&mock("wait bot.py")],
        &["a bot's file"],
    );
    folder.assert_refuses(
        "referee pacman greedy -l record",
        &[&mock("replay=record")],
        &["a bot's file"],
    );
    folder.assert_refuses("ladder tron --from games --out games", &[], &["an input"]);
    folder.assert_refuses(
        "play tron greedy greedy --record g --html ./g",
        &[],
        &["--record and --html"],
    );
    folder.assert_refuses("ladder tron greedy search --out g --html g", &[], &["--out and --html"]);
}

#[test]
fn an_output_replaces_one_of_its_own_kind() {
    let folder = with_inputs();
    folder.run("referee tron greedy greedy -seed 12345 -l record", &[]);
    assert!(folder.read("record").contains("seed 12345"));
    folder.run("report games --html page", &[]);
    folder.run("tune tron --work 1 --parameters * --games 2 --html page", &[]);
    assert!(folder.read("page").contains("tuning"));
}

#[test]
fn a_second_run_on_one_state_is_refused() {
    let (folder, witness) = (Folder::new(), Witness::new());
    let words =
        "tune tron --work 1 --parameters * --seed 1 --games 4 --turn-ms 60000 --state state";
    let mut first =
        folder.command(words, &["--rival", &witness.bot("hold=FILE hang")]).spawn().unwrap();
    witness.await_start();
    let second = folder.command(words, &[]).output().unwrap();
    first.kill().and_then(|()| first.wait()).unwrap();
    assert!(crate::support::refusal(&second).contains("being written by another run"));
    std::fs::remove_file(folder.path("state")).ok();
    folder.run(words, &[]);
    assert_eq!(
        folder.path("").read_dir().unwrap().count(),
        1,
        "a lock that was left blocks nothing, and goes"
    );
}
