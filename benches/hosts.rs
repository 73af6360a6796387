//! The games a second of two hosts with one core each, against those of `--jobs 2`. The mark is 85%.
//!
//! `HOSTS` has their logins. `.ci/hosts cargo bench --bench hosts` starts two on loopback.

use std::process::Command;
use std::time::Instant;

/// Each takes a minute or two on two cores. The fit has the batch that `docs/hosts.md` advises.
const RUNS: [(&str, &str); 2] = [
    ("hosts/match", "match pacman search:work=500 search:work=400 --games 600 --seed 1"),
    ("hosts/fit", "fit pacman --games 2048 --batch 512 --seed 1 -o new.weights"),
];

/// With all of its start: the copying, and the sample games on each host.
fn seconds(words: &str, place: [&str; 2]) -> f64 {
    let (folder, started) = (tempfile::tempdir().unwrap(), Instant::now());
    let mut command = Command::new(env!("CARGO_BIN_EXE_pacarena"));
    let output = command.args(words.split(' ')).args(place).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    started.elapsed().as_secs_f64()
}

fn main() {
    // As with the other benchmarks, a word on the command line picks by name.
    let picks = Vec::from_iter(std::env::args().skip(1).take_while(|word| !word.starts_with('-')));
    for (name, words) in RUNS.iter().filter(|(name, _)| picks.iter().all(|it| name.contains(it))) {
        let Ok(hosts) = std::env::var("HOSTS") else {
            println!("{name}: not run; use `.ci/hosts cargo bench --bench hosts`, or set HOSTS");
            continue;
        };
        let [here, there] = [["--jobs", "2"], ["--hosts", &hosts]].map(|it| seconds(words, it));
        let share = 100.0 * here / there;
        println!(
            "{name}: {there:.1} s on the hosts, {here:.1} s with --jobs 2: {share:.0}% of its pace"
        );
    }
}
