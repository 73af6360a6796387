//! The Pac-Man rules, the protocol and the greedy bot, on the largest maze.

use criterion::{criterion_group, criterion_main, BatchSize, Criterion};
use pellet_league::arena::measure::{play_greedy_game, Sample, LARGEST_MAZE};
use pellet_league::common::Lines;
use pellet_league::pacman::bot::Player;
use pellet_league::pacman::protocol::{read_maze, read_observation};
use pellet_league::pacman::rules::{Maze, Observation};
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// League 2 has the longest input, and league 4 is where the contest is decided.
const LEAGUES: [u8; 2] = [2, 4];

fn read_game(sample: &Sample) -> (Arc<Maze>, Vec<Observation>) {
    let text = sample.inputs.concat();
    let mut lines = Lines::new(text.as_bytes());
    let maze = read_maze(&mut lines).unwrap();
    let turns =
        sample.inputs.iter().map(|_| read_observation(&mut lines, &maze).unwrap()).collect();
    (Arc::new(maze), turns)
}

/// Reading the maze is almost all the table.
fn distance_table(criterion: &mut Criterion) {
    let text = &Sample::new(4, LARGEST_MAZE).inputs[0];
    criterion.bench_function("pacman/distance table", |bencher| {
        bencher.iter(|| read_maze(&mut Lines::new(black_box(text).as_bytes())).unwrap());
    });
}

fn parse_turn(criterion: &mut Criterion) {
    for league in LEAGUES {
        let sample = Sample::new(league, LARGEST_MAZE);
        let (maze, _) = read_game(&sample);
        criterion.bench_function(&format!("pacman/parse a turn/league {league}"), |bencher| {
            bencher.iter(|| {
                read_observation(&mut Lines::new(black_box(&sample.inputs[1]).as_bytes()), &maze)
                    .unwrap()
            });
        });
    }
}

/// The mean over a game's turns, which the bot sees in their order.
fn greedy_turn(criterion: &mut Criterion) {
    for league in LEAGUES {
        let (maze, turns) = read_game(&Sample::new(league, LARGEST_MAZE));
        let time_turns = |count: usize| {
            let (mut player, started) = (Player::new("greedy", &maze).unwrap(), Instant::now());
            for observation in turns.iter().take(count) {
                black_box(player.answer(observation, started));
            }
            started.elapsed()
        };
        criterion.bench_function(&format!("pacman/greedy turn/league {league}"), |bencher| {
            bencher.iter_custom(|count| {
                (1..=count as usize).rev().step_by(turns.len()).map(time_turns).sum()
            });
        });
    }
}

fn rules_step(criterion: &mut Criterion) {
    let steps = Sample::new(4, LARGEST_MAZE).steps;
    let mut steps = steps.iter().copied().cycle();
    criterion.bench_function("pacman/rules step", |bencher| {
        bencher.iter_batched_ref(
            || steps.next().unwrap(),
            |(state, wanted)| state.step(*wanted),
            BatchSize::SmallInput,
        );
    });
}

/// From the seed to the scores, with both bots.
fn whole_game(criterion: &mut Criterion) {
    criterion.bench_function("pacman/whole game", |bencher| {
        bencher.iter(|| play_greedy_game(4, black_box(LARGEST_MAZE)));
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2)).sample_size(30);
    targets = distance_table, parse_turn, greedy_turn, rules_step, whole_game
}
criterion_main!(benches);
