//! What the library gives a user's bot, held against the referee's truth.

use super::tests::rough_answer;
use super::PacmanReferee;
use crate::arena::base::Referee;
use crate::common::Rng;
use crate::pacman::bot::{Player, Tracker};
use crate::pacman::rules::{Kind, Maze, Observation, Pac, Pellet, SeenPac, State};
use std::sync::Arc;
use std::time::Instant;

/// Plays greedy against itself, and calls `check` after each of player 0's observations.
fn track(league: u8, seed: i64, mut check: impl FnMut(&Tracker, &PacmanReferee)) {
    let mut referee = PacmanReferee::start(league, seed);
    let mut tracker = Tracker::new(&referee.maze);
    let mut bots = [0, 1].map(|_| Player::new("greedy", &referee.maze).unwrap());
    while !referee.is_over() && referee.turns_played < 40 {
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
fn a_sample_agrees_with_all_that_is_seen() {
    let mut rng = Rng::new(1);
    track(4, 2, |tracker, referee| {
        let mut guess = referee.clone();
        guess.state = tracker.sample(&mut rng).unwrap();
        let (seen, truth) = (guess.observation(0), referee.observation(0));
        assert_eq!((seen.scores, &seen.pellets), (truth.scores, &truth.pellets));
        assert!(seen.mine().eq(truth.mine()) && seen.enemies().eq(truth.enemies()));
    });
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
