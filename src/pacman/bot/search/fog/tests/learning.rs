use super::{play_turn, PacmanReferee, Seat};
use crate::common::{Budget, Meter, Rng};
use crate::pacman::bot::search::fog::judgement::{Judgement, COEFFICIENTS, CROWDING, FIGHT};
use crate::pacman::bot::search::fog::learning::slopes::Slopes;
use crate::pacman::bot::search::fog::plan::Route;
use crate::pacman::bot::search::fog::Fog;
use std::time::Instant;

/// What the planned route of pac 0 scores alone once a coefficient has moved, and its slopes. The
/// sampled worlds are the same each time.
fn probe(bot: &mut Fog, coefficient: usize, step: f32) -> (f32, Slopes) {
    bot.scene.judgement = Judgement::new(&bot.weights, &bot.scene.belief);
    bot.scene.judgement.coefficients[coefficient] += step;
    bot.rng = Rng::new(1);
    bot.look_ahead(&Meter::new(Budget::Work(1), Instant::now()));
    let choice =
        bot.prospects[0].choices.iter().find(|it| it.stride == bot.plan[0].stride).unwrap();
    let route = Route { fight: choice.worth(), kills: choice.kills, ..bot.plan[0] };
    let mut board = bot.planner().board(&bot.plan, 0..0);
    let mut slopes = Slopes::ZERO;
    slopes.add_route(&board, choice, &route, 1.0);
    board.lay(&route);
    (board.terms().total(), slopes)
}

#[test]
fn the_slopes_are_the_derivatives_of_the_score() {
    const STEP: f32 = 0.25;
    let mut referee = PacmanReferee::start(4, 3);
    let mut seats = [0, 1].map(|player| Seat::new(&referee, player, 10, 1));
    for _ in 0..8 {
        seats.iter_mut().for_each(|seat| seat.observe(&referee));
        let answers = seats.each_mut().map(Seat::decide);
        play_turn(&mut referee, [&answers[0], &answers[1]]);
        seats.iter_mut().for_each(|seat| seat.played(&referee));
    }
    let [mut seat, _] = seats;
    seat.observe(&referee);
    seat.decide();
    let (_, Slopes(slopes)) = probe(&mut seat.bot, 0, 0.0);
    assert!(slopes.iter().filter(|slope| slope.abs() > 0.01).count() > 70, "{slopes:?}");
    // The fights' slopes leave out, by design, that the enemy's mix moves too.
    for index in (0..COEFFICIENTS).filter(|index| !(FIGHT.start..CROWDING.start).contains(index)) {
        let [up, down] = [STEP, -STEP].map(|step| probe(&mut seat.bot, index, step).0);
        let (measured, slope) = ((up - down) / (2.0 * STEP), slopes[index]);
        // The food that is left is counted in whole numbers, which adds noise.
        assert!(
            (measured - slope).abs() < 0.05 + 0.05 * slope.abs(),
            "{index}: {measured}, not {slope}"
        );
    }
}
