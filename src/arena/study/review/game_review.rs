//! One game's chances, events and turning points.

use super::advice::Advice;
use super::story::{Incident, Kind, Story};
use super::turning_points::{self, rounded, TurningPoint};
use crate::arena::base::{first_place_shares, Event, Record};
use crate::arena::study::chance::ChanceModel;
use serde::Serialize;

pub(super) const FAULT: Kind = Kind("fault");

#[derive(Clone, Serialize)]
pub(crate) struct Review {
    /// By turn and player, before the turn's moves.
    pub chances: Vec<Vec<f64>>,
    /// Each player's share of first place.
    pub result: Vec<f64>,
    pub turning_points: Vec<TurningPoint>,
    /// By turn.
    pub events: Vec<Vec<Event>>,
    /// Whether the falls are the model's alone, with no playouts.
    pub is_estimate: bool,
    /// Whether Ctrl-C ended the playouts.
    pub is_cut_short: bool,
    pub advice: Option<Advice>,
    /// The page that lists it among others, for its own page to link to.
    #[serde(skip)]
    pub index: Option<&'static str>,
}

impl Review {
    /// Every player's turning points, by the model alone.
    pub fn estimate(record: &Record, model: &ChanceModel, story: &dyn Story) -> Review {
        let (mut chances, result) = (model.chances(record), first_place_shares(&record.scores));
        chances.iter_mut().flatten().for_each(|chance| *chance = rounded(*chance));
        let (mut incidents, mut events) = (Vec::new(), Vec::new());
        for (turn, exchanges) in (1..).zip(&record.turns) {
            let mut happened = story.events(turn);
            for exchange in exchanges {
                let (player, Some(fault)) = (exchange.player, &exchange.fault) else { continue };
                let text = format!("Player {player} is disqualified: {fault}");
                happened.push(Event { text, player, grave: true });
                let cause = FAULT.because(fault.to_string());
                incidents.push(Incident { player, turns: turn..=turn, cause, is_notable: true });
            }
            events.push(happened);
        }
        incidents.extend(story.incidents());
        let to_the_end = [&chances[..], std::slice::from_ref(&result)].concat();
        let turning_points = turning_points::find(&to_the_end, &incidents, story);
        Review {
            chances,
            result,
            turning_points,
            events,
            is_estimate: true,
            is_cut_short: false,
            advice: None,
            index: None,
        }
    }

    /// A player's turning points, without those that another already counts.
    pub(super) fn points_of(&self, player: usize) -> impl Iterator<Item = &TurningPoint> {
        let points = self.turning_points.iter();
        points.filter(move |point| point.player == player && point.follows_from.is_none())
    }
}
