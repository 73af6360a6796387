//! What the planner makes of fights between more than two pacs, and of kills that are certain.

use super::drawn::Position;
use super::{play_turn, PacmanReferee, Seat};
use crate::common::{Rng, Settings};
use crate::pacman::bot::search::fog::judgement::FIGHT;
use crate::pacman::bot::search::fog::plan::Reply;
use crate::pacman::bot::search::fog::Fog;
use crate::pacman::bot::Bot;
use crate::pacman::rules::{Kind, Order, Point, TEAM};

#[test]
fn a_prey_that_cannot_escape_is_gone_from_the_forecast() {
    let rows = ["#########", "#....0A##", "#.##.####", "#....####"];
    let position = Position::over_a_yard(&rows).with(TEAM, Kind::Scissors, 0, 9).play(1, "");
    let worlds = &position.seat.bot.forecast.worlds;
    let meetings: f32 = worlds.present[1].iter().flatten().flatten().sum();
    let bites: f32 = worlds.taken.iter().flatten().sum();
    assert_eq!((position.is_alive(TEAM), meetings, bites), (false, 0.0, 0.0));
}

#[test]
fn a_pincer_counts_one_kill_and_makes_it() {
    let rows = ["#############", "#...0A1....B#", "#.###########"];
    let pincer = || Position::over_a_yard(&rows).with(TEAM, Kind::Scissors, 0, 9);
    let Position { mut seat, referee, .. } = pincer();
    seat.observe(&referee);
    seat.decide();
    let (bot, mut plan, mut rng) = (&seat.bot, seat.bot.plan, Rng::new(1));
    let planner = bot.planner();
    for (id, route) in plan.iter_mut().enumerate().take(2) {
        let best = bot.prospects[id].choices.iter().max_by(|a, b| a.worth().total_cmp(&b.worth()));
        let (mut board, guide) = (planner.board(&bot.plan, 0..0), &bot.plan[id]);
        let mut reply = Reply::new(&mut board, guide, &mut rng);
        (_, *route) = reply.route_after(best.unwrap(), 1.0);
    }
    let [first, second, both] =
        [0..1, 1..2, 0..2].map(|ids| planner.board(&plan, ids).terms().fights);
    assert!(first.min(second) > 2.0 && both < 0.8 * (first + second), "{first}, {second}, {both}");
    assert!(!pincer().play(4, "").is_alive(TEAM));
}

/// Both players' answers in a game of league 4, up to a turn in which pac 0 has an enemy of its own
/// type ahead and an unseen hunter behind.
const BEFORE_A_BLOCK: [[&str; 2]; 13] = [
    ["SPEED 0|SPEED 1|SPEED 2|SPEED 3", "SPEED 0|MOVE 1 7 10|SPEED 2|SPEED 3"],
    [
        "MOVE 0 19 1|MOVE 1 23 11|MOVE 2 9 5|MOVE 3 25 7",
        "MOVE 0 11 1|SPEED 1|MOVE 2 21 5|MOVE 3 3 9",
    ],
    [
        "MOVE 0 19 3|MOVE 1 21 11|MOVE 2 9 7|MOVE 3 23 7",
        "MOVE 0 11 3|MOVE 1 8 11|MOVE 2 21 7|MOVE 3 3 7",
    ],
    [
        "MOVE 0 19 5|MOVE 1 19 11|MOVE 2 9 9|MOVE 3 23 5",
        "MOVE 0 13 3|MOVE 1 10 11|MOVE 2 19 7|MOVE 3 1 7",
    ],
    [
        "MOVE 0 17 5|MOVE 1 19 9|MOVE 2 9 7|MOVE 3 23 3",
        "MOVE 0 13 5|MOVE 1 12 11|MOVE 2 21 7|MOVE 3 1 5",
    ],
    [
        "MOVE 0 17 7|MOVE 1 20 9|MOVE 2 11 7|MOVE 3 25 3",
        "MOVE 0 13 7|MOVE 1 14 11|MOVE 2 21 9|MOVE 3 3 5",
    ],
    [
        "MOVE 0 18 7|MOVE 1 19 9|MOVE 2 10 7|MOVE 3 26 3",
        "MOVE 0 13 6|MOVE 1 16 11|MOVE 2 21 8|MOVE 3 4 5",
    ],
    [
        "MOVE 0 17 7|MOVE 1 19 10|MOVE 2 9 7|MOVE 3 27 3",
        "MOVE 0 13 5|MOVE 1 17 11|MOVE 2 21 7|MOVE 3 5 5",
    ],
    [
        "MOVE 0 17 8|MOVE 1 19 11|MOVE 2 9 6|MOVE 3 27 4",
        "MOVE 0 12 5|MOVE 1 17 10|MOVE 2 21 6|MOVE 3 5 6",
    ],
    [
        "MOVE 0 17 7|MOVE 1 18 11|MOVE 2 9 5|MOVE 3 27 5",
        "MOVE 0 11 5|MOVE 1 17 9|MOVE 2 21 5|MOVE 3 5 5",
    ],
    ["SPEED 0|SPEED 1|SPEED 2|SPEED 3", "SPEED 0|MOVE 1 17 8|SPEED 2|SPEED 3"],
    [
        "MOVE 0 17 5|MOVE 1 20 11|MOVE 2 9 3|MOVE 3 29 5",
        "MOVE 0 13 5|SPEED 1|MOVE 2 21 3|MOVE 3 5 7",
    ],
    [
        "MOVE 0 15 5|MOVE 1 21 11|MOVE 2 9 5|MOVE 3 29 7",
        "MOVE 0 15 5|MOVE 1 17 6|MOVE 2 21 1|MOVE 3 7 7",
    ],
];

#[test]
fn a_stride_that_one_enemy_may_block_has_the_risk_that_another_then_eats_the_pac() {
    let mut referee = PacmanReferee::start(4, 4657289219662138);
    let mut seat = Seat::new(&referee, 0, 50, 1);
    for answers in BEFORE_A_BLOCK {
        seat.observe(&referee);
        play_turn(&mut referee, answers);
        seat.played(&referee);
    }
    seat.observe(&referee);
    seat.decide();
    let risk = risk_of(&mut seat, 0, Point { x: 14, y: 5 });
    assert!(risk > 0.3, "{risk}");
}

#[test]
fn a_pac_behind_a_teammate_shares_its_chance_of_a_block() {
    let risk = |ahead: Kind| {
        let rows = ["#############", "#..A01 B....#", "#.#########.#", "#...........#"];
        let position = Position::over_a_yard(&rows).with(TEAM, Kind::Paper, 0, 9);
        let Position { referee, mut seat, .. } =
            position.with(1, Kind::Scissors, 0, 9).with(TEAM + 1, ahead, 0, 9);
        seat.observe(&referee);
        seat.decide();
        risk_of(&mut seat, 0, Point { x: 5, y: 1 })
    };
    let [behind_a_block, in_the_clear] = [Kind::Scissors, Kind::Paper].map(risk);
    assert!(behind_a_block > 0.1 && in_the_clear == 0.0, "{behind_a_block}, {in_the_clear}");
}

#[test]
fn a_pac_that_two_hunters_can_reach_dies_only_once() {
    // With switches ready, the pac is in a guessing game, which is solved twice.
    for cooldown in [9, 0] {
        let position = Position::over_a_yard(&["#######", "#.BA0##", "#.#####"]);
        let Position { referee, mut seat, .. } = position
            .with(0, Kind::Rock, 0, cooldown)
            .with(TEAM, Kind::Paper, 0, cooldown)
            .with(TEAM + 1, Kind::Paper, 3, 8);
        seat.observe(&referee);
        seat.decide();
        let fights = seat.bot.thoughts().fights;
        let (scene, prospects) = (&seat.bot.scene, &seat.bot.prospects[0]);
        assert!(fights.len() == 2 && (cooldown > 0 || prospects.gamble.is_some()));
        let [.., death_factor, trap_factor, _, _] = scene.judgement.factors(FIGHT);
        for (row, choice) in prospects.choices.iter().enumerate() {
            let escapes = fights.iter().map(|fight| {
                let answers = fight.outcomes[row].iter().zip(&fight.theirs);
                1.0 - answers.map(|(it, (_, odds))| odds * (it.death + it.trap)).sum::<f32>()
            });
            let [.., death, trap, _, _] = choice.fight_terms();
            let lives = -(death / death_factor + trap / trap_factor) / scene.stakes.death;
            assert!((1.0 - escapes.product::<f32>() - lives).abs() < 1e-3, "{row}: {lives}");
        }
    }
}

/// The chance that a pac is eaten in this turn if it is sent to a point.
fn risk_of(seat: &mut Seat, id: usize, point: Point) -> f32 {
    let mut risk = 0.0;
    for fight in seat.bot.thoughts().fights.iter().filter(|fight| fight.pac == id) {
        let row = fight.ours.iter().position(|&(order, _)| order == Order::Move(point)).unwrap();
        for (outcome, (_, odds)) in fight.outcomes[row].iter().zip(&fight.theirs) {
            risk += fight.chance * odds * outcome.death;
        }
    }
    risk
}

#[test]
fn a_fight_is_searched_past_this_turn() {
    // The prey is three steps away, so it is eaten two turns after this one.
    let rows = ["###########", "#....0  A##", "#.##.######", "#....######"];
    let later_kill = |sequels: f32| {
        let Position { referee, mut seat, .. } =
            Position::over_a_yard(&rows).with(TEAM, Kind::Scissors, 0, 9);
        // The rule of thumb for later turns then sees no kill.
        let values = vec![("sequels", sequels), ("hunt_cost", 1000.0)];
        seat.bot = Fog::new(&referee.maze, &Settings { values, ..Settings::default() });
        seat.observe(&referee);
        seat.decide();
        let choices = seat.bot.prospects[0].choices.iter();
        choices.map(|choice| choice.kills.chances()[0]).fold(0.0, f32::max)
    };
    assert!(later_kill(0.0) == 0.0 && later_kill(100.0) > 0.05, "{}", later_kill(100.0));
}
