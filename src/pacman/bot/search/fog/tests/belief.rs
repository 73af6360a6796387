use super::drawn::Position;
use super::{play_turn, PacmanReferee, Seat};
use crate::arena::rough_answer;
use crate::common::{Budget, Meter, Rng, Settings};
use crate::pacman::bot::search::fog::habits::{SWITCHES, WAITS};
use crate::pacman::bot::search::fog::Fog;
use crate::pacman::bot::{Bot, Player};
use crate::pacman::rules::{
    Cell, Kind, Maze, Observation, Order, Pac, Pellet, Point, SeenPac, TEAM,
};
use std::sync::Arc;
use std::time::Instant;

#[derive(Clone, Copy)]
enum Style {
    Search,
    Greedy,
    Rough,
}

/// Plays a game, and calls `check` with player 0's bot after each of its observations. In a rough
/// game the bot only watches, as it does in a replay.
fn watch(
    league: u8,
    seed: i64,
    [ours, theirs]: [Style; 2],
    mut check: impl FnMut(&Fog, &PacmanReferee),
) {
    let (mut referee, mut rng) = (PacmanReferee::start(league, seed), Rng::new(seed as u64));
    let mut seat = Seat::new(&referee, 0, 40, 1);
    let strategy = if matches!(theirs, Style::Search) { "search:work=20,seed=2" } else { "greedy" };
    let mut rival = Player::new(strategy, &referee.maze).unwrap();
    while !referee.is_over() && referee.turns_played < 70 {
        seat.observe(&referee);
        check(&seat.bot, &referee);
        let our_answer = match ours {
            Style::Rough => rough_answer(&referee, 0, &mut rng),
            _ => seat.decide(),
        };
        let their_answer = match theirs {
            Style::Rough => rough_answer(&referee, 1, &mut rng),
            _ => rival.answer(&referee.observation(1), Instant::now()).to_string(),
        };
        play_turn(&mut referee, [&our_answer, &their_answer]);
        seat.played(&referee);
    }
}

#[test]
fn the_truth_is_never_ruled_out() {
    let styles = [
        [Style::Rough; 2],
        [Style::Search, Style::Rough],
        [Style::Rough, Style::Greedy],
        [Style::Search; 2],
    ];
    for seed in 0..32 {
        watch(3 + (seed / 4 % 2) as u8, seed, styles[seed as usize % 4], |bot, referee| {
            let (belief, place) =
                (bot.belief(), format!("seed {seed}, turn {}", referee.turns_played + 1));
            for (id, pac) in referee.team(1).iter().enumerate().filter(|(_, pac)| pac.alive) {
                assert!(
                    bot.scene.belief.possible(id).allows(pac),
                    "{place}: enemy {id} is {pac:?}"
                );
                let cloud =
                    &belief.enemies.iter().find(|enemy| enemy.id == id).expect(&place).cloud;
                assert!(
                    cloud[pac.cell.index()] > 0.0 && cloud.iter().sum::<f32>() < 1.001,
                    "{place}: enemy {id}"
                );
            }
            for (cell, &odds) in belief.pellets.iter().enumerate() {
                assert!((0.0..=1.0).contains(&odds), "{place}: {odds}");
                assert!(
                    odds > 0.0 || !referee.state.pellets.contains(cell),
                    "{place}: the pellet on cell {cell}"
                );
            }
        });
    }
}

/// For each fifth of the range of odds: the mean odds given, and how often the pellet was there.
fn calibration(games: i64, styles: [Style; 2]) -> [(f32, f32); 5] {
    let mut bins = [(0.0, 0.0, 0.0); 5];
    for seed in 0..games {
        watch(4, 100 + seed, styles, |bot, referee| {
            let odds = bot.belief().pellets;
            for (cell, &odds) in
                odds.iter().enumerate().filter(|(_, &odds)| odds > 0.0 && odds < 1.0)
            {
                let (count, given, found) = &mut bins[(5.0 * odds) as usize];
                (*count, *given) = (*count + 1.0, *given + odds);
                *found += f32::from(referee.state.pellets.contains(cell));
            }
        });
    }
    bins.map(|(count, given, found)| (given / count, found / count))
}

#[test]
fn pellets_are_there_about_as_often_as_their_odds_say() {
    for (name, styles, games, tolerance) in [
        ("search", [Style::Search; 2], 24, 0.1),
        ("greedy", [Style::Search, Style::Greedy], 24, 0.15),
        // Doubts last long in these games, so a few of them weigh much.
        ("rough", [Style::Rough; 2], 288, 0.1),
    ] {
        let bins = calibration(games, styles);
        println!("against {name}: {bins:.2?}");
        assert!(
            bins.iter().all(|(given, found)| (given - found).abs() < tolerance),
            "against {name}: {bins:?}"
        );
    }
}

/// Two bots watch one game, and one of them is also told nonsense. Once it has seen an enemy
/// again, it must follow it into the fog as soundly as the other, and about half as closely: its
/// map of the pellets stays damaged.
#[test]
fn the_belief_recovers_from_a_turn_of_another_game() {
    const NONSENSE_TURN: u32 = 6;
    let (mut hidden_turns, mut on_true_cell) = (0, [0.0; 2]);
    for seed in 0..8 {
        let mut referee = PacmanReferee::start(4, seed);
        let mut watchers = [1, 1].map(|seed| Seat::new(&referee, 0, 50, seed));
        let mut players = [0, 1].map(|_| Player::new("greedy", &referee.maze).unwrap());
        let mut is_seen_again = [false; TEAM];
        while !referee.is_over() && referee.turns_played < 50 {
            if referee.turns_played == NONSENSE_TURN {
                watchers[0].bot.observe(&nonsense(&referee.maze, &mut Rng::new(seed as u64)));
            }
            watchers.iter_mut().for_each(|seat| seat.observe(&referee));
            let beliefs = watchers.each_ref().map(|seat| seat.bot.belief());
            for (id, pac) in referee.team(1).iter().enumerate().filter(|(_, pac)| pac.alive) {
                if referee.visible(0).contains(pac.cell) {
                    is_seen_again[id] = referee.turns_played >= NONSENSE_TURN;
                } else if is_seen_again[id] {
                    assert!(
                        watchers[0].bot.scene.belief.possible(id).allows(pac),
                        "seed {seed}: enemy {id} is {pac:?}"
                    );
                    hidden_turns += 1;
                    for (sum, belief) in on_true_cell.iter_mut().zip(&beliefs) {
                        let enemy = belief.enemies.iter().find(|enemy| enemy.id == id).unwrap();
                        *sum += enemy.cloud[pac.cell.index()];
                    }
                }
            }
            let answers = [0, 1].map(|player| {
                players[player].answer(&referee.observation(player), Instant::now()).to_string()
            });
            play_turn(&mut referee, [&answers[0], &answers[1]]);
            watchers.iter_mut().for_each(|seat| seat.played(&referee));
        }
    }
    let [misled, sound] = on_true_cell;
    assert!(hidden_turns > 100 && misled > 0.4 * sound, "{misled}, {sound} in {hidden_turns}");
}

#[test]
fn enemies_are_lured_to_the_pellets_that_we_ate_unseen_and_not_to_cells_that_were_empty() {
    let rows = ["############", "#0  ......##", "#########.##", "#A........##", "############"];
    let position = Position::new(&rows).play(5, "");
    let [empty, eaten] = [2, 4].map(|x| {
        let cell = position.referee.maze.cell_at(Point { x, y: 1 }).unwrap();
        position.seat.bot.scene.belief.habits.food[cell.index()][0]
    });
    assert!(empty == 0.0 && eaten > 0.0, "{empty} and {eaten}");
}

#[test]
fn the_rival_is_read_as_one_that_waits_or_one_that_switches() {
    let style_of = |rival: &dyn Fn(&Pac) -> &'static str| {
        let position =
            Position::new(&["#############", "#0         A#", "#############", "#...........#"]);
        let position = position.play_against(25, |referee| rival(&referee.state.pacs[TEAM]).into());
        position.seat.bot.scene.belief.habits.style.log_odds
    };
    let switch =
        |pac: &Pac| if pac.kind == Kind::Rock { "SWITCH 0 PAPER" } else { "SWITCH 0 ROCK" };
    let [booster, waiter, switcher] =
        [style_of(&|_| "SPEED 0"), style_of(&|_| ""), style_of(&switch)];
    assert!(waiter[WAITS] > booster[WAITS] + 0.5, "{waiter:?}, {booster:?}");
    assert!(switcher[SWITCHES] > booster[SWITCHES] + 0.5, "{switcher:?}, {booster:?}");
}

/// A turn that the reader would accept, and that no game could give.
fn nonsense(maze: &Maze, rng: &mut Rng) -> Observation {
    let cell = |rng: &mut Rng| Cell::new(rng.below(maze.cell_count()));
    let timer = |rng: &mut Rng| [0, 0, 1, 5, 9, 100][rng.below(6)];
    let mut observation = Observation {
        scores: [rng.below(400) as u32, rng.below(400) as u32],
        ..Default::default()
    };
    for (id, mine) in (0..TEAM).flat_map(|id| [(id, true), (id, false)]) {
        let kind = [Kind::Rock, Kind::Paper, Kind::Scissors, Kind::Neutral]
            [rng.below(4 - usize::from(mine))];
        let pac = Pac {
            cell: cell(rng),
            kind,
            speed_turns: timer(rng),
            cooldown: timer(rng),
            alive: rng.chance(0.8),
        };
        observation.pacs.extend(rng.chance(0.7).then_some(SeenPac { id, mine, pac }));
    }
    let pellets =
        (0..rng.below(60)).map(|_| Pellet { cell: cell(rng), value: [1, 1, 7, 10][rng.below(4)] });
    observation.pellets = pellets.collect();
    observation
}

#[test]
fn nonsense_in_any_maze_gets_a_legal_answer() {
    let mut rng = Rng::new(7);
    for seed in 0..150 {
        let (width, height) = (1 + rng.below(24) as u8, 1 + rng.below(16) as u8);
        let density = [0.0, 0.3, 0.6][seed % 3];
        let floor = Vec::from_iter((0..24 * 16).map(|place| place == 0 || !rng.chance(density)));
        let maze = Arc::new(Maze::new(width, height, |point| {
            floor[24 * usize::from(point.y) + usize::from(point.x)]
        }));
        let budget = Budget::Work(10);
        let mut bot = Fog::new(&maze, &Settings { budget: Some(budget), ..Settings::default() });
        for _ in 0..6 {
            let observation = nonsense(&maze, &mut rng);
            bot.observe(&observation);
            let orders = bot.decide(&mut Meter::new(budget, Instant::now()));
            bot.played(&orders);
            assert!(orders.iter().map(|(id, _)| id).eq(observation.mine().map(|seen| seen.id)));
            assert!(orders
                .iter()
                .all(|(_, order)| !matches!(order, Order::Move(to) if maze.cell_at(to).is_none())));
            assert!(
                bot.belief().pellets.iter().all(|odds| (0.0..=1.0).contains(odds)),
                "seed {seed}"
            );
        }
    }
}
