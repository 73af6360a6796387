//! A quick policy for the playouts of a user's search.

use crate::common::Rng;
use crate::pacman::rules::{Cell, CellSet, Maze, Order, Orders, Pac, State, SUPER_VALUE};

/// Quick and plausible orders for player 0 or 1, for the playouts of a search.
///
/// A pac that is ready switches to beat a hunter that can reach it, and otherwise boosts. The others
/// go for a helpless prey in reach, or else for the most value over distance, and keep clear of
/// teammates and hunters. It sees the whole state, fog or not. Ties fall by one random number a
/// call, so two playouts from one seed differ only where their positions do.
///
/// ```
/// use pellet_league::common::Rng;
/// use pellet_league::pacman::bot::rollout_orders;
/// use pellet_league::pacman::rules::{Maze, State};
///
/// /// Player 0's lead after ten more turns.
/// fn playout(maze: &Maze, mut state: State, rng: &mut Rng) -> f32 {
///     for _ in 0..10 {
///         let [ours, theirs] = [0, 1].map(|player| rollout_orders(maze, &state, player, rng));
///         state.play_turn(maze, [&ours, &theirs]);
///     }
///     state.scores[0] as f32 - state.scores[1] as f32
/// }
/// ```
pub fn rollout_orders(maze: &Maze, state: &State, player: usize, rng: &mut Rng) -> Orders {
    let living = |player| state.team(player).iter().enumerate().filter(|(_, pac)| pac.alive);
    let taken = living(player).map(|(_, pac)| pac.cell).collect();
    let mut team = Team { maze, state, player, food: state.pellets, taken, luck: rng.next_u64() };
    let mut orders = Orders::default();
    for (id, pac) in living(player) {
        let enemies = || living(1 - player).map(|(_, enemy)| enemy);
        let hunter = enemies().find(|enemy| can_eat(maze, enemy, pac));
        let prey = enemies().find(|enemy| can_eat(maze, pac, enemy) && !enemy.is_ready());
        let order = match (hunter, prey) {
            (Some(hunter), _) if pac.is_ready() => Order::Switch(hunter.kind.counter()),
            (None, Some(prey)) => Order::Move(maze.point(prey.cell)),
            _ if pac.is_ready() => Order::Speed,
            _ => {
                let end = (0..pac.reach()).fold(pac.cell, |cell, _| team.step(pac, cell));
                Order::Move(maze.point(end))
            }
        };
        orders.set(id, order);
    }
    orders
}

fn can_eat(maze: &Maze, hunter: &Pac, prey: &Pac) -> bool {
    hunter.kind.beats(prey.kind) && maze.distance(hunter.cell, prey.cell) <= hunter.reach()
}

/// One player's pacs, as they choose in turn.
struct Team<'a> {
    maze: &'a Maze,
    state: &'a State,
    player: usize,
    /// The pellets that no pac heads for yet.
    food: CellSet,
    /// The cells that a pac stands on or will enter.
    taken: CellSet,
    luck: u64,
}

impl Team<'_> {
    /// The pac's next cell after `from`, or `from` if no neighbour is free.
    fn step(&mut self, pac: &Pac, from: Cell) -> Cell {
        let free = self.maze.neighbours(from).iter().filter(|&&next| !self.taken.contains(next));
        let best = free.map(|&next| {
            let (cost, goal) = self.best_pellet(next);
            let tie = Rng::new(self.luck ^ next.index() as u64).next_u64();
            (self.danger(pac, next), cost, tie, next, goal)
        });
        let Some((.., next, goal)) = best.min() else { return from };
        self.taken.insert(next);
        // A far goal stays open, since the pac's second step heads for it too.
        if goal == next {
            self.food.remove(goal);
        }
        next
    }

    /// The least distance over value for a pac that steps onto `cell`, and where that pellet lies.
    fn best_pellet(&self, cell: Cell) -> (u32, Cell) {
        let distances = self.maze.distances_from(cell);
        let nearest = |pellets: CellSet, price: u8| {
            let cost = |goal: usize| (u32::from(distances[goal]) + 1) * u32::from(price);
            pellets.iter().map(|goal| (cost(goal), Cell::new(goal))).min().unwrap_or((!0, cell))
        };
        // Most steps are onto a pellet, which spares the scan of all others.
        let ordinary = if self.food.contains(cell) {
            (SUPER_VALUE.into(), cell)
        } else {
            nearest(self.food, SUPER_VALUE)
        };
        ordinary.min(nearest(self.food & self.state.supers, 1))
    }

    /// 0 for a safe cell, 1 for a bump, and more the deeper it lies within a hunter's reach.
    fn danger(&self, pac: &Pac, cell: Cell) -> u16 {
        let enemies = self.state.team(1 - self.player).iter().filter(|enemy| enemy.alive);
        let dangers = enemies.map(|enemy| {
            if enemy.kind.beats(pac.kind) {
                2 * (enemy.reach() + 1).saturating_sub(self.maze.distance(enemy.cell, cell))
            } else {
                u16::from(enemy.cell == cell && enemy.kind == pac.kind)
            }
        });
        dangers.max().unwrap_or(0)
    }
}
