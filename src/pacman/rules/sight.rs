//! What each player sees of a state.

use super::kind::Kind;
use super::maze::{Cell, CellSet, Maze};
use super::observation::{Observation, Pellet, SeenPac, SUPER_VALUE};
use super::pac::Pac;
use super::state::{State, TEAM};

impl State {
    /// The input that the referee would give player 0 or 1, so that a search can ask a bot what
    /// the rival would do. There is fog if the pacs have types. The dead are listed, as in league 4.
    ///
    /// ```
    /// use pellet_league::pacman::rules::{Kind, Pac, State};
    /// # use pellet_league::{common::Lines, pacman::protocol::read_maze};
    ///
    /// let maze = read_maze(&mut Lines::new("5 1\n# # #\n".as_bytes()))?;
    /// let mut state = State::default();
    /// for (player, cell) in maze.cells().enumerate() {
    ///     state.team_mut(player)[0] = Pac::new(cell, Kind::Rock);
    /// }
    /// state.scores = [3, 5];
    /// let rivals_view = state.observation(&maze, 1);
    /// assert_eq!((rivals_view.scores, rivals_view.enemies().count()), ([5, 3], 0));
    /// # Ok::<(), pellet_league::common::InputError>(())
    /// ```
    pub fn observation(&self, maze: &Maze, player: usize) -> Observation {
        let ordinary = self.pellets - self.supers;
        let mut pellets = Vec::with_capacity(self.pellets.len() as usize);
        let seen = self.look(maze, player, |cell| {
            if ordinary.contains(cell) {
                pellets.push(Pellet { cell, value: 1 });
            }
        });
        let supers = self.supers.iter().map(Cell::new);
        pellets.extend(supers.map(|cell| Pellet { cell, value: SUPER_VALUE }));
        let pacs = (0..TEAM).flat_map(|id| [id, TEAM + id]).filter_map(|slot| {
            let pac = self.pacs[slot];
            let is_listed = if pac.alive { seen.contains(pac.cell) } else { pac != Pac::default() };
            let pac = if pac.alive { pac } else { Pac { kind: Kind::Neutral, ..pac } };
            is_listed.then_some(SeenPac { id: slot % TEAM, mine: slot / TEAM == player, pac })
        });
        let scores = [self.scores[player], self.scores[1 - player]];
        Observation { scores, pacs: pacs.collect(), pellets }
    }

    /// The cells that a player sees.
    pub(crate) fn visible(&self, maze: &Maze, player: usize) -> CellSet {
        self.look(maze, player, |_| {})
    }

    /// Calls `discover` for each cell in sight, once and in the referee's order, and returns them
    /// all.
    fn look(&self, maze: &Maze, player: usize, mut discover: impl FnMut(Cell)) -> CellSet {
        let mut seen = CellSet::EMPTY;
        let mut see = |cell: Cell| {
            if !seen.contains(cell) {
                seen.insert(cell);
                discover(cell);
            }
        };
        if self.pacs.iter().all(|pac| pac.kind == Kind::Neutral) {
            maze.cells().for_each(see);
        } else {
            for pac in self.team(player).iter().filter(|pac| pac.alive) {
                see(pac.cell);
                maze.sight(pac.cell).for_each(&mut see);
            }
        }
        seen
    }
}
