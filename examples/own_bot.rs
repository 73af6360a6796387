//! A whole Pac-Man bot. Each pac heads for the most expected points over distance, switches type
//! when a hunter is probably near, and otherwise speeds up. docs/own-bot.md takes it from here.

use pellet_league::pacman::bot::{Bot, Tracker};
use pellet_league::pacman::rules::{Cell, Maze, Observation, Order, Orders, Pac, SeenPac, TEAM};
use pellet_league::{common::Meter, pacman};
use std::{process::ExitCode, sync::Arc};

struct OwnBot {
    maze: Arc<Maze>,
    tracker: Tracker,
    turn: Observation,
}

impl Bot for OwnBot {
    fn observe(&mut self, observation: &Observation) {
        self.tracker.observe(observation);
        self.turn = observation.clone();
    }

    fn decide(&mut self, _: &mut Meter) -> Orders {
        let OwnBot { maze, tracker, turn } = self;
        let mut points = Vec::from_iter(maze.cells().map(|cell| tracker.pellet_chance(cell)));
        for pellet in &turn.pellets {
            points[pellet.cell.index()] = pellet.value.into();
        }
        let mut orders = Orders::default();
        for &SeenPac { id, pac, .. } in turn.mine() {
            let steps = |cell: Cell| maze.distance(pac.cell, cell);
            let can_kill = |enemy: &Pac| enemy.kind.beats(pac.kind) && steps(enemy.cell) <= 2;
            let enemies = (0..TEAM).flat_map(|enemy| tracker.enemy_states(enemy));
            let hunters = enemies.filter(|(enemy, _)| can_kill(enemy));
            let danger: f32 = hunters.map(|(_, chance)| chance).sum();
            let appeal = |cell: &Cell| points[cell.index()] / f32::from(steps(*cell).max(1));
            let goal = maze.cells().max_by(|a, b| appeal(a).total_cmp(&appeal(b)));
            let goal = goal.unwrap_or(pac.cell);
            points[goal.index()] = 0.0; // The next pac goes elsewhere.
            let order = match pac.is_ready() {
                true if danger > 0.5 => Order::Switch(pac.kind.counter().counter()),
                true => Order::Speed,
                false => Order::Move(maze.point(goal)),
            };
            orders.set(id, order);
        }
        orders
    }

    fn played(&mut self, orders: &Orders) {
        self.tracker.played(orders);
    }
}

fn main() -> ExitCode {
    pacman::run(|maze, _| OwnBot {
        maze: Arc::clone(maze),
        tracker: Tracker::new(maze),
        turn: Observation::default(),
    })
}
