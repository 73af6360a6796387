//! Carries out one turn's orders.

use super::maze::{Cell, Maze};
use super::order::{Order, Orders};
use super::route::{route, Route};
use super::state::{PacSet, State, SLOTS, TEAM};
use crate::common::bits;
use arrayvec::ArrayVec;
use std::array::from_fn;

/// The game stops after the first step of this turn.
pub const LAST_TURN: u32 = 200;

impl State {
    /// Plays a whole turn as the referee does: abilities, path finding, one or two steps, and the
    /// timers. `orders` are player 0's and player 1's. Ending the game is left to the caller: see
    /// [`State::is_decided`] and [`LAST_TURN`].
    ///
    /// ```
    /// use pellet_league::common::Lines;
    /// use pellet_league::pacman::protocol::{read_maze, read_observation};
    /// use pellet_league::pacman::rules::{Order, Orders, Point, State};
    ///
    /// // Our boosted rock is two cells from the enemy's scissors, and a pellet lies between them.
    /// let input = "7 1\n#     #\n0 0\n2\n0 1 1 0 ROCK 3 7\n0 0 3 0 SCISSORS 0 4\n2\n2 0 1\n5 0 10\n";
    /// let mut lines = Lines::new(input.as_bytes());
    /// let maze = read_maze(&mut lines).unwrap();
    /// let mut state = State::observed(&maze, &read_observation(&mut lines, &maze).unwrap()).unwrap();
    ///
    /// let mut ours = Orders::default();
    /// ours.set(0, Order::Move(Point { x: 5, y: 0 }));
    /// state.play_turn(&maze, [&ours, &Orders::default()]);
    /// assert_eq!(state.scores, [1, 0]);
    /// assert!(!state.team(1)[0].alive && state.is_decided());
    /// ```
    pub fn play_turn(&mut self, maze: &Maze, orders: [&Orders; 2]) {
        let mut turn = Turn::start(maze, self, orders);
        turn.step();
        turn.second_step();
        turn.end();
    }
}

/// One of the one or two steps of a turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    /// The state after it. The timers run down only once the turn has ended.
    pub state: State,
    /// The cell that each slot's pac tried to enter, or its own.
    pub wanted: [Cell; SLOTS],
    pub blocked: PacSet,
    pub killed: PacSet,
}

/// A turn in progress.
pub(crate) struct Turn<'a> {
    state: &'a mut State,
    routes: [Route; SLOTS],
    /// How many steps each pac has taken in this turn.
    taken: [u8; SLOTS],
    /// The living pacs that neither try to move nor use an ability.
    pub idle: PacSet,
    steps: ArrayVec<Step, 2>,
}

impl<'a> Turn<'a> {
    /// Uses the abilities, and finds the routes.
    pub fn start(maze: &Maze, state: &'a mut State, orders: [&Orders; 2]) -> Turn<'a> {
        let mut routes = state.cells().map(|cell| Route::from_iter([cell]));
        let mut idle = 0;
        for slot in bits(state.living()) {
            let (before, pac) = (state.pacs[slot], &mut state.pacs[slot]);
            match orders[slot / TEAM].get(slot % TEAM) {
                Some(Order::Move(point)) => {
                    routes[slot] = route(maze, pac.cell, point, pac.reach())
                }
                Some(ability) => pac.use_ability(ability),
                None => {}
            }
            idle |= PacSet::from(routes[slot].len() == 1 && *pac == before) << slot;
        }
        Turn { state, routes, taken: [0; SLOTS], idle, steps: ArrayVec::new() }
    }

    /// Cell number `place` of a route; past its end, the last one.
    fn cell_on_route(&self, slot: usize, place: u8) -> Cell {
        let route = &self.routes[slot];
        route[usize::from(place).min(route.len() - 1)]
    }

    pub fn step(&mut self) {
        let before = self.state.cells();
        let wanted = from_fn(|slot| self.cell_on_route(slot, self.taken[slot] + 1));
        let blocked = self.state.move_pacs(wanted);
        let cells = self.state.cells();
        for slot in (0..SLOTS).filter(|&slot| cells[slot] != before[slot]) {
            self.state.marks[slot] = self.taken[slot];
            self.taken[slot] += 1;
        }
        let origins: [Cell; SLOTS] =
            from_fn(|slot| self.cell_on_route(slot, self.state.marks[slot]));
        let killed = self.state.caught(|a, b| {
            cells[a] == cells[b] || (cells[a] == origins[b] && cells[b] == origins[a])
        });
        self.state.kill(killed);
        self.state.eat();
        self.steps.push(Step { state: *self.state, wanted, blocked, killed });
    }

    /// Takes the second step, if the game goes on and a living pac has a route of two cells.
    pub fn second_step(&mut self) {
        if self.state.is_decided()
            || !bits(self.state.living()).any(|slot| self.routes[slot].is_full())
        {
            return;
        }
        for (route, pac) in self.routes.iter_mut().zip(&self.state.pacs) {
            if !(pac.alive && pac.is_boosted()) {
                *route = Route::from_iter([pac.cell]);
            }
        }
        self.step();
    }

    /// Runs the timers down, and returns the steps.
    pub fn end(self) -> ArrayVec<Step, 2> {
        self.state.marks = self.taken;
        self.state.pacs.iter_mut().for_each(|pac| pac.tick());
        self.steps
    }
}
