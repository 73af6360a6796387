use super::chambers::longest_walk;
use super::territory::Territory;
use super::*;
use crate::common::Budget;
use crate::tron::bot::tests::{decide, position, random_game};
use crate::tron::inspect::Inspect;
use crate::tron::rules::{Cell, Heading};
use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest, ProptestConfig};
use std::collections::{HashMap, VecDeque};
use std::time::Instant;

const SEARCH: &str = "search:work=3000";

fn meter(work: u64) -> Meter {
    Meter::new(Budget::Work(work), Instant::now())
}

fn search() -> Search {
    Search::new(&Settings::default(), Evaluator::default())
}

fn true_longest_walk(mut free: Cells, head: Cell) -> u32 {
    free.remove(head);
    let onward = head.neighbours().into_iter().filter(|&next| free.contains(next));
    onward.map(|next| 1 + true_longest_walk(free, next)).max().unwrap_or(0)
}

/// The steps to each free cell, by a plain search.
fn steps_from(free: Cells, head: Cell) -> HashMap<Cell, u32> {
    let (mut steps, mut queue) = (HashMap::new(), VecDeque::from([(head, 0)]));
    while let Some((cell, count)) = queue.pop_front() {
        for next in cell.neighbours().into_iter().filter(|&next| free.contains(next)) {
            steps.entry(next).or_insert_with(|| {
                queue.push_back((next, count + 1));
                count + 1
            });
        }
    }
    steps
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn avx2_and_the_portable_path_give_the_same_scores(players in 2..=4usize, seed: u64) {
        let evaluator = Evaluator::default();
        for (state, _) in random_game(players, seed) {
            let me = state.living().last().unwrap();
            prop_assert_eq!(evaluator.strengths(&state, me), evaluator.portable_strengths(&state, me));
        }
    }

    #[test]
    fn territory_agrees_with_a_plain_search(seed: u64) {
        for (State { free, drones: [a, b, ..] }, _) in random_game(2, seed).into_iter().step_by(9) {
            let (ours, theirs) = (steps_from(free, a.cell), steps_from(free, b.cell));
            let first = ours.iter().filter(|(cell, steps)| theirs.get(cell).is_none_or(|other| *steps <= other));
            let drawn = Territory::<Cells, 2>::voronoi(free, &[a, b]).plain[0] & free;
            prop_assert_eq!(drawn, first.map(|(&cell, _)| cell).collect());
        }
    }

    #[test]
    fn chambers_bound_the_longest_walk_and_the_fill_finds_it(holes in prop::collection::vec((0..5usize, 0..5usize), 3..9)) {
        let mut state = position(&["0....", ".....", ".....", ".....", ".....", "", "", "1."]);
        holes.into_iter().filter(|&hole| hole != (1, 0)).for_each(|(x, y)| state.free.remove(Cell::at(x, y)));
        let (head, mut search) = (state.drones[0].cell, search());
        let longest = true_longest_walk(state.free, head);
        prop_assert!(longest_walk(&state.free, head) >= longest);
        search.think(&state, 0, &mut meter(5000));
        prop_assert_eq!(1 + search.fill.plan.len() as u32, longest);
    }
}

#[test]
fn chambers_count_one_branch_and_parity() {
    let walk = |picture: &[&str]| {
        let state = position(picture);
        longest_walk(&state.free, state.drones[0].cell)
    };
    assert_eq!(walk(&["0....", "##.##", "##.##", "##.##"]), 5);
    assert_eq!(walk(&["#...", "0...", "#..."]), 8);
    assert_eq!(walk(&["0...", "#...", "#..."]), 9);
}

#[test]
fn parity_does_not_bound_a_ring_round_the_fifteen_rows() {
    let mut state = position(&["#."; 15]);
    state.drones[0].cell = Cell::at(0, 0);
    assert_eq!(longest_walk(&state.free, state.drones[0].cell), 15);
}

#[test]
fn the_fill_chains_pockets_with_its_charges() {
    let mut state = position(&["0..#..#..", "...#..#..", "", "", "", "", "", "####################1."]);
    state.drones[0].charges = 2;
    let mut search = search();
    search.think(&state, 0, &mut meter(20_000));
    // Only a walk through both pockets is this long.
    assert!(1 + search.fill.plan.len() >= 13, "{:?}", search.fill.plan);
}

#[test]
fn a_raid_cuts_off_a_rival_with_more_room() {
    let mut state = position(&["####1", "####.", "##.#.", "##0#.", "####.", "####.", "####.", "####."]);
    state.drones[0].charges = 1;
    assert_eq!(decide(SEARCH, &state), Action::Deploy);
}

#[test]
fn a_winner_gives_way_and_a_loser_crashes() {
    let winning = position(&["0.1", ".#.", ".##", ".##", ".##", ".##", ".##"]);
    assert_eq!(decide("search:work=3000,trust=0", &winning), Action::Go(Heading::Down));
    let losing = position(&["..0.1", "###.#", "###.#", "###.#", "###.#"]);
    assert_eq!(decide("search:work=3000,trust=0", &losing), Action::Go(Heading::Right));
}

#[test]
fn a_cell_that_a_second_rival_can_enter_is_shunned() {
    let state = position(&["#####2#####", "......#####", "#####0.1###", "#####.#.###", "#####.#.###", "#####.#.###"]);
    assert_eq!(decide(SEARCH, &state), Action::Go(Heading::Down));
}

#[test]
fn the_plans_start_with_the_action_played_and_their_terms_are_finite() {
    for players in [2, 4] {
        for (state, _) in random_game(players, 1).into_iter().step_by(12) {
            let Some(me) = state.living().find(|&id| !state.sound_actions(id).is_empty()) else { continue };
            let plans = search().plans(&state, me, &mut meter(300));
            assert_eq!(plans[0].action, search().decide(&state, me, &mut meter(300)));
            for plan in plans {
                assert_eq!(plan.cells.get(1).copied(), state.drones[me].goal(plan.action));
                assert!(plan.terms.iter().all(|term| term.value.is_finite()));
            }
        }
    }
}
