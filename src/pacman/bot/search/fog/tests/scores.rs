//! The search adds up a route's score step by step, and must come to what the board does.

use super::{play_turn, PacmanReferee, Seat};
use crate::common::Rng;
use crate::pacman::bot::search::fog::plan::Reply;

#[test]
fn the_search_scores_each_route_as_the_board_does_once_it_is_laid() {
    let (mut rng, mut routes) = (Rng::new(1), 0);
    for seed in 0..6 {
        let mut referee = PacmanReferee::start(4, seed);
        let mut seats = [0, 1].map(|player| Seat::new(&referee, player, 5, 1));
        while !referee.is_over() && referee.turns_played < 25 {
            seats.iter_mut().for_each(|seat| seat.observe(&referee));
            let answers = seats.each_mut().map(Seat::decide);
            let bot = &seats[0].bot;
            let planner = bot.planner();
            for id in planner.ids() {
                let mut board = planner.board_without(&bot.plan, id);
                let (before, guide) = (board.clone(), &bot.plan[id]);
                let mut reply = Reply::new(&mut board, guide, &mut rng);
                // The search leaves out what the teammates score, which is the same for each route.
                let rests = Vec::from_iter(bot.prospects[id].choices.iter().map(|choice| {
                    let ((score, route), mut after) =
                        (reply.route_after(choice, 2.0), before.clone());
                    after.lay(&route);
                    after.terms().total() - score
                }));
                let agree = rests.iter().all(|rest| (rest - rests[0]).abs() < 0.01);
                assert!(agree, "seed {seed}, turn {}: {rests:?}", referee.turns_played + 1);
                routes += rests.len();
            }
            play_turn(&mut referee, [&answers[0], &answers[1]]);
            seats.iter_mut().for_each(|seat| seat.played(&referee));
        }
    }
    assert!(routes > 1000, "{routes}");
}
