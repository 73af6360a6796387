//! A pac's plan, and the units that the search counts in.

use crate::pacman::rules::{Cell, ARENA_CELLS, TEAM};
use arrayvec::ArrayVec;

/// The most turns in a walk.
pub(super) const HORIZON: usize = 120;
/// For how many turns collisions are foreseen.
pub(super) const COLLISION_HORIZON: usize = 8;
/// One point in the search's fixed-point numbers.
pub(super) const POINT: f32 = 1024.0;
/// The part of the budget after which a search stops, to answer in time.
pub(super) const SEARCH_DEADLINE: f32 = 0.985;

/// A pac's cell now, and after each turn to come.
pub(super) type Walk = [Cell; HORIZON + 1];
/// What a walk has scored after each turn.
pub(super) type Pace = [i32; HORIZON + 1];
/// A walk for each pac of a team.
pub(super) type Plan = ArrayVec<Walk, TEAM>;
/// A small number for each cell. Loops over these vectorise.
pub(super) type Row = [i16; ARENA_CELLS];
