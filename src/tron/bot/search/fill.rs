//! The longest walk for a drone that nobody can reach any more.
//!
//! The best walk so far is kept from turn to turn. Each rollout leaves it at a random point and
//! goes on by rule of thumb, with shots, so chains of pockets are found as whole plans.

use super::chambers::longest_walk;
use super::parameters::Parameters;
use crate::common::{Meter, Rng};
use crate::tron::rules::{Action, Cell, Cells, Heading, State, AREA, CHARGES};
use arrayvec::ArrayVec;
use std::cmp::Reverse;

/// The steps of a rollout that cost as much as one position of a duel.
const STEPS_PER_WORK: usize = 4;
/// The steps between two looks at the clock. Unoptimised, a whole rollout can outlast the margin.
const CLOCK_INTERVAL: usize = 16;

type Walk = ArrayVec<Action, { AREA + CHARGES as usize }>;

pub(super) struct Fill {
    parameters: Parameters,
    /// The actions after the last one played.
    pub plan: Walk,
}

impl Fill {
    pub fn new(parameters: Parameters) -> Fill {
        Fill { parameters, plan: Walk::new() }
    }

    /// Improves the plan while the budget lasts and a longer one may exist. Gives its first action.
    pub fn advance(
        &mut self,
        state: &State,
        me: usize,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Action {
        // What no longer fits the board is dropped.
        self.plan = Walker::after(state, me, &self.plan).walk;
        let drone = state.drones[me];
        let bound = match drone.charges {
            0 => longest_walk(&state.free, drone.cell) as usize,
            _ => usize::MAX,
        };
        while self.plan.is_empty() || (self.plan.len() < bound && meter.used() < 1.0) {
            let kept = &self.plan[..rng.below(self.plan.len())];
            let walk = Walker::after(state, me, kept).roll_out(self.parameters.raid, rng, meter);
            meter.spend(1 + (walk.len() / STEPS_PER_WORK) as u64);
            if walk.len() >= self.plan.len() {
                self.plan = walk;
            }
        }
        self.plan.remove(0)
    }
}

struct Walker {
    state: State,
    me: usize,
    walk: Walk,
}

impl Walker {
    /// Follows the actions for as long as they are sound.
    fn after(state: &State, me: usize, actions: &[Action]) -> Walker {
        let mut walker = Walker { state: *state, me, walk: Walk::new() };
        for &action in actions {
            if !walker.state.is_sound(me, action) {
                break;
            }
            walker.play(action);
        }
        walker
    }

    /// One random action, then the rollout policy until the drone is trapped or the time is up.
    fn roll_out(mut self, raid: f32, rng: &mut Rng, meter: &Meter) -> Walk {
        let actions = self.state.sound_actions(self.me);
        self.play(actions[rng.below(actions.len())]);
        while let Some(action) = self.policy(raid, rng) {
            self.play(action);
            if self.walk.len().is_multiple_of(CLOCK_INTERVAL) && meter.used() >= 1.0 {
                break;
            }
        }
        self.walk
    }

    fn play(&mut self, action: Action) {
        self.state.step_alone(self.me, action);
        self.walk.push(action);
    }

    /// Shoots when trapped, or now and then into a pocket. Otherwise it takes the best chamber, and
    /// there the cell with the fewest exits that cuts nothing off.
    fn policy(&self, raid: f32, rng: &mut Rng) -> Option<Action> {
        let free = &self.state.free;
        let drone = self.state.drones[self.me];
        let is_wall_of_pocket = |cell| !free.contains(cell) && free.exits(cell) > 0;
        let may_raid =
            drone.charges > 0 && drone.goal(Action::Deploy).is_some_and(is_wall_of_pocket);
        if free.exits(drone.cell) == 0 || (may_raid && rng.chance(raid)) {
            return self.state.target(self.me).map(|_| Action::Deploy);
        }
        let is_fork = may_cut(free, drone.cell);
        let merit = |&heading: &Heading| {
            let next = drone.cell.next(heading);
            let room = if is_fork { longest_walk(free, next) } else { 0 };
            let exits = free.exits(next);
            (room, exits > 0, !may_cut(free, next), Reverse(exits), rng.next_u64())
        };
        let is_open = |&heading: &Heading| free.contains(drone.cell.next(heading));
        Heading::ALL.into_iter().filter(is_open).max_by_key(merit).map(Action::Go)
    }
}

/// Whether a cell's free neighbours are not all joined through the eight cells round it.
fn may_cut(free: &Cells, cell: Cell) -> bool {
    use Heading::{Down, Left, Right, Up};
    let is_joined = |&(a, b): &(Heading, Heading)| {
        let corner = cell.next(a).next(b);
        free.contains(cell.next(a)) && free.contains(cell.next(b)) && free.contains(corner)
    };
    let corners = [(Up, Right), (Right, Down), (Down, Left), (Left, Up)];
    free.exits(cell) as usize > 1 + corners.into_iter().filter(is_joined).count()
}
