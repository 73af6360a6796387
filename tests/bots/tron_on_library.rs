//! A Tron bot on the library that takes the first sound action.

use pellet_league::common::Meter;
use pellet_league::tron::bot::{Bot, Plan};
use pellet_league::tron::rules::{Action, State};

struct First;

impl Bot for First {
    fn decide(&mut self, state: &State, me: usize, _: &mut Meter) -> Action {
        let mut sound = Action::ALL.into_iter().filter(|&action| state.is_sound(me, action));
        sound.next().unwrap()
    }

    fn thoughts(&mut self, state: &State, me: usize, meter: &mut Meter) -> Vec<Plan> {
        let route = [state.drones[me].cell, state.drones[1 - me].cell];
        vec![Plan::new(self.decide(state, me, meter)).with_route(route).with_note("the first")]
    }
}

fn main() -> std::process::ExitCode {
    pellet_league::tron::run(|_| First)
}
