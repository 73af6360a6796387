//! From an edit of the fog planner to a game, in a copy of this checkout; and the speed of the
//! bot that is built so, against the built-in one.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const EDITED: &str = "src/pacman/bot/search/fog/mod.rs";
const BEFORE_THE_EDIT: &str = "fn decide(&mut self, meter: &mut Meter) -> Orders {";
const GAMES: u32 = 100;

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().flatten() {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}

/// The seconds that `pacarena` takes in the folder `checkout` under `root`, with a cache of its own.
fn seconds(root: &Path, words: &[&str]) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pacarena"));
    command.args(words).current_dir(root.join("checkout")).env("XDG_CACHE_HOME", root);
    let (started, output) = (Instant::now(), command.output().unwrap());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    started.elapsed().as_secs_f64()
}

fn main() {
    // As with the other benchmarks, a word on the command line picks by name.
    let mut words = std::env::args().skip(1).take_while(|word| !word.starts_with('-'));
    if !words.all(|word| "edit".contains(&word)) {
        return;
    }
    let root = tempfile::tempdir().unwrap();
    let (root, checkout) = (root.path(), root.path().join("checkout"));
    fs::create_dir(&checkout).unwrap();
    for name in ["Cargo.toml", "Cargo.lock", "benches", "src", "tests"] {
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join(name), &checkout.join(name));
    }
    let first_game = || seconds(root, &["play", "pacman", ". --work 1", "--seed", "1"]);
    println!("edit/first build       time: {:.1} s", first_game());
    let source = fs::read_to_string(checkout.join(EDITED)).unwrap();
    assert!(source.contains(BEFORE_THE_EDIT));
    let edited = source.replace(BEFORE_THE_EDIT, &format!("{BEFORE_THE_EDIT}\nmeter.spend(1);"));
    fs::write(checkout.join(EDITED), edited).unwrap();
    println!("edit/one line changed  time: {:.1} s", first_game());
    fs::write(checkout.join(EDITED), source).unwrap();
    println!("edit/nothing to build  time: {:.2} s", first_game());
    for bot in ["search:work=100,seed=1", ". --work 100 --seed 1"] {
        let games = GAMES.to_string();
        let time = seconds(root, &["match", "pacman", bot, bot, "--games", &games, "--seed", "1"]);
        println!("edit/{bot:23}  {:.1} games a second", f64::from(GAMES) / time);
    }
}
