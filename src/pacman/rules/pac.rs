//! One pac: its type, place and timers.

use super::kind::Kind;
use super::maze::Cell;
use super::order::Order;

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
