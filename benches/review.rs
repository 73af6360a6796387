//! The time and the peak memory of `pacarena review` on ever more games. Linux alone tells the
//! memory.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const GAMES: usize = 200;
/// How often the folder is named: ten times the games should take no more memory.
const REPEATS: [usize; 2] = [1, 10];

fn pacarena(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pacarena"));
    command.args(words.split(' '));
    command
}

fn peak_memory(process: u32) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
}

fn review(folder: &Path, repeats: usize) {
    let started = Instant::now();
    let mut command = pacarena("review --json");
    let mut child = command.args(vec![folder; repeats]).stdout(Stdio::piped()).spawn().unwrap();
    let (mut games, mut peak) = (0, None);
    for _ in BufReader::new(child.stdout.take().unwrap()).lines() {
        games += 1;
        peak = peak_memory(child.id()).or(peak);
    }
    assert!(child.wait().unwrap().success() && games == GAMES * repeats);
    let (seconds, peak) =
        (started.elapsed().as_secs_f64(), peak.unwrap_or("not told by this system".into()));
    println!("review/{games} games  time: {seconds:.2} s  peak: {peak}");
}

fn main() {
    // As with the other benchmarks, a word on the command line picks by name.
    let mut words = std::env::args().skip(1).take_while(|word| !word.starts_with('-'));
    if words.all(|word| "review".contains(&word)) {
        let folder = tempfile::tempdir().unwrap();
        let words = format!("match pacman search:work=5 search:work=6 --seed 1 --games {GAMES} --keep-wins --records");
        assert!(pacarena(&words).arg(folder.path()).output().unwrap().status.success());
        REPEATS.into_iter().for_each(|repeats| review(folder.path(), repeats));
    }
}
