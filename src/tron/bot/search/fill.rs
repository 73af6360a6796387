//! The longest walk for a drone that nobody can reach any more.
//!
//! The best walk so far is kept from turn to turn. Each trial leaves it at a random point and goes
//! on by rule of thumb, with shots, so chains of pockets are found as whole plans.

use super::chambers::longest_walk;
use super::Parameters;
use crate::common::{Meter, Rng};
use crate::tron::rules::{Action, Cell, Cells, Heading, State, AREA, CHARGES};
use arrayvec::ArrayVec;

/// The steps of a trial that cost as much as one position of a duel.
const STEPS_PER_WORK: usize = 4;

type Walk = ArrayVec<Action, { AREA + CHARGES as usize }>;

#[derive(Default)]
pub(super) struct Fill {
    /// The actions after the last one played.
    pub plan: Walk,
}

impl Fill {
    /// Improves the plan while the budget lasts and a longer one may exist. Gives its first action.
    pub fn advance(
        &mut self,
        state: &State,
        me: usize,
        parameters: &Parameters,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Action {
        let start = Walker { state: *state, me, walk: Walk::new() };
        // What no longer fits the board is dropped.
        self.plan = start.along(&self.plan).walk;
        let drone = state.drones[me];
        let bound = if drone.charges == 0 { longest_walk(&state.free, drone.cell) as usize } else { usize::MAX };
        while self.plan.is_empty() || (self.plan.len() < bound && meter.used() < 1.0) {
            let mut walker = start.along(&self.plan[..rng.below(self.plan.len())]);
            let turns = walker.state.sound_actions(me);
            walker.take(turns[rng.below(turns.len())]);
            while walker.guess(parameters, rng).is_some_and(|action| walker.take(action)) {}
            meter.spend(1 + (walker.walk.len() / STEPS_PER_WORK) as u64);
            if walker.walk.len() >= self.plan.len() {
                self.plan = walker.walk;
            }
        }
        self.plan.remove(0)
    }
}

#[derive(Clone)]
struct Walker {
    state: State,
    me: usize,
    walk: Walk,
}

impl Walker {
    fn along(&self, actions: &[Action]) -> Walker {
        let mut walker = self.clone();
        let _ = actions.iter().all(|&action| walker.take(action));
        walker
    }

    /// Plays an action if it is sound, and tells whether it was.
    fn take(&mut self, action: Action) -> bool {
        let is_sound = self.state.is_sound(self.me, action);
        if is_sound {
            self.state.step_alone(self.me, action);
            self.walk.push(action);
        }
        is_sound
    }

    /// Shoots when trapped, or now and then into a pocket. Otherwise it takes the best chamber, and
    /// there the cell with the fewest exits that cuts nothing off.
    fn guess(&self, parameters: &Parameters, rng: &mut Rng) -> Option<Action> {
        let (free, drone) = (&self.state.free, self.state.drones[self.me]);
        let faces_pocket = drone.charges > 0
            && drone.heading.is_some_and(|heading| {
                let ahead = drone.cell.next(heading);
                !free.contains(ahead) && free.exits(ahead) > 0
            });
        if free.exits(drone.cell) == 0 || (faces_pocket && rng.chance(parameters.raid)) {
            return Some(Action::Deploy);
        }
        let is_fork = may_cut(free, drone.cell);
        let merit = |&heading: &Heading| {
            let next = drone.cell.next(heading);
            let room = if is_fork { longest_walk(free, next) } else { 0 };
            let exits = free.exits(next);
            (room, exits > 0, !may_cut(free, next), u32::MAX - exits, rng.next_u64())
        };
        let open = Heading::ALL.into_iter().filter(|&heading| free.contains(drone.cell.next(heading)));
        open.max_by_key(merit).map(Action::Go)
    }
}

/// Whether a cell's free neighbours are not all joined through the eight cells round it.
fn may_cut(free: &Cells, cell: Cell) -> bool {
    use Heading::{Down, Left, Right, Up};
    let is_joined = |&(a, b): &(Heading, Heading)| {
        free.contains(cell.next(a)) && free.contains(cell.next(b)) && free.contains(cell.next(a).next(b))
    };
    let corners = [(Up, Right), (Right, Down), (Down, Left), (Left, Up)];
    free.exits(cell) as usize > 1 + corners.into_iter().filter(is_joined).count()
}
