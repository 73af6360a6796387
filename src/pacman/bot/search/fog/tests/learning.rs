use super::{play_turn, PacmanReferee, Seat};
use crate::pacman::bot::search::fog::judgement::{Weights, COEFFICIENTS, CROWDING, FIGHT};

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
    let (_, slopes) = seat.bot.probe(&Weights::shipped(0.0));
    assert!(slopes.iter().filter(|slope| slope.abs() > 0.01).count() > 70, "{slopes:?}");
    // The fights' slopes leave out, by design, that the enemy's mix moves too.
    for index in (0..COEFFICIENTS).filter(|index| !(FIGHT.start..CROWDING.start).contains(index)) {
        let [up, down] = [STEP, -STEP].map(|step| {
            let mut weights = Weights::shipped(0.0);
            weights.prices[index][0] = step;
            seat.bot.probe(&weights).0
        });
        let (measured, slope) = ((up - down) / (2.0 * STEP), slopes[index]);
        // The food that is left is counted in whole numbers, which adds noise.
        assert!(
            (measured - slope).abs() < 0.05 + 0.05 * slope.abs(),
            "{index}: {measured}, not {slope}"
        );
    }
}
