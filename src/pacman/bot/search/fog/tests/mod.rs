//! The fog planner under the true rules: its belief against the truth, and its play where the right
//! move is plain.

mod belief;
mod drawn;
mod fights;
mod learning;
mod opening;
mod parameters;
mod positions;
mod scores;

use crate::arena::{PacmanReferee, Referee};
use crate::common::{Budget, Meter, Settings};
use crate::pacman::bot::search::fog::Fog;
use crate::pacman::bot::Bot;
use std::time::Instant;

/// Our bot as one player of a game.
struct Seat {
    player: usize,
    bot: Fog,
    budget: Budget,
}

impl Seat {
    fn new(referee: &PacmanReferee, player: usize, work: u64, seed: u64) -> Seat {
        let budget = Budget::Work(work);
        let settings = Settings { budget: Some(budget), seed: Some(seed), ..Settings::default() };
        Seat { player, bot: Fog::new(&referee.maze, &settings), budget }
    }

    fn observe(&mut self, referee: &PacmanReferee) {
        self.bot.observe(&referee.observation(self.player));
    }

    fn decide(&mut self) -> String {
        self.bot.decide(&mut Meter::new(self.budget, Instant::now())).to_string()
    }

    fn played(&mut self, referee: &PacmanReferee) {
        self.bot.played(&referee.played[self.player].orders);
    }
}

/// Plays a turn in which both answers must be legal.
fn play_turn(referee: &mut PacmanReferee, answers: [&str; 2]) {
    for (player, answer) in answers.into_iter().enumerate() {
        assert_eq!(referee.take_answer(player, answer), Ok(()), "{answer}");
    }
    referee.end_turn();
}
