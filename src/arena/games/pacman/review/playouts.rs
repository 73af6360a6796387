//! Plays a Pac-Man record on, for a review.

use crate::arena::base::{Exchange, Record, Referee};
use crate::arena::games::pacman::chance::position;
use crate::arena::games::pacman::choices::command;
use crate::arena::games::pacman::value::DeadEnds;
use crate::arena::games::pacman::PacmanReferee;
use crate::arena::study::chance::Position;
use crate::arena::study::review::{Alternative, Playable};
use crate::common::{Meter, Settings};
use crate::pacman::bot::{Bot, Guarded, STRATEGIES};
use crate::pacman::rules::{Maze, Observation, Orders};
use std::sync::Arc;

/// In turns. One of the fog planner takes about four times as long as one of the tour planner.
const BUDGET_UNDER_FOG: usize = 10_000;
const BUDGET_IN_FULL_VIEW: usize = 40_000;
/// The last turns of the history, in which a bot makes plans to go on from.
const WARM_UP: usize = 3;

pub(crate) struct Playouts {
    dead_ends: DeadEnds,
    has_fog: bool,
}

impl Playouts {
    pub fn new(record: &Record) -> Playouts {
        let referee = PacmanReferee::new(&record.setup);
        let has_fog = record.setup.league >= Some(3);
        Playouts { dead_ends: DeadEnds::new(&referee.maze), has_fog }
    }
}

impl Playable for Playouts {
    type Referee = PacmanReferee;

    const WORK_SPREAD: u64 = 0;

    fn budget(&self) -> usize {
        if self.has_fog {
            BUDGET_UNDER_FOG
        } else {
            BUDGET_IN_FULL_VIEW
        }
    }

    fn position(&self, referee: &PacmanReferee) -> Position {
        position(referee, &self.dead_ends)
    }

    fn new_bot(
        &self,
        referee: &PacmanReferee,
        _: usize,
        strategy: &str,
        settings: &Settings,
        history: usize,
    ) -> Guarded {
        let make = STRATEGIES.iter().find(|it| it.name == strategy).expect("it was parsed").make;
        let skimming = move |maze: &Arc<Maze>, settings: &Settings| -> Box<dyn Bot> {
            Box::new(Skimming { bot: make(maze, settings), turns: history.saturating_sub(WARM_UP) })
        };
        Guarded::new(skimming, settings.clone(), Arc::clone(&referee.maze))
    }

    fn alternatives(
        &self,
        referee: &PacmanReferee,
        turn: &[Exchange],
        player: usize,
    ) -> Vec<Alternative> {
        let mut recorded = referee.clone();
        recorded.replay_turn(turn);
        let played = recorded.played[player].orders;
        let (mut outcomes, mut alternatives) = (vec![recorded.state], Vec::new());
        for (id, pac) in referee.team(player).iter().enumerate() {
            for order in pac.legal_orders(&referee.maze) {
                let (mut orders, mut changed) = (played, referee.clone());
                orders.set(id, order);
                changed.answers = recorded.played.clone();
                changed.answers[player].orders = orders;
                changed.end_turn();
                // Many orders come to the same, and often to what was played.
                if !outcomes.contains(&changed.state) {
                    outcomes.push(changed.state);
                    alternatives.push(Alternative {
                        pac: Some(id),
                        order: command(id, order),
                        played: played.get(id).map_or(format!("WAIT {id}"), |it| command(id, it)),
                        answer: orders.to_string(),
                    });
                }
            }
        }
        alternatives
    }
}

/// A bot that only keeps its belief up in the first turns, whose orders are fixed. Planning them
/// would cost as much as playing them.
struct Skimming {
    bot: Box<dyn Bot>,
    turns: usize,
}

impl Bot for Skimming {
    fn observe(&mut self, observation: &Observation) {
        self.bot.observe(observation);
    }

    fn decide(&mut self, meter: &mut Meter) -> Orders {
        if self.turns == 0 {
            return self.bot.decide(meter);
        }
        self.turns -= 1;
        Orders::default()
    }

    fn played(&mut self, orders: &Orders) {
        self.bot.played(orders);
    }
}
