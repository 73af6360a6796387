//! The Tron evaluation and the bots, on positions from whole games.

use criterion::{criterion_group, criterion_main, Criterion, Throughput};
use pellet_league::arena::measure::TronSample;
use pellet_league::tron::bot::Player;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// An element is a position for the evaluation (territories, features and network), and a turn for
/// a bot.
fn tron(criterion: &mut Criterion) {
    for players in [2, 4] {
        let sample = TronSample::new(players);
        let mut group = criterion.benchmark_group(format!("tron/{players} drones"));
        group
            .warm_up_time(Duration::from_millis(300))
            .measurement_time(Duration::from_secs(2))
            .sample_size(10);
        group.throughput(Throughput::Elements(sample.positions()));
        group
            .bench_function("evaluation", |bencher| bencher.iter(|| black_box(&sample).evaluate()));
        group.bench_function("portable evaluation", |bencher| {
            bencher.iter(|| black_box(&sample).evaluate_portably())
        });
        group.throughput(Throughput::Elements(sample.observations.len() as u64));
        for (name, bot) in
            [("greedy turn", "greedy"), ("search turn of 500 positions", "search:work=500")]
        {
            group.bench_function(name, |bencher| bencher.iter(|| replay(&sample, bot)));
        }
    }
}

fn replay(sample: &TronSample, bot: &str) {
    let mut player = Player::new(bot, sample.seat).unwrap();
    for observation in &sample.observations {
        black_box(player.answer(observation, Instant::now()));
    }
}

criterion_group!(benches, tron);
criterion_main!(benches);
