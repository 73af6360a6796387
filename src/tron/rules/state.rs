//! The true state of a game, and one turn of it.

use super::cell::{Cell, Heading, AREA, HEIGHT, WIDTH};
use super::cells::Cells;
use crate::common::Rng;
use arrayvec::ArrayVec;

pub(crate) const MIN_PLAYERS: usize = 2;
/// The most drones in a game.
pub const MAX_PLAYERS: usize = 4;
/// The helper bots that a drone starts with.
pub(crate) const CHARGES: u8 = 3;

/// A player's answer. It prints as the line to answer with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Move one cell.
    Go(Heading),
    /// Send a helper bot straight ahead, then go straight on.
    Deploy,
}

impl Action {
    /// The four moves, then `Deploy`.
    pub const ALL: [Action; 5] = {
        let [up, down, left, right] = Heading::ALL;
        [Action::Go(up), Action::Go(down), Action::Go(left), Action::Go(right), Action::Deploy]
    };

    /// The action's place in [`Action::ALL`].
    pub(crate) fn index(self) -> usize {
        match self {
            Action::Go(heading) => heading as usize,
            Action::Deploy => Heading::ALL.len(),
        }
    }
}

/// An action for each drone. One without stays where it is, which no player can ask for.
pub(crate) type Actions = [Option<Action>; MAX_PLAYERS];
/// The cells that were cleared in one turn, each once.
pub(crate) type Cleared = ArrayVec<Cell, MAX_PLAYERS>;

/// A player's drone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Drone {
    /// Where it is; for a drone that is out, the last cell of its trail.
    pub cell: Cell,
    /// The way that it last went; none before the first move.
    pub heading: Option<Heading>,
    /// The helper bots that it has left.
    pub charges: u8,
    /// Whether it is still in the game.
    pub alive: bool,
}

impl Drone {
    /// The way that an action takes the drone. `DEPLOY` has none on the first turn.
    pub(crate) fn course(&self, action: Action) -> Option<Heading> {
        match action {
            Action::Go(heading) => Some(heading),
            Action::Deploy => self.heading,
        }
    }

    /// The cell that an action takes the drone to.
    pub fn goal(&self, action: Action) -> Option<Cell> {
        self.course(action).map(|heading| self.cell.next(heading))
    }
}

/// Everything that changes in a game. It is small, so a search can copy it to try a turn.
///
/// ```
/// use pellet_league::tron::rules::{Action, Cell, Heading, State};
///
/// let mut state = State::new(&[Cell::at(0, 0), Cell::at(2, 0)]);
/// assert_eq!(state.path_length(Cell::at(0, 0), Cell::at(3, 0)), Some(5));
/// state.play_turn(&[Action::Go(Heading::Right), Action::Go(Heading::Left)]);
/// assert_eq!(state.living().count(), 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The cells without a trail or a drone.
    pub(crate) free: Cells,
    /// By id. The seats that a smaller game leaves empty are out.
    pub drones: [Drone; MAX_PLAYERS],
}

impl State {
    /// A game with a drone on each of these cells, up to [`MAX_PLAYERS`].
    pub fn new(starts: &[Cell]) -> State {
        let mut state = State { free: Cells::BOARD, drones: Default::default() };
        for (drone, &cell) in state.drones.iter_mut().zip(starts) {
            *drone = Drone { cell, heading: None, charges: CHARGES, alive: true };
            state.free.remove(cell);
        }
        state
    }

    /// The number of cells with a trail or a drone.
    pub(crate) fn filled(&self) -> u32 {
        AREA as u32 - self.free.len()
    }

    /// A game whose drones start on different random cells.
    pub(crate) fn random(players: usize, rng: &mut Rng) -> State {
        let mut starts = Vec::new();
        while starts.len() < players {
            let cell = Cell::at(rng.below(WIDTH), rng.below(HEIGHT));
            if !starts.contains(&cell) {
                starts.push(cell);
            }
        }
        State::new(&starts)
    }

    /// The ids of the drones that are still in.
    pub fn living(&self) -> impl Iterator<Item = usize> + '_ {
        (0..MAX_PLAYERS).filter(|&id| self.drones[id].alive)
    }

    /// Whether a cell has neither a trail nor a drone.
    pub fn is_cell_free(&self, cell: Cell) -> bool {
        self.free.contains(cell)
    }

    /// How many free cells can be reached from a cell, apart from itself.
    pub fn reachable_count(&self, from: Cell) -> u32 {
        Cells::of(from).flood(self.free).len() - 1
    }

    /// The fewest steps from one cell to another, with only free cells between them.
    pub fn path_length(&self, from: Cell, to: Cell) -> Option<usize> {
        let open = self.free | Cells::of(to);
        let grow = |&reached: &Cells| {
            let grown = reached | (reached.spread() & open);
            (grown != reached).then_some(grown)
        };
        std::iter::successors(Some(Cells::of(from)), grow).position(|reached| reached.contains(to))
    }

    /// The trail cell that a drone's `DEPLOY` would clear.
    pub fn target(&self, id: usize) -> Option<Cell> {
        let drone = &self.drones[id];
        let heading = drone.heading.filter(|_| drone.charges > 0)?;
        let flight =
            std::iter::successors(Some(drone.cell.next(heading)), |cell| Some(cell.next(heading)));
        let obstacle = flight.take(WIDTH).find(|&cell| !self.free.contains(cell))?;
        self.drones.iter().all(|other| !other.alive || other.cell != obstacle).then_some(obstacle)
    }

    /// Whether a drone survives an action unless another interferes. A `DEPLOY` must also clear a
    /// cell.
    pub fn is_sound(&self, id: usize, action: Action) -> bool {
        match action {
            Action::Go(heading) => self.free.contains(self.drones[id].cell.next(heading)),
            Action::Deploy => self.target(id).is_some(),
        }
    }

    pub(crate) fn sound_actions(&self, id: usize) -> ArrayVec<Action, 5> {
        Action::ALL.into_iter().filter(|&action| self.is_sound(id, action)).collect()
    }

    /// Plays one turn as the referee does, with the actions by id. Those of drones that are out
    /// are ignored, and a drone beyond the end of the list stands still.
    pub fn play_turn(&mut self, actions: &[Action]) {
        self.step(std::array::from_fn(|id| actions.get(id).copied()));
    }

    /// Plays one turn: the helper bots first, then all moves at once.
    #[inline]
    pub(crate) fn step(&mut self, actions: Actions) -> Cleared {
        let cleared = self.shoot(actions);
        let mut goals = [None; MAX_PLAYERS];
        for (id, drone) in self.drones.iter_mut().enumerate() {
            if let Some(action) = actions[id].filter(|_| drone.alive) {
                drone.heading = drone.course(action);
                goals[id] = drone.goal(action).filter(|&goal| self.free.contains(goal));
                drone.alive = false;
            }
        }
        for (id, drone) in self.drones.iter_mut().enumerate() {
            let Some(goal) = goals[id] else { continue };
            if goals.iter().filter(|&&other| other == Some(goal)).count() == 1 {
                (drone.cell, drone.alive) = (goal, true);
                self.free.remove(goal);
            }
        }
        cleared
    }

    /// Plays a turn in which the other drones stand still.
    pub(crate) fn step_alone(&mut self, id: usize, action: Action) {
        self.step(std::array::from_fn(|other| (other == id).then_some(action)));
    }

    /// All shots aim at the board as it stood before any of them.
    #[inline]
    fn shoot(&mut self, actions: Actions) -> Cleared {
        let mut cleared = Cleared::new();
        for id in (0..MAX_PLAYERS).filter(|&id| actions[id] == Some(Action::Deploy)) {
            if let Some(cell) = self.target(id).filter(|_| self.drones[id].alive) {
                self.drones[id].charges -= 1;
                if !cleared.contains(&cell) {
                    cleared.push(cell);
                }
            }
        }
        cleared.iter().for_each(|&cell| self.free.insert(cell));
        cleared
    }
}
