//! The time and peak memory of `pacarena ladder` as it rates 100,000 games among 50 bots from their
//! file.

use pellet_league::common::Rng;
use serde_json::{json, Value};
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const BOTS: usize = 50;
const GAMES: u64 = 100_000;
/// Each bot is this much stronger than the one before.
const ELO_STEP: f32 = 20.0;

fn pacarena(words: &str, file: &Path) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_pacarena"))
        .args(words.split(' '))
        .arg(file)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Writes the line of a real game again and again, with made-up bots and results. Its two bots are
/// the same, so that each made-up bot has one fingerprint in either place.
fn write_games(path: &Path) {
    pacarena("match pacman greedy greedy --games 2 --seed 1 --json --out", path);
    let mut game: Value =
        serde_json::from_str(fs::read_to_string(path).unwrap().lines().next().unwrap()).unwrap();
    let (mut file, mut rng) = (BufWriter::new(File::create(path).unwrap()), Rng::new(1));
    for seed in 0..GAMES / 2 {
        let first = rng.below(BOTS);
        let second = (first + 1 + rng.below(BOTS - 1)) % BOTS;
        let odds = 1.0 / (1.0 + 10_f32.powf((second as f32 - first as f32) * ELO_STEP / 400.0));
        game["bots"] = json!([format!("./bot{first}"), format!("./bot{second}")]);
        for seat in 0..2 {
            (game["seed"], game["seat"]) = (json!(seed), json!(seat));
            game["scores"] = json!(if rng.chance(odds) { [150, 100] } else { [100, 150] });
            writeln!(file, "{game}").unwrap();
        }
    }
}

/// Of the largest child that has ended.
#[cfg(unix)]
fn peak_megabytes() -> Option<f64> {
    // SAFETY: the struct holds only integers, and the call fills it.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    let is_told = unsafe { libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage) } == 0;
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    is_told.then(|| usage.ru_maxrss as f64 * unit / 1e6)
}

#[cfg(not(unix))]
fn peak_megabytes() -> Option<f64> {
    None
}

fn main() {
    let name = format!("ladder/{GAMES} games/{BOTS} bots");
    // As with the other benchmarks, a word on the command line picks by name.
    if !std::env::args()
        .skip(1)
        .take_while(|word| !word.starts_with('-'))
        .all(|word| name.contains(&word))
    {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.jsonl");
    write_games(&path);
    let started = Instant::now();
    let ladder = pacarena("ladder pacman --json --out", &path);
    let seconds = started.elapsed().as_secs_f64();
    assert_eq!(
        (ladder["games"].as_u64(), ladder["bots"].as_array().map(Vec::len)),
        (Some(GAMES), Some(BOTS))
    );
    let peak =
        peak_megabytes().map_or("not told by this system".into(), |peak| format!("{peak:.0} MB"));
    println!(
        "{name}: {seconds:.2} s for a file of {} MB, peak: {peak}",
        path.metadata().unwrap().len() / 1_000_000
    );
}
