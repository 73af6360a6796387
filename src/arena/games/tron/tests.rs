//! A test for each of our rulings, in the order of the table in docs/tron.md, and invariants of
//! random games.

use super::*;
use crate::tron::protocol::{read_observation, read_seat};
use crate::tron::rules::{Cells, Heading, AREA};
use proptest::prelude::{prop, prop_assert_eq, proptest, ProptestConfig};

/// A game after its first turn, with drones at `(x, y, heading)` and trails under them and on
/// `trails`.
fn game(drones: &[(usize, usize, Heading)], trails: &[(usize, usize)]) -> TronReferee {
    let mut state = State::new(&Vec::from_iter(drones.iter().map(|&(x, y, _)| Cell::at(x, y))));
    state
        .drones
        .iter_mut()
        .zip(drones)
        .for_each(|(drone, &(_, _, heading))| drone.heading = Some(heading));
    trails.iter().for_each(|&(x, y)| state.free.remove(Cell::at(x, y)));
    TronReferee { turns_played: 1, ..TronReferee::at(state) }
}

fn start() -> TronReferee {
    TronReferee::at(State::new(&[Cell::at(5, 5), Cell::at(20, 10)]))
}

/// Plays a turn; `-` is a timeout, or no question. Gives the ids of the illegal answers.
fn play(game: &mut TronReferee, answers: &[&str]) -> Vec<usize> {
    let asked = Vec::from_iter((0..game.players).filter(|&id| game.is_playing(id)));
    let illegal = asked
        .into_iter()
        .filter(|&id| game.take_reply(id, Some(answers[id]).filter(|&it| it != "-")).is_err());
    let illegal = illegal.collect();
    game.end_turn();
    illegal
}

fn living(game: &TronReferee) -> Vec<usize> {
    game.state.living().collect()
}

use Heading::{Down, Left, Right, Up};
const BYSTANDER: (usize, usize, Heading) = (20, 10, Down);

#[test]
fn the_start_cell_is_a_trail() {
    let mut game = start();
    for answer in ["RIGHT", "DOWN", "LEFT", "UP"] {
        assert_eq!(living(&game), [0, 1]);
        play(&mut game, &[answer, "DOWN"]);
    }
    assert_eq!(game.scores(), [3, 4]);
}

#[test]
fn a_helper_bot_wraps_and_clears_only_the_first_trail() {
    let mut game = game(&[(28, 0, Right), (9, 1, Up)], &[(2, 0), (3, 0), (9, 13)]);
    play(&mut game, &["DEPLOY", "DEPLOY"]);
    assert_eq!(game.input(0), "2\n29 0\n9 0\n2\n2 0\n9 13\n");
}

#[test]
fn a_shot_at_a_drone_keeps_the_charge() {
    let mut game = game(&[(5, 10, Right), BYSTANDER], &[(22, 10)]);
    play(&mut game, &["DEPLOY", "DEPLOY"]);
    assert_eq!([game.input(0), game.input(1)], ["3\n6 10\n20 11\n0\n"; 2]);
}

#[test]
fn an_early_deploy_an_unknown_word_and_a_timeout_put_a_drone_out() {
    for (answer, illegal) in
        [("DEPLOY", &[0][..]), ("NORTH", &[0]), ("UP UP", &[0]), ("", &[0]), ("-", &[])]
    {
        let mut game = start();
        assert_eq!(play(&mut game, &[answer, "UP"]), illegal);
        assert_eq!((living(&game), game.scores()), (vec![1], vec![0, 1]));
    }
}

#[test]
fn deploy_with_none_left_goes_straight_on() {
    let mut game = game(&[(5, 5, Right), BYSTANDER], &[(9, 5)]);
    game.state.drones[0].charges = 0;
    assert!(play(&mut game, &["DEPLOY", "DOWN"]).is_empty());
    assert_eq!(game.input(0), "0\n6 5\n20 11\n0\n");
}

#[test]
fn reversing_is_fatal_unless_the_cell_was_just_cleared() {
    for (shot, survivors) in [("DOWN", &[1][..]), ("DEPLOY", &[0, 1])] {
        let mut game = game(&[(5, 5, Right), (4, 1, Down)], &[(4, 5)]);
        play(&mut game, &["LEFT", shot]);
        assert_eq!(living(&game), survivors);
    }
}

#[test]
fn drones_that_swap_cells_are_both_out() {
    let mut game = game(&[(5, 5, Right), (6, 5, Left)], &[]);
    play(&mut game, &["RIGHT", "LEFT"]);
    assert!(living(&game).is_empty());
}

#[test]
fn a_cleared_cell_that_is_entered_at_once_is_listed_and_is_a_trail() {
    let mut game = game(&[(5, 5, Right), BYSTANDER], &[(6, 5)]);
    play(&mut game, &["DEPLOY", "DOWN"]);
    assert_eq!(game.input(0), "2\n6 5\n20 11\n1\n6 5\n");
    assert!(!game.state.free.contains(Cell::at(6, 5)));
}

#[test]
fn two_shots_at_one_cell_are_both_spent_and_listed_once() {
    let mut game = game(&[(2, 5, Right), (6, 1, Down)], &[(6, 5), (7, 5), (6, 6)]);
    play(&mut game, &["DEPLOY", "DEPLOY"]);
    assert_eq!([game.input(0), game.input(1)], ["2\n3 5\n6 2\n1\n6 5\n"; 2]);
}

#[test]
fn the_last_cell_of_a_drone_that_is_out_can_be_cleared() {
    let mut game = game(&[(2, 5, Right), (9, 5, Up), BYSTANDER], &[]);
    play(&mut game, &["RIGHT", "-", "DOWN"]);
    play(&mut game, &["DEPLOY", "-", "DOWN"]);
    assert_eq!(game.input(0), "2\n4 5\n-1 -1\n20 12\n1\n9 5\n");
}

#[test]
fn the_shot_of_a_drone_that_dies_still_clears() {
    let mut game = game(&[(2, 5, Right), (3, 4, Down), BYSTANDER], &[(9, 5)]);
    play(&mut game, &["DEPLOY", "DOWN", "DOWN"]);
    assert_eq!(game.input(2), "3\n-1 -1\n-1 -1\n20 11\n1\n9 5\n");
}

#[test]
fn the_cell_of_a_head_on_crash_stays_free() {
    let mut game = game(&[(4, 5, Right), (6, 5, Left), (5, 3, Down), BYSTANDER], &[]);
    play(&mut game, &["RIGHT", "LEFT", "DOWN", "DOWN"]);
    play(&mut game, &["-", "-", "DOWN", "DOWN"]);
    assert_eq!((living(&game), game.state.drones[2].cell), (vec![2, 3], Cell::at(5, 5)));
    assert_eq!(
        [0, 2].map(|id| game.stats(id)[1]),
        [("head_on_crashes", 1), ("head_on_crashes", 0)]
    );
}

#[test]
fn the_score_is_the_turns_survived_and_the_game_ends_with_one_left() {
    let mut game = game(&[(1, 1, Down), (3, 1, Down), (5, 1, Down), BYSTANDER], &[]);
    play(&mut game, &["DOWN"; 4]);
    play(&mut game, &["UP", "UP", "DOWN", "DOWN"]);
    assert_eq!([0, 1, 2, 3].map(|id| game.is_playing(id)), [false, false, true, true]);
    play(&mut game, &["-", "-", "DOWN", "UP"]);
    assert_eq!(game.scores(), [1, 1, 3, 2]);
    assert!(!game.is_playing(2));
}

#[test]
fn letter_case_and_spaces_do_not_matter() {
    let mut game = start();
    assert!(play(&mut game, &["  left\t", "Up\r"]).is_empty());
    assert_eq!(game.input(1), "3\n4 5\n20 9\n0\n");
}

/// Records hold only the seed, so this must never change.
#[test]
fn a_seed_fixes_the_starts() {
    assert_eq!(TronReferee::start(4, -7).input(2), "4\n2\n3\n12 7\n27 2\n16 12\n16 0\n0\n");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: prop::test_runner::RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn random_games_keep_count_of_the_cells_and_end(players in 2..=4usize, seed: i64) {
        let (mut game, mut rng) = (TronReferee::start(players, seed), Rng::new(seed.cast_unsigned()));
        let seat = read_seat(&mut crate::common::Lines::new(game.input(1).as_bytes())).unwrap();
        prop_assert_eq!(seat, game.seat(1));
        let mut taken = players;
        while game.state.living().count() > 1 {
            let answers = [0, 1, 2, 3].map(|id| {
                let sound = game.state.sound_actions(id);
                sound.get(rng.below(sound.len())).map_or("UP", |action| action.word())
            });
            play(&mut game, &answers);
            let heads = Cells::from_iter(game.state.living().map(|id| game.state.drones[id].cell));
            taken = taken + game.state.living().count() - game.cleared.len();
            prop_assert_eq!(game.state.free.len() as usize + taken, AREA);
            prop_assert_eq!((heads - game.state.free).len() as usize, game.state.living().count());
            let read = read_observation(&mut crate::common::Lines::new(game.input(1).as_bytes()), seat);
            prop_assert_eq!(read, Ok(game.observation(1)));
        }
    }
}
