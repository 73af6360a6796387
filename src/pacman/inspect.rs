//! A Pac-Man bot's program as `pacarena` leads it through a past game. Never bundled.

use super::bot::thoughts::{Belief, Enemy, Fight, Outcome, Plan, Route, Thoughts};
use super::bot::Guarded;
use super::protocol::read_observation;
use super::rules::{Cell, Kind, Maze, Order, Orders, Pac, Point, ARENA_CELLS, TEAM};
use crate::common::inspect::{wire, Cue, Wire};
use crate::common::{Failure, Lines};
use std::io::{self, BufRead, Write};
use std::time::Instant;

/// Answers each turn as its cue says.
pub(super) fn answer_cues(
    mut bot: Guarded,
    mut lines: Lines<impl BufRead>,
    maze: &Maze,
) -> Result<(), Failure> {
    while lines.wait()? {
        let (started, observation) = (Instant::now(), read_observation(&mut lines, maze)?);
        let answer = match Cue::next_in(&mut lines)? {
            Cue::Play => {
                let (orders, notice) = bot.answer(&observation, started);
                notice.iter().try_for_each(|notice| writeln!(io::stderr(), "{notice}"))?;
                orders.to_string()
            }
            Cue::Follow(played) => {
                bot.follow(&observation, &played);
                String::new()
            }
            Cue::Think(played) => bot.think(&observation, &played, false).to_line(),
            Cue::Tell(played) => bot.think(&observation, &played, true).to_line(),
        };
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(())
}

wire! {
    Thoughts { plans, belief, weighs_fights, fights, notes }
    Plan { note, routes, terms }
    Route { id, order, cells }
    Belief { pellets, enemies }
    Enemy { id, cloud, kind, kind_odds, speed_turns, cooldown }
    Fight { pac, enemy, foe, chance, ours, theirs, is_drawn_from, outcomes }
    Outcome { payoff, death, trap }
    Pac { cell, kind, speed_turns, cooldown, alive }
    Point { x, y }
}

impl Wire for Cell {
    fn write(&self, line: &mut String) {
        self.index().write(line);
    }

    fn read(line: &mut &str) -> Option<Cell> {
        usize::read(line).filter(|&index| index < ARENA_CELLS).map(Cell::new)
    }
}

impl Wire for Kind {
    fn write(&self, line: &mut String) {
        (*self as usize).write(line);
    }

    fn read(line: &mut &str) -> Option<Kind> {
        let number = usize::read(line)?;
        Kind::FIGHTERS.into_iter().chain([Kind::Neutral]).find(|&kind| kind as usize == number)
    }
}

/// As a point to move to, or else a kind to switch to, or neither.
impl Wire for Order {
    fn write(&self, line: &mut String) {
        let parts = match *self {
            Order::Move(point) => (Some(point), None),
            Order::Switch(kind) => (None, Some(kind)),
            Order::Speed => (None, None),
        };
        parts.write(line);
    }

    fn read(line: &mut &str) -> Option<Order> {
        let (point, kind): (Option<Point>, Option<Kind>) = Wire::read(line)?;
        Some(point.map(Order::Move).or(kind.map(Order::Switch)).unwrap_or(Order::Speed))
    }
}

impl Wire for Orders {
    fn write(&self, line: &mut String) {
        std::array::from_fn::<_, TEAM, _>(|id| self.get(id)).write(line);
    }

    fn read(line: &mut &str) -> Option<Orders> {
        let mut orders = Orders::default();
        for (id, order) in <[Option<Order>; TEAM]>::read(line)?.into_iter().enumerate() {
            order.inspect(|&order| orders.set(id, order));
        }
        Some(orders)
    }
}
