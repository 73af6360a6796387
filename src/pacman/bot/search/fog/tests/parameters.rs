use super::{play_turn, PacmanReferee, Seat};
use crate::common::{Budget, Parameter, Rng, Settings};
use crate::pacman::bot::search::fog::Fog;
use crate::pacman::bot::STRATEGIES;

/// Plays a few turns against a rival that stands still.
fn assert_stays_finite(values: Vec<(&'static str, f32)>, seed: i64) {
    let (mut referee, budget) = (PacmanReferee::start(4, seed), Budget::Work(1));
    let settings = Settings { budget: Some(budget), seed: Some(1), values, ..Settings::default() };
    let mut seat = Seat { player: 0, bot: Fog::new(&referee.maze, &settings), budget };
    while referee.turns_played < 4 && !referee.is_over() {
        seat.observe(&referee);
        play_turn(&mut referee, [&seat.decide(), ""]);
        let belief = seat.bot.belief();
        let mut odds =
            belief.pellets.iter().chain(belief.enemies.iter().flat_map(|enemy| &enemy.cloud));
        assert!(odds.all(|chance| (0.0..=1.001).contains(chance)), "{settings:?}");
        let planner = seat.bot.planner();
        let terms = planner.board(&seat.bot.plan, planner.ids().into_iter()).terms();
        assert!(terms.total().is_finite(), "{settings:?}");
        seat.played(&referee);
    }
}

#[test]
fn any_values_in_the_declared_ranges_give_finite_odds_and_scores() {
    let mut rng = Rng::new(1);
    for seed in 0..24 {
        let values = STRATEGIES[0].declared().map(|&Parameter { name, min, max, .. }| {
            (name, [min, max, min + rng.unit() * (max - min)][rng.below(3)])
        });
        assert_stays_finite(values.collect(), seed);
    }
}
