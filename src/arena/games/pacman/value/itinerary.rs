//! Where each pac means to go. A critic that did not know would reward whatever looks good to it,
//! even where the planner knows better.

use crate::pacman::rules::{Cell, Maze, State};
use arrayvec::ArrayVec;

/// As many as the planner's route has by default.
const STOPS: usize = 16;
/// The pace of a pac that boosts when it can.
const TICKS_A_STEP: f32 = 1.4;

#[derive(Clone, Default)]
pub(crate) struct Itinerary {
    /// Each cell, with the ticks, of two a turn, until the pac enters it.
    pub stops: ArrayVec<(Cell, f32), STOPS>,
}

impl Itinerary {
    pub fn new(stops: impl Iterator<Item = (Cell, f32)>) -> Itinerary {
        Itinerary { stops: stops.take(STOPS).collect() }
    }

    /// For a bot whose plans are hidden: toward the nearest pellet, or a super one that is up to four
    /// times as far.
    pub fn guess(maze: &Maze, state: &State, slot: usize) -> Itinerary {
        if !state.pacs[slot].alive {
            return Itinerary::default();
        }
        let (mut cell, mut pellets) = (state.pacs[slot].cell, state.pellets);
        let stops = (0..STOPS).map_while(|step| {
            let cost = |&pellet: &Cell| {
                let factor = if state.supers.contains(pellet) { 1 } else { 4 };
                maze.distance(cell, pellet) * factor
            };
            cell = maze.toward(cell, pellets.iter().map(Cell::new).min_by_key(cost)?);
            pellets.remove(cell);
            Some((cell, TICKS_A_STEP * step as f32))
        });
        Itinerary::new(stops)
    }
}
