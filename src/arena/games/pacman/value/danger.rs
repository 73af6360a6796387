//! How near a pac is to being eaten.

use crate::pacman::rules::{Cell, Maze, Pac, Pocket};

/// What is left of a danger for each turn that the enemy needs to get there.
const FADE: f32 = 0.5;
/// A cornered pac cannot run, so that danger fades slowly.
const CORNERED_FADE: f32 = 0.8;

/// The corridors that have only one way out.
pub(crate) struct DeadEnds(Vec<Pocket>);

impl DeadEnds {
    pub fn new(maze: &Maze) -> DeadEnds {
        DeadEnds(maze.dead_ends())
    }

    /// The junction by which a cell is left, if it lies in a dead end.
    pub fn mouth(&self, cell: Cell) -> Option<Cell> {
        let Pocket { depth, mouth } = self.0[cell.index()];
        (depth > 0).then_some(mouth)
    }

    /// Whether `prey` is in a dead end whose mouth `hunter` can bar in time.
    pub fn shuts_in(&self, maze: &Maze, hunter: &Pac, prey: &Pac) -> bool {
        let Some(mouth) = self.mouth(prey.cell) else { return false };
        let [its_way, our_way] = [hunter, prey].map(|pac| maze.distance(pac.cell, mouth));
        let is_between = its_way + maze.distance(hunter.cell, prey.cell) == our_way;
        is_between || its_way * prey.reach() <= our_way * hunter.reach()
    }
}

/// Three dangers to a pac that cannot switch in time, each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Danger {
    /// An enemy that beats it is near.
    pub hunted: f32,
    /// An enemy that can switch is near.
    pub outgunned: f32,
    /// One of those bars its way out of a dead end.
    pub cornered: f32,
}

impl Danger {
    pub fn of(maze: &Maze, dead_ends: &DeadEnds, pac: &Pac, enemies: &[Pac]) -> Danger {
        let mut danger = Danger::default();
        for enemy in enemies {
            let turns = maze.distance(enemy.cell, pac.cell).div_ceil(enemy.reach());
            let beats = enemy.kind.beats(pac.kind);
            if turns > pac.cooldown.into() || !(beats || enemy.is_ready()) {
                continue;
            }
            let wait = i32::from(turns.saturating_sub(1));
            let kind = if beats { &mut danger.hunted } else { &mut danger.outgunned };
            *kind = kind.max(FADE.powi(wait) * f32::from(enemy.reach()) / 2.0);
            if dead_ends.shuts_in(maze, enemy, pac) {
                danger.cornered = danger.cornered.max(CORNERED_FADE.powi(wait));
            }
        }
        danger
    }

    pub fn add(&mut self, other: Danger, weight: f32) {
        self.hunted += weight * other.hunted;
        self.outgunned += weight * other.outgunned;
        self.cornered += weight * other.cornered;
    }

    pub fn total(&self) -> f32 {
        self.hunted + self.outgunned + self.cornered
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pacman::rules::{Kind, Point};

    #[test]
    fn a_branching_dead_end_has_one_mouth_and_a_loop_has_none() {
        let rows = ["#########", "#   ### #", "# #     #", "#   ### #", "#########"];
        let maze =
            Maze::new(9, 5, |Point { x, y }| rows[y as usize].as_bytes()[x as usize] == b' ');
        let (dead_ends, at) = (DeadEnds::new(&maze), |x, y| maze.cell_at(Point { x, y }).unwrap());
        for (x, y) in [(4, 2), (7, 2), (7, 1), (7, 3)] {
            assert_eq!(dead_ends.mouth(at(x, y)), Some(at(3, 2)));
        }
        assert_eq!([at(3, 2), at(1, 1)].map(|cell| dead_ends.mouth(cell)), [None; 2]);
        let pac = |x, y| Pac::new(at(x, y), Kind::Rock);
        let shut_in =
            [pac(3, 1), pac(4, 2), pac(1, 2)].map(|it| dead_ends.shuts_in(&maze, &it, &pac(5, 2)));
        assert_eq!(shut_in, [true, true, false]);
    }
}
