//! From a player's observations to the state of the game.

use crate::tron::rules::{Action, Cell, Cells, Heading, Observation, Seat, State, CHARGES};
use arrayvec::ArrayVec;

/// The game as one player can piece it together. The input lists only the drones' cells, so this
/// keeps the trails and headings, and works out who has used a helper bot.
pub struct Tracker {
    me: usize,
    pub(super) state: State,
    /// Free cells where two drones may have met head-on, which another referee may count as trails.
    doubtful: Cells,
}

impl Tracker {
    /// A tracker for one game.
    pub fn new(seat: Seat) -> Tracker {
        let mut state = State::new(&[]);
        state.drones.iter_mut().for_each(|drone| drone.charges = CHARGES);
        Tracker { me: seat.me, state, doubtful: Cells::EMPTY }
    }

    pub(crate) fn me(&self) -> usize {
        self.me
    }

    /// Takes in a turn's input. Call it in every turn.
    pub fn observe(&mut self, observation: &Observation) {
        let before = self.state;
        for (drone, &head) in self.state.drones.iter_mut().zip(&observation.heads) {
            drone.heading =
                head.filter(|_| drone.alive).and_then(|head| drone.cell.heading_to(head));
            (drone.cell, drone.alive) = (head.unwrap_or(drone.cell), head.is_some());
        }
        self.state.drones[self.me].charges = observation.charges;
        let cleared = Cells::from_iter(observation.cleared.iter().copied());
        cleared.iter().for_each(|cell| self.charge_shooter(&before, cell));
        self.state.free =
            (before.free | cleared) - observation.heads.into_iter().flatten().collect();
        self.doubtful = ((self.doubtful - cleared) | self.crash_sites(&before)) & self.state.free;
    }

    /// Takes a charge from the rival that cleared `cell`, if nobody else can have.
    fn charge_shooter(&mut self, before: &State, cell: Cell) {
        let may_have_shot = |&id: &usize| {
            let (was, is) = (before.drones[id], self.state.drones[id]);
            let fits = if id == self.me {
                is.charges < was.charges
            } else {
                !is.alive || is.heading == was.heading
            };
            fits && before.target(id) == Some(cell)
        };
        match ArrayVec::<_, 4>::from_iter(before.living().filter(may_have_shot))[..] {
            [shooter] if shooter != self.me => self.state.drones[shooter].charges -= 1,
            _ => {}
        }
    }

    /// The cells next to two of the drones that have just gone out.
    fn crash_sites(&self, before: &State) -> Cells {
        let (mut once, mut twice) = (Cells::EMPTY, Cells::EMPTY);
        for id in before.living().filter(|&id| !self.state.drones[id].alive) {
            let around = Cells::of(before.drones[id].cell).spread();
            (once, twice) = (once | around, twice | (once & around));
        }
        twice
    }

    /// The state to choose a move in, or none if the player's drone is trapped or out. A rival's
    /// charges are the most that it can have. A cell where two drones may have met head-on is a
    /// trail in it, unless it is the only way on.
    pub fn playable(&self) -> Option<State> {
        let wary = State { free: self.state.free - self.doubtful, ..self.state };
        // A shot at a doubtful cell may fly on and meet a drone, but the way ahead is then free.
        [wary, self.state]
            .into_iter()
            .find(|state| state.drones[self.me].alive && !state.sound_actions(self.me).is_empty())
    }

    /// A trapped drone goes straight on: a rival's shot may yet clear the way.
    pub(crate) fn last_resort(&self) -> Action {
        Action::Go(self.state.drones[self.me].heading.unwrap_or(Heading::Up))
    }
}
