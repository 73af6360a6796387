//! Our Tron bot in a player's place.

use super::TronReferee;
use crate::arena::base::Referee;
use crate::arena::study::reconstruct::{Plan, StandIn};
use crate::common::{Budget, Meter};
use crate::tron::bot::search::Search;
use crate::tron::bot::Tracker;
use crate::tron::inspect::{self, Inspect};
use crate::tron::rules::State;
use std::time::Instant;

/// A few milliseconds a turn, so that a whole game takes seconds.
pub(crate) const DEFAULT_WORK: u64 = 5000;

/// What the bot makes of one turn.
pub(crate) struct Thought {
    /// The state as it has pieced it together; none if its drone is trapped.
    pub belief: Option<State>,
    /// The chosen one first.
    pub plans: Vec<Plan>,
}

/// The bot's thoughts from the first turn until its drone is out.
pub(crate) fn thoughts<'a>(stand_in: &'a StandIn) -> impl Iterator<Item = Thought> + 'a {
    let StandIn { record, player, ref settings, work } = *stand_in;
    let mut referee = TronReferee::new(&record.setup);
    let mut planner = Search::new(settings, Default::default());
    let mut pieced = Tracker::new(referee.seat(player));
    record.turns.iter().take(record.exchanges(player).count()).map(move |turn| {
        pieced.observe(&referee.observation(player));
        referee.replay_turn(turn);
        let (belief, mut meter) =
            (pieced.playable(), Meter::new(Budget::Work(work), Instant::now()));
        let plans = belief.iter().flat_map(|state| planner.plans(state, player, &mut meter));
        Thought { belief, plans: plans.map(plain).collect() }
    })
}

fn plain(plan: inspect::Plan) -> Plan {
    let routes = vec![("drone".into(), plan.cells.iter().map(|cell| cell.point()).collect())];
    Plan { orders: plan.action.to_string(), routes, note: plan.note, terms: plan.terms }
}
