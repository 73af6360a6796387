//! Bots that panic, in whole games behind the safety net.

use super::pacman::PacmanReferee;
use super::tron::TronReferee;
use crate::arena::base::{Referee, Rescues};
use crate::common::{Meter, Settings};
use crate::{pacman, tron};

/// Where a bot panics.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    Making,
    Observing,
    Deciding,
    Hearing,
}

/// From its sixth turn on it panics, and before that it does as little as it can.
struct Fragile {
    flaw: Flaw,
    turn: u32,
}

impl Fragile {
    fn new(flaw: Flaw) -> Fragile {
        assert!(flaw != Flaw::Making, "broken");
        Fragile { flaw, turn: 0 }
    }

    fn pass(&self, place: Flaw) {
        assert!(place != self.flaw || self.turn < 6, "broken");
    }
}

impl pacman::bot::Bot for Fragile {
    fn observe(&mut self, _: &pacman::rules::Observation) {
        self.turn += 1;
        self.pass(Flaw::Observing);
    }

    fn decide(&mut self, _: &mut Meter) -> pacman::rules::Orders {
        self.pass(Flaw::Deciding);
        Default::default()
    }

    fn played(&mut self, _: &pacman::rules::Orders) {
        self.pass(Flaw::Hearing);
    }
}

impl tron::bot::Bot for Fragile {
    fn decide(
        &mut self,
        state: &tron::rules::State,
        me: usize,
        _: &mut Meter,
    ) -> tron::rules::Action {
        self.turn += 1;
        self.pass(Flaw::Deciding);
        state.sound_actions(me)[0]
    }
}

/// Plays a bot, whose answers must be legal, against one fixed answer. Returns the scores too.
fn play<R: Referee>(mut referee: R, mut bot: R::Bot, rival: &str) -> (Rescues, Vec<u32>) {
    let (mut rescues, mut stderr) = (Rescues::default(), String::new());
    while referee.is_playing(0) {
        let reply = referee.ask(0, &mut bot);
        rescues.note(&reply.stderr);
        stderr += &reply.stderr;
        referee.take_answer(0, &reply.answer.unwrap()).unwrap();
        referee.take_answer(1, rival).unwrap();
        referee.end_turn();
    }
    assert_eq!(stderr.matches("broken").count(), 1, "{stderr}");
    (rescues, referee.scores())
}

#[test]
fn a_pacman_bot_plays_on_wherever_it_panics() {
    for flaw in [Flaw::Making, Flaw::Observing, Flaw::Deciding, Flaw::Hearing] {
        let referee = PacmanReferee::start(4, 3);
        let maze = referee.maze.clone();
        let bot = pacman::bot::Guarded::new(
            move |_, _| Box::new(Fragile::new(flaw)),
            Settings::default(),
            maze,
        );
        let (rescues, scores) = play(referee, bot, "");
        let first = if flaw == Flaw::Making { 1 } else { 6 };
        assert!(
            rescues.first.starts_with(&format!("turn {first}: the bot panicked at")),
            "{rescues}"
        );
        assert!(rescues.turns > 20, "{flaw:?}: {rescues}");
        // The bot itself never moves, so any points are the fallback's.
        assert_eq!(scores[0] > scores[1], flaw != Flaw::Hearing, "{flaw:?}: {scores:?}");
    }
}

#[test]
fn a_tron_bot_plays_on_wherever_it_panics() {
    for (flaw, first) in [(Flaw::Making, 1), (Flaw::Deciding, 6)] {
        let referee = TronReferee::start(2, 3);
        let seat = referee.seat(0);
        let bot = tron::bot::Guarded::new(
            move |_| Box::new(Fragile::new(flaw)),
            Settings::default(),
            seat,
        );
        let (rescues, scores) = play(referee, bot, "UP");
        assert!(
            rescues.first.starts_with(&format!("turn {first}: ")) && rescues.turns > 1,
            "{rescues}"
        );
        assert!(scores[0] > scores[1], "{flaw:?}: {scores:?}");
    }
}
