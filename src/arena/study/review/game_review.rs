//! One game's chances, events and turning points.

use super::story::{Incident, Kind, Story};
use super::turning_points::{self, rounded, TurningPoint};
use crate::arena::base::{first_place_shares, Event, Record};
use crate::arena::study::chance::ChanceModel;
use serde::Serialize;

const FAULT: Kind = Kind::new("fault", "a fault");

#[derive(Serialize)]
pub(crate) struct Review {
    /// By turn and player, before the turn's moves.
    pub chances: Vec<Vec<f64>>,
    /// Each player's share of first place.
    pub result: Vec<f64>,
    pub turning_points: Vec<TurningPoint>,
    /// By turn.
    pub events: Vec<Vec<Event>>,
}

impl Review {
    pub fn new(record: &Record, model: &ChanceModel, story: &dyn Story) -> Review {
        let (mut chances, result) = (model.chances(record), first_place_shares(&record.scores));
        chances.iter_mut().flatten().for_each(|chance| *chance = rounded(*chance));
        let (mut incidents, mut events) = (Vec::new(), Vec::new());
        for (turn, exchanges) in (1..).zip(&record.turns) {
            let mut happened = story.events(turn);
            for exchange in exchanges {
                let (player, Some(fault)) = (exchange.player, &exchange.fault) else { continue };
                let text = format!("Player {player} is put out: {fault}");
                happened.push(Event { text, player, grave: true });
                let cause = FAULT.because(format!("a fault puts it out: {fault}"));
                incidents.push(Incident { player, turns: turn..=turn, cause, is_notable: true });
            }
            events.push(happened);
        }
        incidents.extend(story.incidents());
        let to_the_end = [&chances[..], std::slice::from_ref(&result)].concat();
        let turning_points = turning_points::find(&to_the_end, &incidents, story);
        Review { chances, result, turning_points, events }
    }
}
