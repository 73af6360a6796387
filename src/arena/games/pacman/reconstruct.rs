//! Our Pac-Man bot in a player's place.

use super::choices::{played_order, Choices};
use super::PacmanReferee;
use crate::arena::base::Referee;
use crate::arena::study::reconstruct::{Plan, StandIn};
use crate::common::{Budget, Meter, Settings};
use crate::pacman::bot::search::{fog::Fog, tour::Tours};
use crate::pacman::bot::FIRST_TURN_FACTOR;
use crate::pacman::inspect::{self, Belief, Inspect};
use crate::pacman::rules::{Cell, Maze, Observation, Orders, TEAM};
use std::sync::Arc;
use std::time::Instant;

/// A few milliseconds a turn, so that a whole game takes seconds.
pub(crate) const DEFAULT_WORK: u64 = 3000;
/// How many of the whole team's plans are shown.
const MAX_PLANS: usize = 6;

/// What the bot makes of one turn.
pub(crate) struct Thought {
    pub belief: Option<Belief>,
    /// The chosen one first.
    pub plans: Vec<Plan>,
    /// Of each living pac.
    pub choices: Vec<Choices>,
}

/// The bot's thoughts from turn `first` on. It is told the recorded orders, not its own.
pub(crate) fn thoughts<'a>(
    stand_in: &'a StandIn,
    first: usize,
) -> impl Iterator<Item = Thought> + 'a {
    let StandIn { record, player, ref settings, work } = *stand_in;
    let mut referee = PacmanReferee::new(&record.setup);
    let mut planner = planner(&referee.maze, &referee.observation(player), settings);
    (1..).zip(&record.turns).filter_map(move |(turn, exchanges)| {
        let factor = if turn == 1 { FIRST_TURN_FACTOR } else { 1 };
        planner.observe(&referee.observation(player));
        let (belief, before) = (planner.belief(), referee.state);
        planner.decide(&mut Meter::new(Budget::Work(work).times(factor), Instant::now()));
        referee.replay_turn(exchanges);
        let thought = (turn >= first).then(|| {
            let plans = planner.plans();
            let choices = (0..TEAM).filter_map(|id| {
                Choices::new(
                    &*planner,
                    &plans,
                    id,
                    played_order(&referee, &before, player * TEAM + id),
                )
            });
            let choices = choices.collect();
            let plans = plans.into_iter().take(MAX_PLANS).map(|plan| plain(plan, &referee.maze));
            Thought { belief, choices, plans: plans.collect() }
        });
        planner.played(&referee.played[player].orders);
        thought
    })
}

/// The planner that `search` picks for a game of the arena that starts with this observation.
fn planner(maze: &Arc<Maze>, first: &Observation, settings: &Settings) -> Box<dyn Inspect> {
    if first.has_full_vision() {
        Box::new(Tours::new(maze, settings))
    } else {
        Box::new(Fog::new(maze, settings))
    }
}

fn plain(plan: inspect::Plan, maze: &Maze) -> Plan {
    let mut orders = Orders::default();
    for route in &plan.routes {
        route.order.inspect(|&order| orders.set(route.id, order));
    }
    let point = |&cell: &Cell| (maze.point(cell).x.into(), maze.point(cell).y.into());
    let routes = plan
        .routes
        .iter()
        .map(|route| (format!("pac {}", route.id), route.cells.iter().map(point).collect()));
    Plan {
        orders: orders.to_string(),
        routes: routes.collect(),
        note: plan.note,
        terms: plan.terms,
    }
}
