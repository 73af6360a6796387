//! A Pac-Man bot in a player's place.

use super::choices::{played_order, Choices};
use super::PacmanReferee;
use crate::arena::base::Referee;
use crate::arena::study::reconstruct::{align_terms, Plan, StandIn};
use crate::pacman::bot::thoughts::{self, Belief, Fight, Thoughts};
use crate::pacman::rules::{Cell, Maze, Orders, State, TEAM};
use anyhow::Result;
use std::iter::successors;

/// A few milliseconds a turn, so that a whole game takes seconds.
pub(crate) const DEFAULT_WORK: u64 = 3000;
/// How many of the whole team's plans are shown.
const MAX_PLANS: usize = 6;

/// What the bot makes of one turn.
#[derive(Default)]
pub(crate) struct Thought {
    pub belief: Option<Belief>,
    /// The chosen one first.
    pub plans: Vec<Plan>,
    /// Of each living pac that the chosen plan has an order for.
    pub choices: Vec<Choices>,
}

/// The bot's thoughts from turn `first` on, or why it failed in a turn. It is told the recorded
/// orders, not its own.
pub(crate) fn thoughts<'a>(
    stand_in: &'a StandIn,
    first: usize,
) -> Result<impl Iterator<Item = Result<Thought, String>> + 'a> {
    let StandIn { record, player, .. } = *stand_in;
    let mut referee = PacmanReferee::new(&record.setup);
    let mut think = stand_in.start(&referee)?;
    Ok((1..).zip(&record.turns).filter_map(move |(turn, exchanges)| {
        let exchange = exchanges.iter().find(|exchange| exchange.player == player)?;
        let (told, before) = (think(&referee, exchange, turn >= first), referee.state);
        referee.replay_turn(exchanges);
        (turn >= first).then(|| Thought::new(told?, &referee, &before, player))
    }))
}

impl Thought {
    /// For the turn that the referee has just played from `before`.
    fn new(
        mut told: Thoughts,
        referee: &PacmanReferee,
        before: &State,
        player: usize,
    ) -> Result<Thought, String> {
        if !fits(&told, &referee.maze) {
            return Err("its thoughts name a cell or a pac that this game does not have".into());
        }
        align_terms(told.plans.iter_mut().map(|plan| &mut plan.terms));
        let living = (0..TEAM).filter(|&id| before.team(player)[id].alive);
        let choices = living.filter_map(|id| {
            Choices::new(&told, id, played_order(referee, before, player * TEAM + id))
        });
        Ok(Thought {
            choices: choices.collect(),
            plans: told.plans.iter().take(MAX_PLANS).map(|it| plain(it, &referee.maze)).collect(),
            belief: told.belief.filter(|_| !referee.observation(player).has_full_vision()),
        })
    }
}

/// Whether all that a program said can be looked up.
fn fits(Thoughts { plans, belief, fights, .. }: &Thoughts, maze: &Maze) -> bool {
    let (cells, is_cell) = (maze.cell_count(), |cell: &Cell| cell.index() < maze.cell_count());
    let mut routes = plans.iter().flat_map(|plan| &plan.routes);
    let belief_fits = |Belief { pellets, enemies }: &Belief| {
        pellets.len() == cells && enemies.iter().all(|it| it.id < TEAM && it.cloud.len() == cells)
    };
    let fight_fits = |Fight { enemy, foe, ours, outcomes, .. }: &Fight| {
        *enemy < TEAM && is_cell(&foe.cell) && outcomes.len() == ours.len()
    };
    routes.all(|route| route.id < TEAM && route.cells.iter().all(is_cell))
        && belief.iter().all(belief_fits)
        && fights.iter().all(fight_fits)
}

fn plain(plan: &thoughts::Plan, maze: &Maze) -> Plan {
    let mut orders = Orders::default();
    for route in &plan.routes {
        route.order.inspect(|&order| orders.set(route.id, order));
    }
    let point = |cell: Cell| (maze.point(cell).x.into(), maze.point(cell).y.into());
    let routes = plan.routes.iter().filter(|route| !route.cells.is_empty()).map(|route| {
        (format!("pac {}", route.id), without_gaps(&route.cells, maze).map(point).collect())
    });
    Plan {
        orders: orders.to_string(),
        routes: routes.collect(),
        note: plan.note.clone(),
        terms: plan.terms.clone(),
    }
}

/// The cells, with a shortest path between any two that are apart.
fn without_gaps<'a>(cells: &'a [Cell], maze: &'a Maze) -> impl Iterator<Item = Cell> + 'a {
    let legs = cells.iter().zip(&cells[1..]).flat_map(move |(&from, &to)| {
        let onward = move |&cell: &Cell| Some(maze.toward(cell, to)).filter(|&next| next != cell);
        successors(Some(maze.toward(from, to)), onward)
    });
    cells[..1].iter().copied().chain(legs)
}
