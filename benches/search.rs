//! The fog planner's parts, five a side on the largest maze; and the games of its fit.

use criterion::{criterion_group, criterion_main, Criterion, SamplingMode};
use pellet_league::arena::measure::{fit_games, FogPosition};
use std::time::Duration;

fn fog_planner(criterion: &mut Criterion) {
    let mut position = FogPosition::after_turns(4);
    criterion.bench_function("search/forecast and fights", |bencher| {
        bencher.iter(|| position.look_ahead())
    });
    criterion.bench_function("search/turn of 500 playouts", |bencher| {
        bencher.iter(|| position.decide(500))
    });
}

fn fit(criterion: &mut Criterion) {
    let (play, mut seeds) = (fit_games(50), 0..);
    let mut group = criterion.benchmark_group("search");
    // Mazes and rivals differ much, so the mean needs a few hundred games.
    group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(20));
    group.bench_function("game of the fit", |bencher| bencher.iter(|| seeds.next().map(&play)));
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2)).sample_size(30);
    targets = fog_planner, fit
}
criterion_main!(benches);
