//! A small flood-fill bot: it keeps the most room, hugs walls, and shoots only to get out.

use super::strategy::{Bot, Strategy};
use crate::common::Meter;
use crate::tron::rules::{Action, Cells, State};
use std::cmp::Reverse;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "greedy",
    parameters: &[],
    #[cfg(not(bundled))]
    removed: "",
    weights: None,
    make: |_| Box::new(Greedy),
};

pub(super) struct Greedy;

impl Bot for Greedy {
    fn decide(&mut self, state: &State, me: usize, _: &mut Meter) -> Action {
        let rivals = state.living().filter(|&id| id != me);
        let contested = Cells::from_iter(rivals.map(|id| state.drones[id].cell)).spread();
        let merit = |&action: &Action| {
            let mut next = *state;
            next.step_alone(me, action);
            let head = Cells::of(next.drones[me].cell);
            let (room, exits) = (head.flood(next.free).len(), (head.spread() & next.free).len());
            (
                action != Action::Deploy,
                !contested.contains(next.drones[me].cell),
                room,
                Reverse(exits),
            )
        };
        state.sound_actions(me).into_iter().max_by_key(merit).unwrap_or(Action::ALL[0])
    }
}
