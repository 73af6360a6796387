//! Voronoi territory: who gets where first, with the trails as they stand and with some breached.
//!
//! The code is written as plain loops: a closure would not inherit AVX from its caller.

use super::lanes::Lanes;
use crate::tron::rules::{Cells, Drone};

/// The steps that count as close to a drone. Twice as many count as near.
const CLOSE_STEPS: usize = 6;

/// `N` sets that grow side by side. A cell that several reach in one step is in them all.
#[derive(Clone, Copy)]
pub(super) struct Flood<L, const N: usize> {
    pub sets: [L; N],
    /// The free cells that none has reached.
    pub unclaimed: L,
}

impl<L: Lanes, const N: usize> Flood<L, N> {
    /// One step, in which each set also takes its `breaches`. Gives the cells that each touched.
    #[inline(always)]
    fn grow(&mut self, breaches: &[L; N]) -> [L; N] {
        let (open, mut touched) = (self.unclaimed, self.sets);
        for side in 0..N {
            touched[side] = self.sets[side].spread();
            self.sets[side] = self.sets[side] | (touched[side] & open) | breaches[side];
            self.unclaimed = self.unclaimed - touched[side];
        }
        touched
    }
}

pub(super) struct Territory<L, const N: usize> {
    /// When each drone may pass through no, one or two trail cells, as far as its charges go.
    pub floods: [Flood<L, N>; 3],
    /// The first flood, as far as it is close.
    pub close: [L; N],
    /// The first two floods, as far as they are near.
    pub near: [[L; N]; 2],
    /// The cells that each drone's first and second charge can clear.
    breakable: [[L; N]; 2],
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
        let mut breakable = [[none; N]; 2];
        for (side, drone) in drones.iter().enumerate() {
            breakable[0][side] = if drone.charges >= 1 { trails } else { none };
            breakable[1][side] = if drone.charges >= 2 { trails } else { none };
        }
        let floods = [Flood { sets: heads, unclaimed: free }; 3];
        let mut map = Territory { floods, close: heads, near: [heads; 2], breakable };
        map.grow::<3>(CLOSE_STEPS);
        map.close = map.floods[0].sets;
        map.grow::<3>(CLOSE_STEPS);
        map.near = [map.floods[0].sets, map.floods[1].sets];
        // The floods seldom end together, and the longer ones go on at a lower cost.
        let _ = map.complete::<3>() && map.complete::<2>() && map.complete::<1>();
        map
    }

    /// Grows the first `FLOODS` until the last of them has every cell. False if they stop short.
    #[inline(always)]
    fn complete<const FLOODS: usize>(&mut self) -> bool {
        while !self.floods[FLOODS - 1].unclaimed.is_empty() {
            let before = self.floods;
            // A step through a trail claims nothing, and the last flood may take two in a row.
            self.grow::<FLOODS>(FLOODS.max(2));
            let mut claimed = L::load(Cells::EMPTY);
            for (old, new) in before.iter().zip(&self.floods).take(FLOODS) {
                claimed = claimed | (old.unclaimed - new.unclaimed);
            }
            if claimed.is_empty() {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn grow<const FLOODS: usize>(&mut self, steps: usize) {
        for _ in 0..steps {
            let mut breaches = [L::load(Cells::EMPTY); N];
            for walls in 0..FLOODS {
                let touched = self.floods[walls].grow(&breaches);
                for side in 0..N {
                    let breakable = self.breakable[walls.min(1)][side];
                    breaches[side] = breaches[side] | (touched[side] & breakable);
                }
            }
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
