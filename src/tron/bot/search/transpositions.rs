//! What earlier searches found, by position: the transposition table, and the evaluations.

use super::evaluation::Score;
use crate::common::Rng;
use crate::tron::rules::{Action, Drone, State};

/// 2 MB: about as many entries as a turn of 80 ms writes.
const INDEX_BITS: u32 = 17;
/// A key's top bits are its place in the table.
const INDEX_SHIFT: u32 = u64::BITS - INDEX_BITS;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The bounds on the score at `depth`.
    pub lower: Score,
    pub upper: Score,
    pub depth: u8,
    pub best: Action,
}

impl Entry {
    /// The score, if the bounds make a search between `alpha` and `beta` needless.
    pub fn cutoff(&self, alpha: Score, beta: Score) -> Option<Score> {
        if self.lower >= beta || self.lower == self.upper {
            return Some(self.lower);
        }
        (self.upper <= alpha).then_some(self.upper)
    }
}

/// A slot holds the low half of its key, to tell the positions apart that share it.
#[derive(Clone)]
pub(super) struct Transpositions(Vec<Option<(u32, Entry)>>);

impl Transpositions {
    pub fn new() -> Transpositions {
        Transpositions(vec![None; 1 << INDEX_BITS])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (check, entry) = self.0[(key >> INDEX_SHIFT) as usize]?;
        (check == key as u32).then_some(entry)
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        self.0[(key >> INDEX_SHIFT) as usize] = Some((key as u32, entry));
    }
}

/// The evaluations made lately. Each iteration and each turn meets most of them again.
#[derive(Clone)]
pub(super) struct Evaluations(Vec<(u32, Score)>);

impl Evaluations {
    pub fn new() -> Evaluations {
        Evaluations(vec![(0, 0); 1 << INDEX_BITS])
    }

    pub fn get_or_insert(&mut self, key: u64, evaluate: impl FnOnce() -> Score) -> Score {
        let slot = &mut self.0[(key >> INDEX_SHIFT) as usize];
        if slot.0 != key as u32 {
            *slot = (key as u32, evaluate());
        }
        slot.1
    }
}

/// The hash of a position.
pub(super) fn key(state: &State) -> u64 {
    let living = state.drones.iter().filter(|drone| drone.alive);
    let drones = living.fold(0, |packed, drone| packed << 16 | pack(drone));
    let row_pairs = state.free.0.chunks_exact(2);
    let words = row_pairs.map(|pair| u64::from(pair[0]) << 32 | u64::from(pair[1]));
    // Each word is mixed on its own, so that the multiplications overlap.
    let mut key = 0;
    for (word, place) in words.chain([drones]).zip(0..) {
        key ^= Rng::new(word).next_u64().rotate_left(5 * place);
    }
    key
}

/// The hash once our action is chosen. Its entry lies beside the position's, in the cache.
pub(super) fn key_after(key: u64, action: Action) -> u64 {
    key ^ (1 + action.index() as u64) << INDEX_SHIFT
}

/// A drone in 14 bits.
fn pack(drone: &Drone) -> u64 {
    let heading = drone.heading.map_or(0, |heading| 1 + heading as u64);
    (drone.cell.index() as u64) << 5 | heading << 2 | u64::from(drone.charges)
}
