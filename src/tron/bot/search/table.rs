//! What earlier searches found, by position.

use super::evaluation::Score;
use crate::common::Rng;
use crate::tron::rules::{Action, State};

const INDEX_BITS: u32 = 15;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: u64,
    /// The score at `depth` is at least `low` and at most `high`.
    pub low: Score,
    pub high: Score,
    pub depth: i32,
    pub best: Action,
}

pub(super) struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn new() -> Table {
        Table(vec![None; 1 << INDEX_BITS])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[Table::index(key)].filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        self.0[Table::index(entry.key)] = Some(entry);
    }

    fn index(key: u64) -> usize {
        (key >> (u64::BITS - INDEX_BITS)) as usize
    }
}

pub(super) fn key(state: &State) -> u64 {
    let drones = state.drones.iter().filter(|drone| drone.alive).fold(0, |packed, drone| {
        let heading = drone.heading.map_or(0, |heading| 1 + heading as u64);
        packed << 16 | (drone.cell.index() as u64) << 5 | heading << 2 | u64::from(drone.charges)
    });
    let rows = state.free.0.chunks_exact(2).map(|pair| u64::from(pair[0]) << 32 | u64::from(pair[1]));
    // Each word is mixed on its own, so that the multiplications overlap.
    rows.chain([drones]).zip(0..).fold(0, |key, (word, place)| key ^ mix(word).rotate_left(5 * place))
}

/// The hash of a position in which our action has been chosen. Its entry lies beside the position's, in the cache.
pub(super) fn key_after(key: u64, action: Action) -> u64 {
    key ^ (1 + action.index() as u64) << (u64::BITS - INDEX_BITS)
}

fn mix(word: u64) -> u64 {
    Rng::new(word).next_u64()
}
