//! What the library gives a user's bot, held against the referee's truth.

use super::tests::rough_answer;
use super::PacmanReferee;
use crate::arena::base::Referee;
use crate::common::Rng;
use crate::pacman::bot::{rollout_orders, Player, Tracker};
use crate::pacman::rules::{
    CellSet, Kind, Maze, Observation, Order, Orders, Pac, Pellet, SeenPac, State, TEAM,
};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

/// Plays greedy against itself, and calls `check` after each of player 0's observations.
fn track(league: u8, seed: i64, check: impl FnMut(&Tracker, &PacmanReferee)) {
    track_game("greedy", league, seed, 40, check);
}

/// The same for any strategy, and up to a number of turns.
fn track_game(
    strategy: &str,
    league: u8,
    seed: i64,
    turns: u32,
    mut check: impl FnMut(&Tracker, &PacmanReferee),
) {
    let mut referee = PacmanReferee::start(league, seed);
    let mut tracker = Tracker::new(&referee.maze);
    let mut bots = [0, 1].map(|_| Player::new(strategy, &referee.maze).unwrap());
    while !referee.is_over() && referee.turns_played < turns {
        tracker.observe(&referee.observation(0));
        check(&tracker, &referee);
        for (player, bot) in bots.iter_mut().enumerate() {
            let orders = bot.answer(&referee.observation(player), Instant::now());
            referee.take_answer(player, &orders.to_string()).unwrap();
        }
        referee.end_turn();
        tracker.played(&referee.played[0].orders);
    }
}

#[test]
fn a_turn_of_the_rules_is_a_turn_of_the_referee() {
    let mut turns = 0;
    for seed in 0..12 {
        let (mut referee, mut rng) = (PacmanReferee::start(1 + seed as u8 % 4, seed), Rng::new(1));
        let mut state = referee.state;
        while !referee.is_over() {
            assert_eq!(state, referee.state, "seed {seed}");
            for player in 0..2 {
                referee.take_answer(player, &rough_answer(&referee, player, &mut rng)).unwrap();
            }
            referee.end_turn();
            state.play_turn(&referee.maze, [&referee.played[0].orders, &referee.played[1].orders]);
            turns += 1;
        }
    }
    assert!(turns > 1000, "{turns}");
}

#[test]
fn with_full_vision_the_tracker_has_the_truth() {
    for league in [1, 2] {
        track(league, 1, |tracker, referee| {
            let truth = State { marks: Default::default(), ..referee.state };
            assert_eq!(tracker.sample(&mut Rng::new(0)), Some(truth));
            for (id, pac) in referee.team(1).iter().enumerate() {
                assert_eq!(
                    [tracker.cell_chance(id, pac.cell), tracker.kind_chance(id, Kind::Neutral)],
                    [1.0; 2]
                );
            }
            assert_eq!(tracker.enemy_states(referee.team_size).count(), 0);
        });
    }
}

#[test]
fn under_fog_the_tracker_is_far_better_than_a_blind_guess() {
    let (mut hidden, mut true_cell, mut true_kind) = (0.0, 0.0, 0.0);
    let (mut our_error, mut blind_error) = (0.0, 0.0);
    for seed in 0..6 {
        let mut ever_seen = Default::default();
        track(3 + seed as u8 % 2, seed, |tracker, referee| {
            let visible = referee.visible(0);
            ever_seen = visible | ever_seen;
            for (id, pac) in referee.team(1).iter().enumerate() {
                let total: f32 = tracker.enemy_states(id).map(|(_, chance)| chance).sum();
                assert!(total < 1.001, "seed {seed}: {total}");
                if pac.alive && !visible.contains(pac.cell) {
                    hidden += 1.0;
                    true_cell += tracker.cell_chance(id, pac.cell);
                    true_kind += tracker.kind_chance(id, pac.kind);
                }
            }
            for cell in referee.maze.cells().filter(|&cell| !ever_seen.contains(cell)) {
                let truth = f32::from(referee.state.pellet_at(cell) > 0);
                our_error += (tracker.pellet_chance(cell) - truth).powi(2);
                blind_error += 1.0 - truth;
            }
        });
    }
    let (true_cell, true_kind) = (true_cell / hidden, true_kind / hidden);
    assert!(true_cell > 0.05 && true_kind > 0.6, "cell {true_cell}, type {true_kind}");
    assert!(our_error < 0.6 * blind_error, "{our_error} against {blind_error}");
}

#[test]
fn a_sample_agrees_with_all_that_is_seen_and_with_the_scores() {
    let mut rng = Rng::new(1);
    for seed in 0..8 {
        let strategy = if seed < 4 { "greedy" } else { "attacker:work=1" };
        track_game(strategy, 3 + seed as u8 % 2, seed, 200, |tracker, referee| {
            let place = format!("seed {seed}, turn {}", referee.turns_played + 1);
            for _ in 0..4 {
                let state = tracker.sample(&mut rng).unwrap();
                assert_eq!(state.points_left(), referee.state.points_left(), "{place}");
                let (seen, truth) = (state.observation(&referee.maze, 0), referee.observation(0));
                assert_eq!((seen.scores, &seen.pellets), (truth.scores, &truth.pellets), "{place}");
                assert!(seen.mine().eq(truth.mine()) && seen.enemies().eq(truth.enemies()));
                let living = Vec::from_iter(state.pacs.iter().filter(|pac| pac.alive));
                let cells = CellSet::from_iter(living.iter().map(|pac| pac.cell));
                assert!(cells.len() as usize == living.len() && !state.is_decided(), "{place}");
                assert!((cells & state.pellets).is_empty(), "{place}");
            }
        });
    }
}

#[test]
fn samples_have_each_pellet_about_as_often_as_its_chance_says() {
    const SAMPLES: usize = 400;
    let (mut rng, mut errors) = (Rng::new(1), Vec::new());
    track(4, 2, |tracker, referee| {
        if referee.turns_played % 10 == 9 {
            let samples = Vec::from_iter((0..SAMPLES).map(|_| tracker.sample(&mut rng).unwrap()));
            for cell in referee.maze.cells() {
                let count = samples.iter().filter(|state| state.pellet_at(cell) > 0).count();
                let (share, chance) = (count as f32 / SAMPLES as f32, tracker.pellet_chance(cell));
                errors.extend((0.1..0.9).contains(&chance).then_some((share - chance).abs()));
            }
        }
    });
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(errors.len() > 20 && mean < 0.07, "{mean} over {} cells", errors.len());
}

#[test]
fn the_legal_orders_give_each_result_of_any_order_once() {
    track_game("search:work=1", 4, 1, 14, |_, referee| {
        let maze = &referee.maze;
        for &pac in referee.team(0) {
            let result = |order| {
                let (mut state, mut orders) = (referee.state, Orders::default());
                // A far enemy keeps the game going into the second step.
                let far = maze.cells().max_by_key(|&cell| maze.distance(pac.cell, cell)).unwrap();
                state.pacs = Default::default();
                (state.pacs[0], state.pacs[TEAM]) = (pac, Pac::new(far, pac.kind));
                orders.set(0, order);
                state.play_turn(maze, [&orders, &Orders::default()]);
                state.pacs[0]
            };
            let moves = maze.cells().map(|cell| Order::Move(maze.point(cell)));
            let any = moves.chain(Kind::FIGHTERS.map(Order::Switch)).chain([Order::Speed]);
            let mut legal = Vec::from_iter(pac.legal_orders(maze).map(result));
            legal.sort();
            let all = BTreeSet::from_iter(any.filter(|_| pac.alive).map(result));
            assert_eq!(legal, Vec::from_iter(all));
        }
    });
    assert_eq!(Pac::default().legal_orders(&Maze::new(3, 3, |_| true)).count(), 0);
}

#[test]
fn the_rollout_policy_gives_legal_orders_and_with_its_boosts_beats_greedy() {
    let (mut rng, mut wins) = (Rng::new(1), 0);
    for seed in 0..20 {
        let mut referee = PacmanReferee::start(4, seed);
        let mut greedy = Player::new("greedy", &referee.maze).unwrap();
        while !referee.is_over() {
            let ours = rollout_orders(&referee.maze, &referee.state, 0, &mut rng);
            for (id, pac) in referee.team(0).iter().enumerate() {
                let is_legal = |order| pac.legal_orders(&referee.maze).any(|legal| legal == order);
                assert_eq!(ours.get(id).map(is_legal), pac.alive.then_some(true), "seed {seed}");
            }
            let theirs = greedy.answer(&referee.observation(1), Instant::now());
            for (player, orders) in [ours, theirs].iter().enumerate() {
                referee.take_answer(player, &orders.to_string()).unwrap();
            }
            referee.end_turn();
        }
        wins += usize::from(referee.state.scores[0] > referee.state.scores[1]);
    }
    assert!(wins >= 16, "{wins}");
}

#[test]
fn beyond_the_arenas_size_the_tracker_keeps_what_it_has_seen() {
    let maze = Arc::new(Maze::new(30, 20, |_| true));
    let [here, beside, near, ..] = Vec::from_iter(maze.cells())[..] else { unreachable!() };
    let pacs = [(0, true, here), (9, false, near)].map(|(id, mine, cell)| SeenPac {
        id,
        mine,
        pac: Pac::new(cell, Kind::Rock),
    });
    let pellets = vec![Pellet { cell: beside, value: 1 }];
    let mut tracker = Tracker::new(&maze);
    tracker.observe(&Observation { scores: [0, 0], pacs: pacs.into_iter().collect(), pellets });
    let unseen = maze.cells().last().unwrap();
    assert_eq!([beside, near, unseen].map(|cell| tracker.pellet_chance(cell)), [1.0, 0.0, 1.0]);
    assert_eq!((tracker.cell_chance(9, near), tracker.sample(&mut Rng::new(0))), (1.0, None));
}
