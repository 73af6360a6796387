//! What must hold for every seed, and in every game of random play.

use super::PacmanReferee;
use crate::arena::base::Referee;
use crate::common::{Lines, Rng};
use crate::pacman::protocol::{read_maze, read_observation};
use crate::pacman::rules::{Cell, CellSet, Kind, Maze, Point, State, LAST_TURN, TEAM};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::{HashMap, HashSet, VecDeque};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2020),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Legal orders that provoke bumps and fights: many pacs head for an enemy.
pub(crate) fn rough_answer(referee: &PacmanReferee, player: usize, rng: &mut Rng) -> String {
    let maze = &referee.maze;
    let commands = (0..referee.team_size).map(|id| match rng.below(10) {
        0 => format!("WAIT {id}"),
        1 => format!("SPEED {id}"),
        2 => format!("SWITCH {id} {}", Kind::FIGHTERS[rng.below(3)].name()),
        3 | 4 => format!(
            "MOVE {id} {} {}",
            rng.below(maze.width().into()),
            rng.below(maze.height().into())
        ),
        _ => {
            let Point { x, y } = maze.point(referee.team(1 - player)[id].cell);
            format!("MOVE {id} {x} {y}")
        }
    });
    Vec::from_iter(commands).join("|")
}

fn play_rough_turn(referee: &mut PacmanReferee, rng: &mut Rng) {
    for player in 0..2 {
        referee.take_answer(player, &rough_answer(referee, player, rng)).unwrap();
    }
    referee.end_turn();
}

fn all_points(state: &State) -> u32 {
    state.scores[0] + state.scores[1] + state.points_left()
}

fn check_step(maze: &Maze, before: &State, after: &State) {
    assert_eq!(all_points(after), all_points(before));
    assert!(
        (after.pellets - before.pellets).is_empty() && (after.supers - after.pellets).is_empty()
    );
    let mut occupied = HashSet::new();
    for (old, new) in before.pacs.iter().zip(&after.pacs) {
        assert_eq!(maze.cell_at(maze.point(new.cell)), Some(new.cell), "a pac is in a wall");
        assert!(maze.distance(old.cell, new.cell) <= u16::from(old.alive));
        assert!(
            !new.alive
                || (old.alive && occupied.insert(new.cell) && !after.pellets.contains(new.cell))
        );
    }
}

/// A search on the grid's points, which shares nothing with the maze's own tables.
fn plain_distances(maze: &Maze, start: Point) -> HashMap<Point, u16> {
    let (mut distances, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(point @ Point { x, y }) = queue.pop_front() {
        let width = maze.width();
        for (x, y) in
            [((x + 1) % width, y), ((x + width - 1) % width, y), (x, y + 1), (x, y.wrapping_sub(1))]
        {
            let next = Point { x, y };
            if maze.cell_at(next).is_some() && !distances.contains_key(&next) {
                distances.insert(next, distances[&point] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn random_play_keeps_the_invariants_and_ends(league in 1..=4u8, seed: i64, dice: u64) {
        let (mut referee, mut rng) = (PacmanReferee::start(league, seed), Rng::new(dice));
        let points = all_points(&referee.state);
        while !referee.is_over() {
            prop_assert!(referee.turns_played < LAST_TURN);
            let mut before = referee.state;
            play_rough_turn(&mut referee, &mut rng);
            for step in &referee.steps {
                check_step(&referee.maze, &before, &step.state);
                prop_assert_eq!(before.living() & !step.state.living(), step.killed);
                before = step.state;
            }
            prop_assert_eq!(all_points(&referee.state), points);
        }
        let supers_eaten = referee.tallies[0].supers + referee.tallies[1].supers;
        prop_assert_eq!(supers_eaten + referee.steps.last().unwrap().state.supers.len(), 4);
    }

    #[test]
    fn a_built_in_bot_is_told_what_a_program_reads(league in 1..=4u8, seed: i64, dice: u64) {
        let (mut referee, mut rng) = (PacmanReferee::start(league, seed), Rng::new(dice));
        let maze = read_maze(&mut Lines::new(referee.input(0).as_bytes())).unwrap();
        for turn in 0..30 {
            play_rough_turn(&mut referee, &mut rng);
            let read = read_observation(&mut Lines::new(referee.input(turn % 2).as_bytes()), &maze);
            prop_assert_eq!(read, Ok(referee.observation(turn % 2)));
        }
    }

    #[test]
    fn distances_agree_with_a_plain_search(seed: i64, pick: prop::sample::Index) {
        let maze = PacmanReferee::start(4, seed).maze;
        let from = Cell::new(pick.index(maze.cell_count()));
        let plain = plain_distances(&maze, maze.point(from));
        for to in maze.cells() {
            prop_assert_eq!([maze.distance(from, to), maze.distance(to, from)], [plain[&maze.point(to)]; 2]);
        }
    }

    #[test]
    fn distances_agree_on_any_grid(width in 1..12u8, height in 1..9u8, rows: [u16; 8]) {
        let maze = Maze::new(width, height, |Point { x, y }| rows[usize::from(y)] >> x & 3 != 0);
        for from in maze.cells() {
            let plain = plain_distances(&maze, maze.point(from));
            for to in maze.cells() {
                let distance = Some(maze.distance(from, to)).filter(|&steps| usize::from(steps) < maze.cell_count());
                prop_assert_eq!(distance, plain.get(&maze.point(to)).copied());
            }
        }
    }

    #[test]
    fn every_maze_is_connected_and_symmetric(league in 1..=4u8, seed: i64) {
        let PacmanReferee { maze, state, team_size, .. } = PacmanReferee::start(league, seed);
        prop_assert!([31, 33, 35].contains(&maze.width()) && (12..=17).contains(&maze.height()));
        prop_assert_eq!(plain_distances(&maze, maze.point(Cell::new(0))).len(), maze.cell_count());
        let mirrored = |cells: CellSet| cells.iter().map(|cell| maze.mirror(Cell::new(cell))).collect::<Option<CellSet>>();
        for cells in [maze.cells().collect(), state.pellets, state.supers] {
            prop_assert_eq!(mirrored(cells), Some(cells));
        }
        prop_assert!(if league == 1 { 1..=1 } else { 2..=5 }.contains(&team_size), "{} pacs", team_size);
        for id in 0..team_size {
            prop_assert_eq!(maze.mirror(state.pacs[id].cell), Some(state.pacs[TEAM + id].cell));
        }
    }

    #[test]
    fn any_text_is_an_answer_or_a_named_fault(line in r"((MOVE|SPEED|switch|WAIT|MSG|ROCK|-?[0-9]{1,21}|\PC)[ |\t]?){0,12}") {
        let mut referee = PacmanReferee::start(4, 1);
        let taken = referee.take_reply(0, Some(&line));
        referee.end_turn();
        prop_assert_eq!(referee.is_over(), taken.is_err_and(|cause| cause.starts_with('`')));
    }
}

#[test]
fn the_statistics_count_bumps_and_idle_pacs() {
    let mut referee = PacmanReferee::start(2, 1);
    let maze = referee.maze.clone();
    let middle = maze.cells().find(|&cell| maze.neighbours(cell).len() == 2).unwrap();
    let Point { x, y } = maze.point(middle);
    referee.state.pacs[0].cell = maze.neighbours(middle)[0];
    referee.state.pacs[TEAM].cell = middle;
    // An ability does nothing in this league.
    referee.take_answer(0, &format!("MOVE 0 {x} {y}|SPEED 1")).unwrap();
    referee.end_turn();
    let team = referee.team_size as u32;
    assert_eq!(referee.stats(0)[3..], [("bumps", 1), ("idle_turns", team - 1)]);
    assert_eq!(referee.stats(1)[3..], [("bumps", 0), ("idle_turns", team)]);
}
