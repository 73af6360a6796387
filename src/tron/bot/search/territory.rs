//! Voronoi territory: who gets where first, with the trails as they stand and with one breached.
//!
//! The code is written as plain loops: a closure would not inherit AVX2 from its caller.

use super::lanes::Lanes;
use crate::tron::rules::{Cells, Drone};

/// The steps that count as close to a drone.
const CLOSE_STEPS: usize = 4;

/// For each of `N` drones, the cells that no other reaches sooner. A tied cell is in several sets.
pub(super) struct Territory<L, const N: usize> {
    pub plain: [L; N],
    /// When each drone that has a charge may pass through one trail cell.
    pub breached: [L; N],
    /// The part of `plain` that is close.
    pub close: [L; N],
    /// The free cells that nobody reaches without a shot.
    pub pockets: L,
    /// The free cells that nobody reaches with one.
    pub sealed: L,
}

impl<L: Lanes, const N: usize> Territory<L, N> {
    #[inline(always)]
    pub fn voronoi(free: Cells, drones: &[Drone; N]) -> Self {
        let (free, none) = (L::load(free), L::load(Cells::EMPTY));
        let mut heads = [none; N];
        let mut trails = L::load(Cells::BOARD) - free;
        for (head, drone) in heads.iter_mut().zip(drones) {
            *head = L::load(Cells::of(drone.cell));
            trails = trails - *head;
        }
        let mut breakable = [none; N];
        for (cells, drone) in breakable.iter_mut().zip(drones) {
            *cells = if drone.charges > 0 { trails } else { none };
        }
        let (plain, breached, close) = (heads, heads, heads);
        let mut map = Territory { plain, breached, close, pockets: free, sealed: free };
        for _ in 0..CLOSE_STEPS {
            map.grow(&breakable);
        }
        map.close = map.plain;
        // The two floods seldom end together, and the longer one goes on alone at half the cost.
        loop {
            let pockets = map.pockets;
            map.grow(&breakable);
            map.grow(&breakable);
            if map.sealed.is_empty() {
                map.pockets = flood(&mut map.plain, map.pockets);
                return map;
            }
            if (pockets - map.pockets).is_empty() {
                map.sealed = flood(&mut map.breached, map.sealed);
                return map;
            }
        }
    }

    /// One step of both floods.
    #[inline(always)]
    fn grow(&mut self, breakable: &[L; N]) {
        let (pockets, sealed) = (self.pockets, self.sealed);
        for (side, &breakable) in breakable.iter().enumerate() {
            let walked = self.plain[side].spread();
            let raided = self.breached[side].spread();
            self.plain[side] = self.plain[side] | (walked & pockets);
            self.breached[side] = self.breached[side] | (raided & sealed) | (walked & breakable);
            self.pockets = self.pockets - walked;
            self.sealed = self.sealed - raided;
        }
    }
}

/// Grows the sets side by side through the `unclaimed` cells, and gives those that none reaches.
#[inline(always)]
fn flood<L: Lanes, const N: usize>(sets: &mut [L; N], mut unclaimed: L) -> L {
    loop {
        let before = unclaimed;
        for set in sets.iter_mut() {
            let reached = set.spread() & before;
            *set = *set | reached;
            unclaimed = unclaimed - reached;
        }
        if (before - unclaimed).is_empty() {
            return unclaimed;
        }
    }
}

/// The union of all sets but one.
#[inline(always)]
pub(super) fn others<L: Lanes, const N: usize>(sets: &[L; N], side: usize) -> L {
    let mut union = sets[(side + 1) % N];
    for offset in 2..N {
        union = union | sets[(side + offset) % N];
    }
    union
}
