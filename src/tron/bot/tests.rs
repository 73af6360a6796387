//! Small positions where the right move is plain, for both strategies, and the belief against the
//! truth.

use super::strategy::DEFAULT_BUDGET;
use super::*;
use crate::common::Meter;
use crate::common::Rng;
use crate::tron::rules::{Cell, Cells, Heading, State, MAX_PLAYERS};
use Heading::{Down, Left, Right, Up};

const BOTS: [&str; 2] = ["greedy", "search:work=1500"];

/// A picture in the top left of a board of trails: `.` is free, and a digit a drone that faces
/// right and has no charge.
pub(super) fn position(picture: &[&str]) -> State {
    let mut state = State { free: Cells::EMPTY, drones: Default::default() };
    for (y, row) in picture.iter().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            match (symbol, symbol.to_digit(10)) {
                ('.', _) => state.free.insert(Cell::at(x, y)),
                (_, Some(id)) => {
                    let drone = &mut state.drones[id as usize];
                    (drone.cell, drone.heading, drone.alive) = (Cell::at(x, y), Some(Right), true);
                }
                _ => {}
            }
        }
    }
    state
}

pub(super) fn decide(strategy: &str, state: &State) -> Action {
    let (strategy, settings) = parse_strategy(STRATEGIES, strategy).unwrap();
    (strategy.make)(&settings).decide(
        state,
        0,
        &mut Meter::new(settings.budget.unwrap_or(DEFAULT_BUDGET), Instant::now()),
    )
}

/// The states of a game of random sound actions, each with the cells cleared on the way to it.
pub(super) fn random_game(players: usize, seed: u64) -> Vec<(State, Vec<Cell>)> {
    let mut rng = Rng::new(seed);
    let mut game = vec![(State::random(players, &mut rng), Vec::new())];
    loop {
        let mut state = game[game.len() - 1].0;
        let actions = [0, 1, 2, 3].map(|id| {
            // Mostly the roomiest action, so that games last until the board is crowded.
            let sound = state.sound_actions(id);
            let is_careful = !sound.is_empty() && rng.chance(0.8);
            let random = sound.get(rng.below(sound.len())).copied().unwrap_or(Action::Go(Up));
            let meter = &mut Meter::new(DEFAULT_BUDGET, Instant::now());
            Some(if is_careful {
                (greedy::STRATEGY.make)(&Settings::default()).decide(&state, id, meter)
            } else {
                random
            })
        });
        let cleared = state.step(actions).to_vec();
        if state.living().count() < 2 {
            return game;
        }
        game.push((state, cleared));
    }
}

fn seen(charges: u8, heads: &[Option<(usize, usize)>], cleared: &[(usize, usize)]) -> Observation {
    let heads =
        std::array::from_fn(|id| heads.get(id).copied().flatten().map(|(x, y)| Cell::at(x, y)));
    Observation { charges, heads, cleared: cleared.iter().map(|&(x, y)| Cell::at(x, y)).collect() }
}

/// A player that has been told of drone 0's path, while drone 1 goes down column 20. Gives its last
/// answer too.
fn after_path(strategy: &str, charges: u8, path: &[(usize, usize)]) -> (Player, Action) {
    let mut player = Player::new(strategy, Seat { players: 2, me: 0 }).unwrap();
    let turns = path
        .iter()
        .enumerate()
        .map(|(turn, &cell)| seen(charges, &[Some(cell), Some((20, turn))], &[]));
    let answer =
        turns.map(|turn| player.answer(&turn, Instant::now())).reduce(|_, last| last).unwrap();
    (player, answer)
}

const SPIRAL: [(usize, usize); 9] =
    [(4, 4), (5, 4), (6, 4), (6, 5), (6, 6), (5, 6), (4, 6), (4, 5), (5, 5)];

#[test]
fn a_trapped_drone_shoots_if_the_input_says_it_can_and_answers_anyway() {
    for bot in BOTS {
        assert_eq!(after_path(bot, 1, &SPIRAL).1, Action::Deploy, "{bot}");
        assert_eq!(after_path(bot, 0, &SPIRAL).1, Action::Go(Right), "{bot}");
    }
}

#[test]
fn removals_come_before_heads_and_may_be_listed_twice() {
    for bot in BOTS {
        let (mut player, _) = after_path(bot, 1, &SPIRAL);
        player.answer(&seen(0, &[Some((6, 5)), Some((20, 9))], &[(6, 5), (6, 5)]), Instant::now());
        assert!(!player.tracker.playable().unwrap().free.contains(Cell::at(6, 5)), "{bot}");
    }
}

#[test]
fn there_is_no_deploy_on_the_first_turn_even_between_three_rivals() {
    for bot in BOTS {
        let mut player = Player::new(bot, Seat { players: 4, me: 0 }).unwrap();
        let first = seen(3, &[Some((5, 5)), Some((4, 5)), Some((6, 5)), Some((5, 4))], &[]);
        assert_eq!(player.answer(&first, Instant::now()), Action::Go(Down), "{bot}");
    }
}

#[test]
fn a_drone_answers_when_it_is_alone_or_out() {
    for bot in BOTS {
        let (mut player, _) = after_path(bot, 0, &SPIRAL[..8]);
        assert_ne!(
            player.answer(&seen(0, &[Some((3, 5)), None], &[]), Instant::now()),
            Action::Go(Right)
        );
        assert_ne!(player.answer(&seen(3, &[None, None], &[]), Instant::now()), Action::Deploy);
    }
}

#[test]
fn the_cell_of_a_crash_is_entered_only_as_the_last_way_out() {
    for (others, is_avoided) in [(".", true), ("#", false)] {
        let state =
            position(&["##1##", "#0.2#", &format!("#{others}.##"), "##.##", "#####", "3...."]);
        let mut belief = Tracker::new(Seat { players: 4, me: 0 });
        belief.state = state;
        belief.observe(&seen(0, &[Some((1, 1)), None, None, Some((1, 5))], &[]));
        assert_eq!(belief.playable().unwrap().free.contains(Cell::at(2, 1)), !is_avoided);
    }
}

#[test]
fn the_larger_room_wins_across_the_edge_too() {
    let state = position(&[
        "0..#########################..",
        "###########################...",
        "",
        "",
        "##########1....",
    ]);
    for bot in BOTS {
        assert_eq!(decide(bot, &state), Action::Go(Left), "{bot}");
    }
}

#[test]
fn the_belief_has_the_true_board_and_never_too_few_charges() {
    let (mut exact, mut spent) = (0, 0);
    for seed in 0..24 {
        let players = 2 + seed as usize % (MAX_PLAYERS - 1);
        let mut belief = Tracker::new(Seat { players, me: 0 });
        for (truth, cleared) in random_game(players, seed) {
            let heads = truth.drones.map(|drone| drone.alive.then_some(drone.cell));
            belief.observe(&Observation { charges: truth.drones[0].charges, heads, cleared });
            assert_eq!(belief.state.free, truth.free);
            for (believed, real) in
                truth.living().map(|id| (belief.state.drones[id], truth.drones[id]))
            {
                assert!(
                    believed.charges >= real.charges && believed.heading == real.heading,
                    "seed {seed}"
                );
                spent += u32::from(real.charges < 3);
                exact += u32::from(real.charges < 3 && believed.charges == real.charges);
            }
        }
    }
    assert!(spent > 1000 && exact > spent * 9 / 10, "{exact} of {spent}");
}
