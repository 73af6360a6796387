//! The fog planner's parts, five a side on the largest maze.

use criterion::{criterion_group, criterion_main, Criterion};
use pellet_league::arena::measure::FogPosition;
use std::time::Duration;

fn fog_planner(criterion: &mut Criterion) {
    let mut position = FogPosition::after_turns(4);
    // Five enemies for seven turns by their habits, then our five whole routes and their score.
    criterion.bench_function("search/playout of 7 turns", |bencher| {
        bencher.iter(|| position.play_out(7))
    });
    criterion.bench_function("search/forecast and fights", |bencher| {
        bencher.iter(|| position.look_ahead())
    });
    criterion.bench_function("search/turn of 500 playouts", |bencher| {
        bencher.iter(|| position.decide(500))
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2)).sample_size(30);
    targets = fog_planner
}
criterion_main!(benches);
