//! The simple bot: each pac heads for the most value over distance, and keeps off cells where it
//! would collide. `examples/one_file.rs` is the same idea on `std` alone.

use super::strategy::{Bot, Strategy};
use crate::common::{FxHashMap, Meter};
use crate::pacman::rules::{
    Cell, Maze, Observation, Order, Orders, Pac, SeenPac, MAX_IDS, SUPER_VALUE,
};
use arrayvec::ArrayVec;
use std::sync::Arc;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "greedy",
    parameters: &[],
    #[cfg(not(bundled))]
    removed: "",
    weights: None,
    make: |maze, _| Box::new(Greedy::new(maze)),
};

/// For how many turns a pac keeps off a cell where it bumped into something.
const BUMP_MEMORY: u32 = 3;

type Cells = ArrayVec<Cell, { 3 * MAX_IDS }>;

pub(super) struct Greedy {
    maze: Arc<Maze>,
    turn: u32,
    /// For each cell, `SUPER_VALUE` over the value of its pellet, or 0 for none. The least price
    /// times distance is then the most value over distance, in whole numbers.
    prices: Vec<u16>,
    mine: ArrayVec<SeenPac, MAX_IDS>,
    enemies: ArrayVec<Pac, MAX_IDS>,
    /// The step that each pac was last sent on: from where, to where.
    steps: [Option<(Cell, Cell)>; MAX_IDS],
    /// The turn until which a pac avoids a cell.
    avoided: FxHashMap<(usize, Cell), u32>,
}

impl Greedy {
    pub fn new(maze: &Arc<Maze>) -> Greedy {
        Greedy {
            maze: Arc::clone(maze),
            turn: 0,
            // Under fog a cell holds a pellet until it is seen without one.
            prices: vec![SUPER_VALUE.into(); maze.cell_count()],
            mine: ArrayVec::new(),
            enemies: ArrayVec::new(),
            steps: [None; MAX_IDS],
            avoided: FxHashMap::default(),
        }
    }

    fn remember_pellets(&mut self, observation: &Observation) {
        // Super pellets are seen from anywhere, so all that remain are listed again.
        let forget_up_to = if observation.has_full_vision() { u16::MAX } else { 1 };
        for price in &mut self.prices {
            *price = if *price <= forget_up_to { 0 } else { *price };
        }
        for seen in &self.mine {
            self.prices[seen.pac.cell.index()] = 0;
            self.maze.sight(seen.pac.cell).for_each(|cell| self.prices[cell.index()] = 0);
        }
        for pellet in &observation.pellets {
            self.prices[pellet.cell.index()] = (SUPER_VALUE / pellet.value).into();
        }
    }

    /// Whether a pac can enter a cell without meeting another. `taken` has the cells of our own.
    fn is_free(&self, seen: &SeenPac, cell: Cell, taken: &Cells) -> bool {
        let clashes = |enemy: &Pac| {
            let range = if enemy.kind.beats(seen.pac.kind) { enemy.reach() } else { 0 };
            !seen.pac.kind.beats(enemy.kind) && self.maze.distance(enemy.cell, cell) <= range
        };
        let bumped = self.avoided.get(&(seen.id, cell)).is_some_and(|&until| self.turn < until);
        !bumped && !taken.contains(&cell) && !self.enemies.iter().any(clashes)
    }

    /// The best pellet that a step from `from` to `next` brings closer, after its price times
    /// distance.
    fn best_beyond(&self, from: Cell, next: Cell) -> Option<(u16, Cell)> {
        let distances = self.maze.distances_from(from).iter().zip(self.maze.distances_from(next));
        let costs = distances.zip(&self.prices).map(|((&before, &after), &price)| {
            let wanted = (after < before) & (price > 0);
            if wanted {
                before.wrapping_mul(price) as i16
            } else {
                i16::MAX
            }
        });
        let least = costs.clone().min().filter(|&cost| cost < i16::MAX)?;
        costs
            .into_iter()
            .position(|cost| cost == least)
            .map(|index| (least as u16, Cell::new(index)))
    }

    /// A pac's best free step: its cost, the cell, and the pellet that it heads for.
    fn best_step(&self, seen: &SeenPac, taken: &Cells) -> (u16, Cell, Option<Cell>) {
        let here = seen.pac.cell;
        let free =
            self.maze.neighbours(here).iter().filter(|&&next| self.is_free(seen, next, taken));
        let steps = free.map(|&next| match self.best_beyond(here, next) {
            Some((cost, target)) => (cost, next, Some(target)),
            None => (u16::MAX, next, None),
        });
        steps.min().unwrap_or((u16::MAX, here, None))
    }
}

impl Bot for Greedy {
    fn observe(&mut self, observation: &Observation) {
        self.turn += 1;
        self.mine = observation.mine().copied().collect();
        self.enemies = observation.enemies().map(|seen| seen.pac).collect();
        self.remember_pellets(observation);
        for seen in &self.mine {
            if let Some((_, denied)) =
                self.steps[seen.id].filter(|&(from, to)| from == seen.pac.cell && to != from)
            {
                self.avoided.insert((seen.id, denied), self.turn + BUMP_MEMORY);
            }
        }
    }

    /// The pac with the best step chooses first, and its pellet is then hidden from the others.
    fn decide(&mut self, _: &mut Meter) -> Orders {
        let mut orders = Orders::default();
        let mut taken = Cells::from_iter(self.mine.iter().map(|seen| seen.pac.cell));
        let mut claimed = ArrayVec::<(Cell, u16), MAX_IDS>::new();
        let mut waiting = ArrayVec::<_, MAX_IDS>::from_iter(
            self.mine.iter().map(|seen| (self.best_step(seen, &taken), *seen)),
        );
        while let Some(first) = (0..waiting.len()).min_by_key(|&index| waiting[index].0) {
            let ((_, step, target), seen) = waiting.remove(first);
            taken.push(step);
            // A boosted pac that is sent one cell moves only one.
            let onward = target
                .filter(|_| seen.pac.is_boosted())
                .map(|target| self.maze.toward(step, target));
            let end = onward.filter(|&cell| self.is_free(&seen, cell, &taken)).unwrap_or(step);
            taken.push(end);
            orders.set(seen.id, Order::Move(self.maze.point(end)));
            claimed
                .extend(target.map(|cell| (cell, std::mem::take(&mut self.prices[cell.index()]))));
            for (choice, other) in &mut waiting {
                if [step, end].contains(&choice.1) || choice.2 == target {
                    *choice = self.best_step(other, &taken);
                }
            }
        }
        claimed.into_iter().for_each(|(cell, price)| self.prices[cell.index()] = price);
        orders
    }

    fn played(&mut self, orders: &Orders) {
        for seen in &self.mine {
            let target = match orders.get(seen.id) {
                Some(Order::Move(point)) => self.maze.cell_at(point),
                _ => None,
            };
            self.steps[seen.id] =
                target.map(|cell| (seen.pac.cell, self.maze.toward(seen.pac.cell, cell)));
        }
    }
}
