//! A Tron bot in a player's place.

use super::TronReferee;
use crate::arena::base::Referee;
use crate::arena::study::reconstruct::{align_terms, Plan, StandIn};
use crate::tron::bot::{self, Tracker};
use crate::tron::rules::{Cell, State};
use anyhow::Result;

/// A few milliseconds a turn, so that a whole game takes seconds.
pub(crate) const DEFAULT_WORK: u64 = 5000;

/// What the bot makes of one turn.
pub(crate) struct Thought {
    /// The state as the library has pieced it together; none if the drone is trapped.
    pub belief: Option<State>,
    /// The chosen one first; or else why the bot failed.
    pub plans: Result<Vec<Plan>, String>,
}

/// The bot's thoughts from turn `first` until its drone is out.
pub(crate) fn thoughts<'a>(
    stand_in: &'a StandIn,
    first: usize,
) -> Result<impl Iterator<Item = Thought> + 'a> {
    let StandIn { record, player, .. } = *stand_in;
    let mut referee = TronReferee::new(&record.setup);
    let (mut think, mut pieced) = (stand_in.start(&referee)?, Tracker::new(referee.seat(player)));
    let turns = (1..).zip(record.turns.iter().zip(record.exchanges(player)));
    Ok(turns.filter_map(move |(turn, (exchanges, own))| {
        pieced.observe(&referee.observation(player));
        let plans = think(&referee, own, turn >= first);
        referee.replay_turn(exchanges);
        (turn >= first).then(|| Thought { belief: pieced.playable(), plans: plans.map(plain) })
    }))
}

fn plain(mut plans: Vec<bot::Plan>) -> Vec<Plan> {
    align_terms(plans.iter_mut().map(|plan| &mut plan.terms));
    let plans = plans.into_iter().map(|bot::Plan { action, note, cells, terms }| {
        let points = without_gaps(&cells).into_iter().map(Cell::point).collect();
        let routes = Vec::from_iter((!cells.is_empty()).then(|| ("drone".into(), points)));
        Plan { orders: action.to_string(), routes, note, terms }
    });
    plans.collect()
}

/// The cells, with a shortest way over the open board between any two that are apart.
fn without_gaps(cells: &[Cell]) -> Vec<Cell> {
    let mut way: Vec<Cell> = Vec::new();
    for &goal in cells {
        while let Some(last) = way.last().filter(|last| last.distance(goal) > 1) {
            way.extend(last.neighbours().into_iter().min_by_key(|next| next.distance(goal)));
        }
        way.push(goal);
    }
    way
}
