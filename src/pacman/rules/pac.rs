//! One pac: its type, place and timers.

use super::kind::Kind;
use super::maze::{Cell, Maze};
use super::order::Order;
use arrayvec::ArrayVec;

/// What `SPEED` sets the speed timer to.
pub(crate) const SPEED_TURNS: u8 = 6;
/// What either ability sets the cooldown to.
pub(crate) const COOLDOWN: u8 = 10;

/// A pac. The default is a dead one, which is what an unused slot holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pac {
    /// Where it stands, or where it died.
    pub cell: Cell,
    /// Its type.
    pub kind: Kind,
    /// For how many more turns it can move two cells.
    pub speed_turns: u8,
    /// The turns until it can use an ability.
    pub cooldown: u8,
    /// Whether it is still in the game.
    pub alive: bool,
}

impl Pac {
    /// A living pac whose timers are at 0.
    pub fn new(cell: Cell, kind: Kind) -> Pac {
        Pac { cell, kind, alive: true, ..Pac::default() }
    }

    /// Whether an ability would work in this turn.
    pub fn is_ready(&self) -> bool {
        self.cooldown == 0 && self.kind != Kind::Neutral
    }

    /// Whether `SPEED` is in effect.
    pub fn is_boosted(&self) -> bool {
        self.speed_turns > 0
    }

    /// The cells that it can move in this turn.
    pub fn reach(&self) -> u16 {
        1 + u16::from(self.is_boosted())
    }

    /// One order for each thing that the pac can do in this turn: first to stand still, then a move
    /// to each cell in its reach, then the abilities that would work. A dead pac has none.
    ///
    /// ```
    /// use pellet_league::pacman::rules::{Kind, Order, Pac};
    /// # use pellet_league::{common::Lines, pacman::protocol::read_maze};
    ///
    /// let maze = read_maze(&mut Lines::new("5 1\n#   #\n".as_bytes()))?;
    /// let pac = Pac::new(maze.cells().next().unwrap(), Kind::Rock);
    /// let orders = Vec::from_iter(pac.legal_orders(&maze));
    /// // To stay, one step, `SPEED` and two switches.
    /// assert_eq!((orders.len(), orders[2]), (5, Order::Speed));
    /// # Ok::<(), pellet_league::common::InputError>(())
    /// ```
    pub fn legal_orders(&self, maze: &Maze) -> impl Iterator<Item = Order> {
        // At most 13 cells lie within two steps, and there are three abilities.
        let mut orders = ArrayVec::<Order, 16>::new();
        let steps = maze.neighbours(self.cell);
        let onward = steps.iter().filter(|_| self.is_boosted()).flat_map(|&it| maze.neighbours(it));
        for &cell in [&self.cell].into_iter().chain(steps).chain(onward) {
            let order = Order::Move(maze.point(cell));
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
        if self.is_ready() {
            let hunter = self.kind.counter();
            orders.extend([Order::Speed, Order::Switch(hunter), Order::Switch(hunter.counter())]);
        }
        orders.retain(|_| self.alive);
        orders.into_iter()
    }

    /// Carries out the order if it is an ability that works.
    pub(crate) fn use_ability(&mut self, order: Order) {
        match order {
            Order::Speed if self.is_ready() => {
                (self.speed_turns, self.cooldown) = (SPEED_TURNS, COOLDOWN)
            }
            Order::Switch(kind) if self.is_ready() && kind != self.kind => {
                (self.kind, self.cooldown) = (kind, COOLDOWN)
            }
            _ => {}
        }
    }

    /// Runs the timers down at the end of a turn. A dead pac keeps its own.
    pub(crate) fn tick(&mut self) {
        self.speed_turns = self.speed_turns.saturating_sub(self.alive.into());
        self.cooldown = self.cooldown.saturating_sub(self.alive.into());
    }
}
