//! The speed of `pacarena match`, end to end: league 4, greedy against greedy. An element is a
//! turn.

use criterion::{criterion_group, criterion_main, Criterion, SamplingMode, Throughput};
use std::process::Command;
use std::time::Duration;

/// Games and jobs: twice the cores should halve the time, and ten times the games should keep the
/// rate.
const MATCHES: [(u32, u32); 3] = [(100, 1), (1000, 1), (1000, 2)];

fn greedy_match(games: u32, jobs: u32) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pacarena"));
    command.args(
        format!("match pacman greedy greedy --seed 1 --games {games} --jobs {jobs}").split(' '),
    );
    command
}

fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn count_turns(games: u32) -> u64 {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("games.jsonl");
    run(greedy_match(games, 1).arg("--out").arg(&out));
    let turns = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["turns"].as_u64();
    std::fs::read_to_string(out).unwrap().lines().filter_map(turns).sum()
}

fn throughput(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("arena");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(6));
    for (games, jobs) in MATCHES {
        group.throughput(Throughput::Elements(count_turns(games)));
        let name = format!("{games} games/jobs {jobs}");
        group.bench_function(name, |bencher| bencher.iter(|| run(&mut greedy_match(games, jobs))));
    }
}

criterion_group!(benches, throughput);
criterion_main!(benches);
