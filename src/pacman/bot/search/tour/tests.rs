use super::endgame::Endgame;
use super::walk::POINT;
use super::*;
use crate::common::Budget;
use crate::pacman::rules::{
    Kind, Pac, Pellet, Point, SeenPac, State, LAST_TURN, SLOTS, SUPER_VALUE,
};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest, ProptestConfig};
use std::time::Instant;

const WORK: u64 = 600;

/// A game against enemies that repeat one move.
struct Game {
    maze: Arc<Maze>,
    state: State,
    bot: Tours,
    /// The cell that every enemy heads for; without one they stand still.
    enemy_goal: Option<Cell>,
    bumps: u32,
}

fn meter(work: u64) -> Meter {
    Meter::new(Budget::Work(work), Instant::now())
}

impl Game {
    /// Digits are our pacs, `A` to `E` the enemies, `.` a pellet and `*` a super pellet.
    fn new(rows: &[&str], scores: [u32; 2]) -> Game {
        let symbol = |Point { x, y }| rows[usize::from(y)].as_bytes()[usize::from(x)];
        let maze = Arc::new(Maze::new(rows[0].len() as u8, rows.len() as u8, |point| {
            symbol(point) != b'#'
        }));
        let mut state = State { scores, ..State::default() };
        for cell in maze.cells() {
            match symbol(maze.point(cell)) {
                id @ b'0'..=b'4' => {
                    state.pacs[usize::from(id - b'0')] = Pac::new(cell, Kind::Neutral)
                }
                id @ b'A'..=b'E' => {
                    state.pacs[TEAM + usize::from(id - b'A')] = Pac::new(cell, Kind::Neutral)
                }
                b'.' => state.pellets.insert(cell),
                b'*' => [&mut state.pellets, &mut state.supers]
                    .into_iter()
                    .for_each(|set| set.insert(cell)),
                _ => {}
            }
        }
        Game {
            bot: Tours::new(&maze, &Settings::default()),
            maze,
            state,
            enemy_goal: None,
            bumps: 0,
        }
    }

    fn observation(&self) -> Observation {
        let State { pacs, pellets, supers, scores, .. } = self.state;
        let seen =
            (0..SLOTS).map(|slot| SeenPac { id: slot % TEAM, mine: slot < TEAM, pac: pacs[slot] });
        let pellet = |cell| Pellet {
            cell: Cell::new(cell),
            value: if supers.contains(cell) { SUPER_VALUE } else { 1 },
        };
        Observation {
            scores,
            pacs: seen.filter(|seen| seen.pac.alive).collect(),
            pellets: pellets.iter().map(pellet).collect(),
        }
    }

    fn decide(&mut self) -> Orders {
        self.bot.observe(&self.observation());
        self.bot.decide(&mut meter(WORK))
    }

    fn play(&mut self, turns: u32) -> &mut Game {
        for _ in 0..turns {
            let orders = self.decide();
            self.bot.played(&orders);
            let mut wanted = self.state.cells();
            for (id, order) in orders.iter() {
                let Order::Move(point) = order else {
                    panic!("an ability does nothing in these leagues")
                };
                wanted[id] = self.maze.cell_at(point).unwrap();
                assert!(self.maze.distance(self.state.pacs[id].cell, wanted[id]) <= 1);
            }
            for cell in &mut wanted[TEAM..] {
                *cell = self.maze.toward(*cell, self.enemy_goal.unwrap_or(*cell));
            }
            self.bumps += (self.state.move_pacs(wanted) % (1 << TEAM)).count_ones();
            self.state.eat();
        }
        self
    }

    fn place(&self, id: usize) -> (u8, u8) {
        let Point { x, y } = self.maze.point(self.state.pacs[id].cell);
        (x, y)
    }
}

#[test]
fn a_super_pellet_next_door_is_eaten_at_once() {
    let mut game = Game::new(&["#*0........    A#"], [0, 0]);
    assert_eq!(game.play(1).state.scores, [10, 0]);
}

#[test]
fn a_race_for_a_super_pellet_leaves_no_time_for_a_snack() {
    let mut game = Game::new(&["#..0    *     A#"], [0, 0]);
    game.enemy_goal = game.maze.cell_at(Point { x: 8, y: 0 });
    assert_eq!(game.play(5).state.scores, [10, 0]);
}

#[test]
fn contested_pellets_come_before_safe_ones() {
    let mut game = Game::new(&["#...0  ...      A#"], [0, 0]);
    game.enemy_goal = game.maze.cell_at(Point { x: 1, y: 0 });
    game.play(6);
    let is_left = |x| game.state.pellets.contains(game.maze.cell_at(Point { x, y: 0 }).unwrap());
    assert_eq!(([1, 7, 8].map(is_left), game.state.scores[1]), ([true, false, false], 0));
}

#[test]
fn mates_share_out_the_pellets() {
    let mut game = Game::new(&["#.     01 .#A#"], [0, 0]);
    assert_eq!(game.play(1).place(0), (6, 0));
    assert_eq!((game.play(5).state.scores, game.bumps), ([2, 0], 0));
}

#[test]
fn mates_take_turns_at_a_junction() {
    let mut game =
        Game::new(&["###0.1###", "####.####", "#.......#", "#########", "####A####"], [0, 0]);
    assert_eq!((game.play(7).state.scores, game.bumps), ([9, 0], 0));
}

/// Both sides are one step from the pellet at (3, 0).
fn stand_off(scores: [u32; 2]) -> Game {
    let mut game = Game::new(
        &["# 0.A  #", "# #### #", "# #### #", "# #### #", "#      #", "########"],
        scores,
    );
    game.enemy_goal = game.maze.cell_at(Point { x: 2, y: 0 });
    game
}

/// The same, with a pellet far off, once two bumps from `turn` on have been played for the bot.
fn stuck(scores: [u32; 2], turn: u32) -> Game {
    let mut game = stand_off(scores);
    game.state.pellets.insert(game.maze.cell_at(Point { x: 6, y: 4 }).unwrap());
    game.bot.turn = turn;
    for _ in 0..2 {
        let mut orders = game.decide();
        orders.set(0, Order::Move(Point { x: 3, y: 0 }));
        game.bot.played(&orders);
    }
    game
}

#[test]
fn a_leader_keeps_bumping() {
    assert_eq!(stand_off([1, 0]).play(30).bumps, 30);
}

#[test]
fn a_trailer_keeps_out_of_a_standoff() {
    let mut game = stand_off([0, 1]);
    game.state.pellets.insert(game.maze.cell_at(Point { x: 1, y: 4 }).unwrap());
    assert_eq!(game.play(1).bumps, 0);
}

#[test]
fn a_trailer_stops_bumping() {
    assert_eq!(stuck([0, 1], 0).play(60).state.scores[0], 1);
}

#[test]
fn a_trailer_goes_round_an_enemy_that_stands_still() {
    let mut game = Game::new(&["# 0A...#", "# #### #", "#      #"], [0, 1]);
    assert_eq!(game.play(45).state.scores, [3, 1]);
}

#[test]
fn a_level_pac_holds_on_for_longer_than_a_trailer_and_a_late_trailer_least() {
    let bumps = |scores, turn| {
        let mut game = stuck(scores, turn);
        (0..).take_while(|&turns| game.play(1).bumps > turns).count()
    };
    let [level, trailing, late] = [bumps([0, 0], 0), bumps([0, 1], 0), bumps([0, 1], 150)];
    assert!(level > trailing && trailing > late && late > 0, "{level}, {trailing}, {late}");
}

/// Pac 0 and enemy A both want the pellet between them; enemy B is walled in.
fn team_stand_off(rows: &[&str]) -> Game {
    let mut game = Game::new(rows, [0, 0]);
    game.enemy_goal = Some(game.state.pacs[0].cell);
    game
}

#[test]
fn a_mate_goes_round_a_standoff_for_the_pellets_behind_the_enemy() {
    let mut game = team_stand_off(&["#1 0.A...#B#", "# ###### ###", "#        ###"]);
    game.state.scores[0] = 1;
    assert_eq!((game.play(24).state.scores, game.place(0)), ([4, 0], (3, 0)));
    assert!(game.bumps <= 24 + 2, "only pac 0 keeps bumping: {}", game.bumps);
}

#[test]
fn a_held_pac_with_a_free_mate_is_expected_to_stay_three_times_as_long() {
    let mut game = team_stand_off(&["#1 0.A...#B#", "# ###### ###", "#        ###"]);
    game.state.scores[0] = 1;
    assert_eq!(game.play(6).bot.ours.committed_turns[..2], [36, 0]);
}

#[test]
fn a_team_yields_only_where_it_needs_its_pac_more() {
    let gain = |row| {
        let mut game = Game::new(&[row, "################"], [0, 0]);
        game.decide();
        let [ours, enemy, rival] = [0, TEAM, TEAM + 1].map(|slot| game.state.pacs[slot].cell);
        let contested = game.maze.toward(ours, enemy);
        game.bot.board.close([ours, contested, enemy].into_iter().collect(), &meter(1));
        let standoff = standoff::Standoff { pac: 0, ours, enemy, contested, stake: 0, turns: 2 };
        standoff.gain_from_yielding(
            &game.bot.board,
            &[[].into_iter().collect(), [rival].into_iter().collect()],
        )
    };
    assert!(gain("#B  ......0 A  #") > 2.0);
    assert!(gain("#B  0 A......  #") < -2.0);
}

#[test]
fn the_endgame_gives_up_the_nearest_pellet_for_the_majority() {
    let mut game = Game::new(&["#.0  ..     A#"], [0, 0]);
    game.bot.observe(&game.observation());
    let [left, right] = [1, 3].map(|x| game.maze.cell_at(Point { x, y: 0 }).unwrap());
    let pacs = game.bot.duel().unwrap();
    let mut solve = |lead| {
        game.bot.board.lead = lead;
        Endgame::new().solve(&game.bot.board, pacs, left, &mut meter(WORK))
    };
    // Going left first wins two pellets and a bump for the third; going right wins all three.
    assert_eq!(
        [0, -1, -2, -3, -4].map(&mut solve),
        [Some(left), Some(left), Some(right), Some(right), None]
    );
}

/// Whether we win for sure, by trying every step and reply under the rules' own turn.
fn wins_by_brute_force(maze: &Maze, state: State, first: Option<Cell>, turns: usize) -> bool {
    if turns == 0 {
        return state.scores[0] > state.scores[1];
    }
    let steps =
        |slot: usize| [maze.neighbours(state.pacs[slot].cell), &[state.pacs[slot].cell]].concat();
    first.map_or(steps(0), |step| vec![step]).into_iter().any(|step| {
        steps(TEAM).into_iter().all(|reply| {
            let (mut next, mut wanted) = (state, state.cells());
            (wanted[0], wanted[TEAM]) = (step, reply);
            next.step(wanted);
            wins_by_brute_force(maze, next, None, turns - 1)
        })
    })
}

#[test]
fn each_step_that_the_endgame_proves_holds_against_every_reply() {
    const TURNS: usize = 5;
    let mut proofs = 0;
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let mut game = Game::new(&["#0     #", "# ## # #", "#    #A#"], [rng.below(3) as u32, 1]);
        for cell in game.maze.cells() {
            if rng.chance(0.4) && !game.state.cells().contains(&cell) {
                game.state.pellets.insert(cell);
            }
        }
        game.bot.turn = LAST_TURN - TURNS as u32;
        game.decide();
        if let Some((Rule::Endgame, step)) = game.bot.overrides[0] {
            // A proof is of a draw at least, which a point more makes a win.
            game.state.scores[0] += 1;
            assert!(wins_by_brute_force(&game.maze, game.state, Some(step), TURNS), "seed {seed}");
            proofs += 1;
        }
    }
    assert!(proofs >= 20, "{proofs}");
}

#[test]
fn the_walks_get_the_last_turns_budget_if_the_endgame_has_too_many_pellets() {
    let mut game = Game::new(
        &["#0..............................#", "#..............................A#"],
        [0, 0],
    );
    game.bot.turn = LAST_TURN - 5;
    game.bot.observe(&game.observation());
    let mut meter = meter(WORK);
    game.bot.decide(&mut meter);
    assert!(meter.used() > 0.8, "{}", meter.used());
}

#[test]
fn every_small_budget_improves_our_own_plan() {
    let rows = [
        "#0............#",
        "#.##.#.##.#.#.#",
        "#.............#",
        "#.#.##.#.##.#.#",
        "#............A#",
    ];
    for work in [20, 40, 80, 120, 140] {
        let is_improved = |&seed: &u64| {
            let mut game = Game::new(&rows, [0, 0]);
            game.bot.rng = Rng::new(seed);
            game.bot.observe(&game.observation());
            game.bot.decide(&mut meter(1));
            let first = game.bot.ours.walks.clone();
            game.bot.decide(&mut meter(work));
            game.bot.ours.walks != first
        };
        let improved = (0..20).filter(is_improved).count();
        assert!(improved >= 5, "work={work} improved {improved} plans of 20");
    }
}

#[test]
fn path_tables_wait_for_the_next_turn_when_time_is_short() {
    let mut game = Game::new(&["#0 A.#", "# ## #", "#    #"], [0, 0]);
    let [ours, enemy, pellet] = [1, 3, 4].map(|x| game.maze.cell_at(Point { x, y: 0 }).unwrap());
    let (paths, obstacles) = (&mut game.bot.board.paths, [enemy].into_iter().collect());
    let mut spent = meter(10);
    spent.spend(5);
    paths.avoid(obstacles, &spent);
    assert_eq!(paths.distance(ours, pellet), 3);
    paths.avoid(obstacles, &meter(10));
    assert_eq!(paths.distance(ours, pellet), 7);
}

#[test]
fn a_leader_shuts_the_enemy_in_only_if_the_lead_will_last() {
    let rows = ["#..0  ..#", "#.###.#.#", "#.....#.#", "#######A#", "#######.#"];
    let mut game = Game::new(&rows, [6, 0]);
    game.enemy_goal = game.maze.cell_at(Point { x: 1, y: 2 });
    let [ours, theirs] = game.play(20).state.scores;
    assert!(ours > theirs && theirs <= 3 && game.place(0).1 == 0, "{ours} to {theirs}");
    assert_eq!(game.bot.plans()[0].routes[0].cells.len(), 1);

    let mut close = Game::new(&rows, [2, 0]);
    close.decide();
    assert!(!matches!(close.bot.overrides[0], Some((Rule::ShutIn, _))));
}

const OPEN: [&str; 5] = ["#0...#...A#", "#.##...##.#", "..*..#..*..", "#.##...##.#", "#1...#...B#"];

#[test]
fn a_work_budget_is_kept_and_repeats() {
    let [first, second] =
        [(); 2].map(|()| Game::new(&OPEN, [0, 0]).play(10).bot.ours.walks.clone());
    assert_eq!(first, second);
    let (mut game, mut meter) = (Game::new(&OPEN, [0, 0]), meter(WORK));
    game.bot.observe(&game.observation());
    game.bot.decide(&mut meter);
    assert!(meter.work().abs_diff(WORK) < WORK / 10, "{}", meter.work());
}

#[test]
fn the_plans_shown_start_with_the_chosen_one_and_change_nothing() {
    let mut game = Game::new(&OPEN, [0, 0]);
    let orders = game.decide();
    let (walks, score) = (game.bot.ours.walks.clone(), game.bot.ours.score(&game.bot.board));
    let plans = game.bot.plans();
    assert_eq!((plans.len(), &game.bot.ours.walks), (5, &walks));
    assert!(plans[0].routes.iter().all(|route| route.order == orders.get(route.id)));
    assert_eq!(plans[0].terms.iter().map(|term| term.value).sum::<f32>() * POINT, score as f32);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Mazes in pieces, and pacs that jump, vanish, share a cell or stand on a pellet.
    #[test]
    fn any_input_gets_a_step_for_each_pac(width in 1..=24u8, height in 1..=16u8, walls in 0..4u64, seed: u64) {
        let mut rng = Rng::new(seed);
        let floor = Vec::from_iter((0..24 * 16).map(|index| index == 0 || rng.below(6) as u64 >= walls));
        let maze = Arc::new(Maze::new(width, height, |Point { x, y }| floor[usize::from(y) * 24 + usize::from(x)]));
        let mut bot = Tours::new(&maze, &Settings::default());
        bot.turn = [0, LAST_TURN - 3][rng.below(2)];
        for _ in 0..6 {
            let mut observation = Observation { scores: [(); 2].map(|()| rng.below(40) as u32), ..Observation::default() };
            let cell = |rng: &mut Rng| Cell::new(rng.below(maze.cell_count()));
            for slot in 0..SLOTS {
                let pac = Pac { alive: rng.chance(0.35), ..Pac::new(cell(&mut rng), Kind::Neutral) };
                observation.pacs.push(SeenPac { id: slot % TEAM, mine: slot < TEAM, pac });
            }
            for _ in 0..[0, 2, 600][rng.below(3)] {
                observation.pellets.push(Pellet { cell: cell(&mut rng), value: 1 + rng.below(10) as u8 });
            }
            bot.observe(&observation);
            let orders = bot.decide(&mut meter([1, 200][rng.below(2)]));
            bot.played(&orders);
            prop_assert_eq!(orders.iter().count(), observation.mine().count());
            for seen in observation.mine() {
                let Some(Order::Move(point)) = orders.get(seen.id) else { panic!("pac {} has no move", seen.id) };
                prop_assert!(maze.distance(seen.pac.cell, maze.cell_at(point).unwrap()) <= 1);
            }
        }
    }
}
