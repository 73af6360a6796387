//! A bot on the library that heads for a pellet in sight, or else for a random cell.

use pellet_league::common::{Meter, Rng};
use pellet_league::pacman::bot::{Bot, Plan, Thoughts};
use pellet_league::pacman::rules::{Cell, Maze, Observation, Order, Orders};
use std::sync::Arc;

pellet_league::parameters! {
    Knobs {
        /// The farthest "pellet" that it goes for.
        reach: u16 = 30, 0, 40;
    }
}

struct Walker {
    maze: Arc<Maze>,
    knobs: Knobs,
    rng: Rng,
    turn: Observation,
    goals: Vec<(usize, [Cell; 2])>,
    last_played: Orders,
}

impl Walker {
    fn orders(&self) -> Orders {
        let mut orders = Orders::default();
        for &(id, [_, goal]) in &self.goals {
            orders.set(id, Order::Move(self.maze.point(goal)));
        }
        orders
    }
}

impl Bot for Walker {
    fn observe(&mut self, observation: &Observation) {
        self.turn = observation.clone();
    }

    fn decide(&mut self, _: &mut Meter) -> Orders {
        self.goals.clear();
        for seen in self.turn.mine() {
            let steps = |cell: &Cell| self.maze.distance(seen.pac.cell, *cell);
            let pellets = self.turn.pellets.iter().map(|pellet| pellet.cell);
            let nearest = pellets.min_by_key(steps).filter(|it| steps(it) <= self.knobs.reach);
            let anywhere = self.maze.cells().nth(self.rng.below(self.maze.cell_count())).unwrap();
            self.goals.push((seen.id, [seen.pac.cell, nearest.unwrap_or(anywhere)]));
        }
        self.orders()
    }

    fn played(&mut self, orders: &Orders) {
        self.last_played = *orders;
    }

    fn thoughts(&mut self) -> Thoughts {
        let plan = Plan::new(&self.orders()).with_term("appetite", 2.5).with_note("<b>\u{1b}hungry");
        let plan = self.goals.iter().fold(plan, |plan, &(id, cells)| plan.with_route(id, cells));
        let idle = Plan::new(&Orders::default()).with_term("rest", f32::NAN);
        Thoughts::new([plan, idle]).with_note(0, format!("after {}", self.last_played))
    }
}

fn main() -> std::process::ExitCode {
    pellet_league::pacman::run_with(Knobs::DECLARED, |maze, settings| Walker {
        maze: Arc::clone(maze),
        knobs: Knobs::new(settings),
        rng: settings.seeded_rng(),
        turn: Observation::default(),
        goals: Vec::new(),
        last_played: Orders::default(),
    })
}
