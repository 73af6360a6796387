//! What a bot believes and what it plans, as plain data for `view` and `explain`.

use super::tracker::Tracker;
use crate::common::Term;
use crate::pacman::rules::{Cell, Kind, Maze, Order, Orders, Pac, TEAM};
use std::collections::BTreeMap;

/// What a bot made of a turn, for [`Bot::thoughts`](super::Bot::thoughts).
///
/// ```
/// use pellet_league::pacman::bot::{Plan, Thoughts};
/// use pellet_league::pacman::rules::{Order, Orders};
///
/// let mut orders = Orders::default();
/// orders.set(0, Order::Speed);
/// let plan = Plan::new(&orders).with_term("pellets", 6.5).with_term("risk", -1.0);
/// assert_eq!(plan.score(), 5.5);
/// let thoughts = Thoughts::new([plan]).with_note(0, "no enemy is near");
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thoughts {
    pub(crate) plans: Vec<Plan>,
    pub(crate) belief: Option<Belief>,
    /// Only then does a pac without a fight run no risk.
    pub(crate) weighs_fights: bool,
    /// For each pac, the likeliest first.
    pub(crate) fights: Vec<Fight>,
    /// Each with its pac's id.
    pub(crate) notes: Vec<(usize, String)>,
}

impl Thoughts {
    /// The plan that was chosen, and then the others that were weighed, best first.
    pub fn new(plans: impl IntoIterator<Item = Plan>) -> Thoughts {
        Thoughts { plans: plans.into_iter().collect(), ..Thoughts::default() }
    }

    /// Adds what a tracker believes of the hidden pellets and enemies.
    pub fn with_belief(self, tracker: &Tracker) -> Thoughts {
        let maze = &tracker.maze;
        let enemies = (0..TEAM).filter_map(|id| Enemy::new(id, maze, tracker.enemy_states(id)));
        let pellets = maze.cells().map(|cell| tracker.pellet_chance(cell)).collect();
        Thoughts { belief: Some(Belief { pellets, enemies: enemies.collect() }), ..self }
    }

    /// Adds a line on why a pac got its order, such as a rule that overrode the scores.
    pub fn with_note(mut self, id: usize, note: impl Into<String>) -> Thoughts {
        self.notes.push((id, note.into()));
        self
    }
}

/// What a bot makes of the cells that it cannot see.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Belief {
    /// The probability of a pellet, by cell index.
    pub pellets: Vec<f32>,
    /// The enemies that may be alive.
    pub enemies: Vec<Enemy>,
}

/// An enemy pac, seen or not. Its type and timers are the likeliest ones.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Enemy {
    pub id: usize,
    /// The probability that it stands there, by cell index.
    pub cloud: Vec<f32>,
    pub kind: Kind,
    /// The probability of each of [`Kind::FIGHTERS`].
    pub kind_odds: [f32; 3],
    pub speed_turns: u8,
    pub cooldown: u8,
}

impl Enemy {
    /// From the states that it may be in, with their chances; `None` if there are none.
    pub fn new(id: usize, maze: &Maze, states: impl Iterator<Item = (Pac, f32)>) -> Option<Enemy> {
        let (mut cloud, mut kind_odds) = (vec![0.0; maze.cell_count()], [0.0; 3]);
        let mut modes = BTreeMap::new();
        for (Pac { cell, kind, speed_turns, cooldown, alive }, chance) in states {
            cloud[cell.index()] += chance * f32::from(alive);
            for (odds, fighter) in kind_odds.iter_mut().zip(Kind::FIGHTERS) {
                *odds += chance * f32::from(kind == fighter);
            }
            *modes.entry((kind, speed_turns, cooldown)).or_insert(0.0) += chance;
        }
        let likeliest = modes.into_iter().max_by(|a, b| f32::total_cmp(&a.1, &b.1));
        let ((kind, speed_turns, cooldown), _) = likeliest?;
        Some(Enemy { id, cloud, kind, kind_odds, speed_turns, cooldown })
    }
}

/// One thing that the team could do.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub(crate) note: String,
    pub(crate) routes: Vec<Route>,
    pub(crate) terms: Vec<Term>,
}

impl Plan {
    /// The plan that starts with these orders.
    pub fn new(orders: &Orders) -> Plan {
        let route = |(id, order)| Route { id, order: Some(order), cells: Vec::new() };
        Plan { note: String::new(), routes: orders.iter().map(route).collect(), terms: Vec::new() }
    }

    /// Gives the cells that a pac walks through, starting with the one that it stands on. A gap
    /// between two is drawn as a shortest path.
    pub fn with_route(mut self, id: usize, cells: impl IntoIterator<Item = Cell>) -> Plan {
        let cells = cells.into_iter().collect();
        match self.routes.iter_mut().find(|route| route.id == id) {
            Some(route) => route.cells = cells,
            None => self.routes.push(Route { id, order: None, cells }),
        }
        self
    }

    /// Adds a part of the score, under a word or two for its column.
    pub fn with_term(mut self, name: &str, value: f32) -> Plan {
        self.terms.push(Term::new(name, value));
        self
    }

    /// Gives a few words on where the plan comes from, such as `pac 2 goes left`.
    pub fn with_note(self, note: impl Into<String>) -> Plan {
        Plan { note: note.into(), ..self }
    }

    /// The sum of its terms.
    pub fn score(&self) -> f32 {
        self.terms.iter().map(|term| term.value).sum()
    }
}

/// One pac's part in a plan.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    pub id: usize,
    /// What the pac is told in this turn; without an order it stands still.
    pub order: Option<Order>,
    /// The cells that it walks through, starting with the one that it stands on.
    pub cells: Vec<Cell>,
}

/// One of our pacs against one state that an enemy may be in, as a game of simultaneous moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fight {
    pub pac: usize,
    pub enemy: usize,
    pub foe: Pac,
    /// The probability of that state.
    pub chance: f32,
    /// Each side's orders, with its mixed strategy.
    pub ours: Vec<(Order, f32)>,
    pub theirs: Vec<(Order, f32)>,
    /// Whether our order was drawn from that mix. Otherwise it only serves to foretell the enemy's.
    pub is_drawn_from: bool,
    /// By our order, then by the enemy's.
    pub outcomes: Vec<Vec<Outcome>>,
}

/// What a pair of orders brings our pac.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// In pellets.
    pub payoff: f32,
    /// The chance that it is eaten in this turn, and that it is left where it cannot get away.
    pub death: f32,
    pub trap: f32,
}

impl Fight {
    /// Whether any pair of orders wins or costs us a tenth of a pellet.
    pub fn has_stakes(&self) -> bool {
        self.outcomes.iter().flatten().any(|outcome| outcome.payoff.abs() > 0.1)
    }
}
