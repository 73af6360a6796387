//! The time and the peak memory of `pacarena review`. Linux alone tells the memory.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const GAMES: usize = 200;
/// How often the folder is named: ten times the games should take no more memory.
const REPEATS: [usize; 2] = [1, 10];
/// These should take under five minutes on two cores.
const LOSSES: usize = 20;
const POLL: Duration = Duration::from_millis(5);

fn pacarena(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pacarena"));
    command.args(words.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn keep_games(words: &str, folder: &Path) {
    let words = format!("match pacman {words} --seed 1 --records");
    assert!(pacarena(&words).arg(folder).status().unwrap().success());
}

fn peak_memory(process: u32) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
}

fn measure(name: &str, command: &mut Command) {
    let (started, mut child, mut peak) = (Instant::now(), command.spawn().unwrap(), None);
    while child.try_wait().unwrap().is_none() {
        peak = peak_memory(child.id()).or(peak);
        std::thread::sleep(POLL);
    }
    assert!(child.wait().unwrap().success());
    let (seconds, peak) =
        (started.elapsed().as_secs_f64(), peak.unwrap_or("not told by this system".into()));
    println!("{name}  time: {seconds:.2} s  peak: {peak}");
}

fn quick(scratch: &Path) {
    let folder = &scratch.join("games");
    keep_games(&format!("search:work=5 search:work=6 --games {GAMES} --keep-wins"), folder);
    for repeats in REPEATS {
        let (games, folders) = (GAMES * repeats, vec![folder; repeats]);
        measure(&format!("review/quick/{games} games"), pacarena("review --quick").args(&folders));
        let mut with_pages = pacarena("review --quick --work 1 --html");
        with_pages.arg(scratch.join("pages")).args(&folders);
        measure(&format!("review/quick/{games} games with pages"), &mut with_pages);
    }
}

fn losses(scratch: &Path) {
    let folder = scratch.join("losses");
    keep_games(&format!("search:work=50 search:work=70 --games {}", 3 * LOSSES), &folder);
    let mut losses = Vec::from_iter(folder.read_dir().unwrap().map(|it| it.unwrap().path()));
    losses.sort();
    measure(
        &format!("review/{LOSSES} losses"),
        pacarena("review --jobs 2").args(&losses[..LOSSES]),
    );
}

fn main() {
    // As with the other benchmarks, a word on the command line picks by name.
    let words = Vec::from_iter(std::env::args().skip(1).take_while(|word| !word.starts_with('-')));
    let is_wanted = |name: &str| words.iter().all(|word| name.contains(word));
    let scratch = tempfile::tempdir().unwrap();
    if is_wanted("review/quick") {
        quick(scratch.path());
    }
    if is_wanted("review/losses") {
        losses(scratch.path());
    }
}
