//! Play where the right move is plain.

use super::drawn::Position;
use super::{PacmanReferee, Seat};
use crate::pacman::rules::{Kind, Point, TEAM};
use std::collections::HashSet;

/// Enemy 0 heads for our pac 0.
fn pursue(referee: &PacmanReferee) -> String {
    let Point { x, y } = referee.maze.point(referee.state.pacs[0].cell);
    format!("MOVE 0 {x} {y}")
}

const RING: [&str; 5] =
    ["#############", "#0.........A#", "#.#########.#", "#...........#", "#############"];

#[test]
fn a_boosted_pac_is_sent_two_cells() {
    let position = Position::new(&RING).with(0, Kind::Rock, 0, 0).play(3, "");
    assert_eq!((position.answers[0].as_str(), position.score()), ("SPEED 0", 4));
}

#[test]
fn play_goes_on_after_an_own_pac_is_eaten_and_listed_as_dead() {
    let rows = ["###########", "#0A#1.....#", "####.####.#", "#B##......#", "###########"];
    let position = Position::new(&rows).with(TEAM, Kind::Paper, 0, 9).play_against(5, pursue);
    assert!(
        !position.is_alive(0)
            && position.answers[4].starts_with("MOVE 1 ")
            && !position.answers[4].contains('|')
    );
    assert_eq!(position.score(), 5);
}

#[test]
fn with_no_pellet_in_sight_a_pac_goes_looking() {
    let rows =
        ["#############", "#0  #...#  A#", "### #.#.# ###", "###   #   ###", "#############"];
    assert!(Position::new(&rows).play(9, "").score() > 0);
}

#[test]
fn own_pacs_neither_block_each_other_nor_chase_one_pellet() {
    let rows = [
        "###############",
        "#....0 . 1....#",
        "###############",
        "#A...........B#",
        "###############",
    ];
    let position = Position::new(&rows).play(4, "");
    assert_eq!(position.bumps(), 0);
    assert!(position.score() >= 7, "{:?}", position.answers);
}

#[test]
fn a_pac_does_not_bump_for_ever_against_an_enemy_that_it_cannot_see() {
    let rows = ["#########", "#.....0.#", "#.#####A#", "#.......#", "#########"];
    let position = Position::new(&rows).play(8, "MOVE 0 7 1");
    assert!(position.bumps() < 5 && position.score() >= 3, "{:?}", position.answers);
}

#[test]
fn a_pac_does_not_dawdle_beside_a_super_pellet() {
    let rows =
        ["#############", "#...0 *   A.#", "#.#########.#", "#...........#", "#############"];
    assert_eq!(Position::new(&rows).play(2, "MOVE 0 6 1").score(), 10);
}

#[test]
fn a_pellet_in_sight_comes_before_hidden_ones_that_the_scores_show_to_be_gone() {
    let rows = ["###########", "#A#   0  .#", "### #######", "###       #", "###########"];
    let mut position = Position::new(&rows);
    position.referee.state.scores = [7, 6];
    assert_eq!(position.play(3, "").score(), 8);
}

#[test]
fn a_pac_runs_from_its_hunter_along_the_loop_and_not_into_a_rich_dead_end() {
    let rows = [
        "#############",
        "#  A 0      #",
        "# ### # ### #",
        "# ###.# ### #",
        "# ###.# ### #",
        "# ###.# ### #",
        "# ##### ### #",
        "#    .......#",
        "#############",
    ];
    assert!(Position::new(&rows).with(TEAM, Kind::Paper, 0, 9).play_against(9, pursue).is_alive(0));
}

#[test]
fn a_prey_on_cooldown_is_followed_into_its_dead_end() {
    let rows = ["#############", "#....0  A   #", "#.##.########", "#....########"];
    assert!(!Position::over_a_yard(&rows)
        .with(TEAM, Kind::Scissors, 0, 9)
        .play(7, "MOVE 0 11 1")
        .is_alive(TEAM));
}

#[test]
fn a_pac_switches_to_kill_a_cornered_twin() {
    let rows = ["#########", "#....0 A#", "#.##.####", "#....####"];
    let position = Position::over_a_yard(&rows).with(0, Kind::Rock, 0, 0).play(4, "");
    assert_eq!((position.answers[0].as_str(), position.is_alive(TEAM)), ("SWITCH 0 PAPER", false));
}

#[test]
fn a_cornered_pac_switches_to_beat_its_hunter() {
    let rows = ["#########", "#....A0##", "#.##.####", "#....####"];
    let position = Position::over_a_yard(&rows)
        .with(0, Kind::Rock, 0, 0)
        .with(TEAM, Kind::Paper, 0, 9)
        .play_against(1, pursue);
    assert!(position.is_alive(0) && !position.is_alive(TEAM));
}

#[test]
fn a_pac_does_not_boost_within_reach_of_a_hunter() {
    let rows =
        ["#############", "#...A 0.....#", "#.#########.#", "#...........#", "#############"];
    let position = Position::new(&rows)
        .with(0, Kind::Rock, 0, 0)
        .with(TEAM, Kind::Paper, 3, 7)
        .play_against(4, pursue);
    assert!(position.is_alive(0) && position.answers[0] != "SPEED 0");
}

#[test]
fn a_guessing_game_is_not_always_played_the_same_way() {
    let rows = ["#########", "#....A0##", "#.##.####", "#....####"];
    let answers = HashSet::<String>::from_iter((0..40).map(|seed| {
        let mut position =
            Position::over_a_yard(&rows).with(0, Kind::Rock, 0, 0).with(TEAM, Kind::Paper, 0, 0);
        position.seat = Seat::new(&position.referee, 0, 50, seed);
        position.play(1, "").answers.remove(0)
    }));
    assert!(answers.len() > 1, "{answers:?}");
}
