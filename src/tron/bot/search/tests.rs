use super::chambers::longest_walk;
use super::crowd::ROOTS;
use super::duel::{Node, ANY_SCORE};
use super::evaluation::CERTAIN;
use super::network::Network;
use super::territory::Territory;
use super::*;
use crate::common::Budget;
use crate::tron::bot::tests::{decide, position, random_game};
use crate::tron::rules::{Cell, Cells, Heading};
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
    fn avx_and_the_portable_path_give_the_same_scores(players in 2..=4usize, seed: u64) {
        let evaluator = Evaluator::default();
        for (state, _) in random_game(players, seed) {
            let me = state.living().last().unwrap();
            let portable = evaluator.portable_strengths(&state, me);
            prop_assert_eq!(&evaluator.strengths(&state, me), &portable);
            #[cfg(target_arch = "x86_64")]
            if let Some(strengths) = evaluator.avx2_strengths(&state, me) {
                prop_assert_eq!(strengths, portable);
            }
        }
    }

    #[test]
    fn territory_agrees_with_a_plain_search(seed: u64) {
        for (State { free, drones: [a, b, ..] }, _) in random_game(2, seed).into_iter().step_by(9) {
            let (ours, theirs) = (steps_from(free, a.cell), steps_from(free, b.cell));
            let first = ours.iter().filter(|(cell, steps)| theirs.get(cell).is_none_or(|other| *steps <= other));
            let drawn = Territory::<Cells, 2>::voronoi(free, &[a, b]).floods[0].sets[0] & free;
            prop_assert_eq!(drawn, first.map(|(&cell, _)| cell).collect());
        }
    }

    #[test]
    fn breached_territory_is_all_that_lies_behind_one_wall(seed: u64) {
        for (State { free, drones: [a, b, ..] }, _) in random_game(2, seed).into_iter().step_by(9) {
            let trails = Cells::BOARD - free - Cells::of(a.cell) - Cells::of(b.cell);
            let [plain, once, twice] = Territory::<Cells, 2>::voronoi(free, &[a, b]).floods;
            let mut reached = Cells::EMPTY;
            for (drone, plain) in [a, b].into_iter().zip(plain.sets) {
                let breaches = if drone.charges > 0 { plain.spread() & trails } else { Cells::EMPTY };
                reached = reached | (plain | breaches).flood(free);
            }
            prop_assert_eq!(once.unclaimed, free - reached);
            prop_assert_eq!(twice.unclaimed - once.unclaimed, Cells::EMPTY);
            prop_assert_eq!((once.sets[0] | once.sets[1]) & free, reached & free);
        }
    }

    #[test]
    fn chambers_bound_the_longest_walk(holes in prop::collection::vec((0..5usize, 0..5usize), 3..9)) {
        let mut state = position(&["0....", ".....", ".....", ".....", ".....", "", "", "1."]);
        holes.into_iter().filter(|&hole| hole != (1, 0)).for_each(|(x, y)| state.free.remove(Cell::at(x, y)));
        let head = state.drones[0].cell;
        let longest = true_longest_walk(state.free, head);
        prop_assert!(longest_walk(&state.free, head) >= longest);
    }
}

#[test]
fn a_second_charge_reaches_behind_a_second_wall() {
    let mut state = position(&["0..#..#..##..", "", "", "", "", "", "", "####################1."]);
    let unreached = |state: &State| {
        let map = Territory::<Cells, 2>::voronoi(state.free, &[state.drones[0], state.drones[1]]);
        map.floods.map(|flood| flood.unclaimed.len())
    };
    assert_eq!(unreached(&state), [6, 6, 6]);
    state.drones[0].charges = 1;
    assert_eq!(unreached(&state), [6, 4, 4]);
    state.drones[0].charges = 3;
    assert_eq!(unreached(&state), [6, 4, 2]);
}

#[test]
fn a_second_charge_reaches_behind_a_wall_that_is_two_cells_thick_at_any_distance() {
    for length in 13..17 {
        let row = format!("0{}##..", ".".repeat(length));
        let mut state = position(&[&row, "", "", "", "", "", "", "#########################1."]);
        state.drones[0].charges = 2;
        let map = Territory::<Cells, 2>::voronoi(state.free, &[state.drones[0], state.drones[1]]);
        assert_eq!(map.floods.map(|flood| flood.unclaimed.len()), [2, 2, 0], "{row}");
    }
}

#[test]
fn doors_are_where_the_neighbours_fall_apart() {
    let free = position(&["..#..", ".....", "", "0#1"]).free;
    let doors = shape::Shape::of(free).doors & free;
    assert_eq!(doors, (1..=3).map(|x| Cell::at(x, 1)).collect());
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
fn a_drone_that_is_shut_in_chains_pockets_with_its_charges_to_outlast_its_rival() {
    let rival = format!("{}1{}", "#".repeat(14), ".".repeat(12));
    let mut state = position(&["0..#..#..", "...#..#..", "", "", "", "", "", &rival]);
    state.drones[0].charges = 2;
    let mut search = search();
    // Only a walk through both pockets is longer than the rival's.
    while state.living().count() == 2 {
        let action = search.decide(&state, 0, &mut meter(3000));
        state.play_turn(&[action, Action::Go(Heading::Right)]);
    }
    assert!(state.drones[0].alive);
}

#[test]
fn a_raid_cuts_off_a_rival_with_more_room() {
    let mut state =
        position(&["####1", "####.", "##.#.", "##0#.", "####.", "####.", "####.", "####."]);
    state.drones[0].charges = 1;
    assert_eq!(decide(SEARCH, &state), Action::Deploy);
}

#[test]
fn a_winner_gives_way_and_a_loser_crashes() {
    let winning = position(&["0.1", ".#.", ".##", ".##", ".##", ".##", ".##"]);
    assert_eq!(decide(SEARCH, &winning), Action::Go(Heading::Down));
    let losing = position(&["..0.1", "###.#", "###.#", "###.#", "###.#"]);
    assert_eq!(decide(SEARCH, &losing), Action::Go(Heading::Right));
}

/// Both drones can enter the cell between them, which leads to five more, or retreat into three.
fn game_of_chicken() -> State {
    position(&["...0.1...", "####.####", "####.####", "####.####", "####.####", "####.####"])
}

#[test]
fn a_rival_that_gives_way_against_the_equilibrium_is_timid_until_it_dares() {
    // A retreat loses here, so by default it would not count.
    let mut search = search();
    search.parameters.cornered = 1.1;
    let timidity_after = |theirs: Heading| {
        let mut state = game_of_chicken();
        assert_eq!(search.decide(&state, 0, &mut meter(3000)), Action::Go(Heading::Right));
        state.step_alone(1, Action::Go(theirs));
        search.rival_model.observe(&state);
        search.rival_model.timidity()
    };
    assert_eq!(
        [Heading::Right, Heading::Left, Heading::Right].map(timidity_after),
        [1.0, 0.0, 0.0]
    );
}

#[test]
fn the_last_drones_of_a_crowd_share_the_first_place_if_they_crash_together() {
    // Each has one step left.
    let state = position(&[".0.#1.#2."]);
    let Search { mut crowd, evaluator, mut rng, .. } = search();
    crowd.plant(&state, &evaluator);
    crowd.grow(&state, &evaluator, &mut rng, &mut meter(2000));
    let chance = crowd.decision(&state, 0).1;
    assert!((chance - 1.0 / 3.0).abs() < 0.01, "{chance}");
}

#[test]
fn a_crowd_keeps_the_tree_below_the_actions_played() {
    let mut state = State::new(&[Cell::at(0, 0), Cell::at(10, 5), Cell::at(20, 10)]);
    let Search { mut crowd, evaluator, mut rng, .. } = search();
    crowd.plant(&state, &evaluator);
    crowd.grow(&state, &evaluator, &mut rng, &mut meter(2000));
    let favourites = |crowd: &Crowd, state: &State| {
        std::array::from_fn(|id| (id < 3).then(|| crowd.decision(state, id).0))
    };
    state.step(favourites(&crowd, &state));
    let knows_next_turn =
        |crowd: &Crowd| crowd.children(&state, ROOTS, favourites(crowd, &state))[0].is_some();
    crowd.plant(&state, &evaluator);
    assert!(knows_next_turn(&crowd));
    // No actions lead from a position to itself.
    crowd.plant(&state, &evaluator);
    assert!(!knows_next_turn(&crowd));
}

#[test]
fn two_copies_with_one_seed_seldom_stay_mirror_images() {
    let stays_mirrored = |&column: &usize| {
        let mut state = State::new(&[Cell::at(column, 0), Cell::at(column, 7)]);
        let mut copies = [search(), search()];
        for _ in 0..4 {
            state.play_turn(&[0, 1].map(|id| copies[id].decide(&state, id, &mut meter(100))));
        }
        let features = evaluation::features_of(&state, 0);
        features[0] == features[1]
    };
    assert!((0..30).filter(stays_mirrored).count() <= 5);
}

#[test]
fn no_budget_ends_on_an_action_that_is_proved_lost() {
    // Without weights all open positions are equal, so the dead end leads until it is proved lost.
    let blind = Evaluator::blank();
    let mut picture = vec!["#.", "#.", "#.", "#.", "#0"];
    picture.extend(["...####....", "...####....", "...####.1..", "...####....", "...####...."]);
    let state = position(&picture);
    let mut played = Vec::new();
    for work in (16..=320).step_by(16) {
        let (mut search, mut meter) =
            (Search::new(&Settings::default(), blind.clone()), meter(work));
        let mut duel = search.duel(0, 1, &mut meter);
        let (action, _) = duel.deepen(&state);
        // At depth 1 the answer is what the table holds.
        let (rivals_score, _) =
            duel.choose(Node::new(&state, 1, 0), Some(action), ANY_SCORE).unwrap();
        assert!(rivals_score < CERTAIN, "{action} at work={work}");
        played.push(action);
    }
    played.dedup();
    assert_eq!(played, [Action::Go(Heading::Up), Action::Go(Heading::Down)]);
}

#[test]
fn a_line_that_ends_with_a_drone_shut_in_is_searched_a_turn_deeper() {
    let is_proved_lost = |corridor: &str| {
        let state = position(&[corridor, "", "1........."]);
        let (mut search, mut meter) = (search(), meter(1000));
        let best = search.duel(0, 1, &mut meter).choose(Node::new(&state, 2, 0), None, ANY_SCORE);
        best.unwrap().0 < -CERTAIN
    };
    assert!(is_proved_lost("0..") && !is_proved_lost("0..."));
}

#[test]
fn an_early_board_and_a_late_one_have_a_network_each() {
    let mut evaluator = Evaluator::default();
    (evaluator.duel[0], evaluator.crowd[0]) = (Network::ZERO, Network::ZERO);
    let starts = [Cell::at(0, 10), Cell::at(9, 9), Cell::at(20, 12)];
    for players in [2, 3] {
        let mut state = State::new(&starts[..players]);
        for place in 0..160 - players {
            assert_eq!(evaluator.strengths(&state, 0)[0], 0.0);
            state.free.remove(Cell::at(place % 30, place / 30));
        }
        assert_ne!(evaluator.strengths(&state, 0)[0], 0.0);
    }
}

#[test]
fn a_cell_that_a_second_rival_can_enter_is_shunned() {
    let state = position(&[
        "#####2#####",
        "......#####",
        "#####0.1###",
        "#####.#.###",
        "#####.#.###",
        "#####.#.###",
    ]);
    assert_eq!(decide(SEARCH, &state), Action::Go(Heading::Down));
}

#[test]
fn the_plans_start_with_the_action_played_and_their_terms_are_finite() {
    for players in [2, 4] {
        for (state, _) in random_game(players, 1).into_iter().step_by(12) {
            let Some(me) = state.living().find(|&id| !state.sound_actions(id).is_empty()) else {
                continue;
            };
            let plans = search().plans(&state, me, &mut meter(300));
            assert_eq!(plans[0].action, search().decide(&state, me, &mut meter(300)));
            for plan in plans {
                assert_eq!(plan.cells.get(1).copied(), state.drones[me].goal(plan.action));
                assert!(plan.terms.iter().all(|term| term.value.is_finite()));
            }
        }
    }
}
