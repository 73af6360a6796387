//! What the evaluation knows of each drone: counts of cells, and its charges.

use super::chambers::longest_walk;
use super::lanes::Lanes;
use super::territory::{others, Territory};
use crate::tron::rules::{Cells, Drone};

/// A new feature goes last, where it has no weight until the next fit.
pub(crate) const FEATURES: usize = 24;

/// A yes counts as this many cells, which puts it on the scale of the other features.
const YES: u32 = 16;

/// Square roots of counts: a lead in cells is worth less, the more cells are left to play for.
pub(crate) type Features = [f32; FEATURES];

#[inline(always)]
pub(super) fn measure<L: Lanes, const N: usize>(
    cells: Cells,
    drones: &[Drone; N],
) -> [Features; N] {
    let map = Territory::<L, N>::voronoi(cells, drones);
    let (free, board) = (L::load(cells), L::load(Cells::BOARD));
    let [up, down, left, right] = free.shifts();
    // The cells with free neighbours above and below, on both sides, and round a corner.
    let (vertical, horizontal) = (up & down, left & right);
    let corner = (up | down) & (left | right);
    let two_exits = vertical | horizontal | corner;
    let three_exits = (vertical | horizontal) & corner;
    let pockets = map.pockets.count();
    let all_charges: u32 = drones.iter().map(|drone| u32::from(drone.charges)).sum();
    let mut features = [[0.0; FEATURES]; N];
    for (side, drone) in drones.iter().enumerate() {
        let rivals = others(&map.plain, side);
        let owned = (map.plain[side] & free) - rivals;
        let breached = (map.breached[side] & free) - others(&map.breached, side);
        let frontier = rivals.spread() & board;
        let one_wall = (frontier | frontier.spread()) & board;
        let two_walls = one_wall.spread() & board;
        let (size, charges) = (owned.count(), u32::from(drone.charges));
        // Chambers take longer than all the rest, so they wait until the walls are final.
        let is_final = all_charges == 0 && (owned & frontier).is_empty();
        let fillable = if is_final { longest_walk(&owned.store(), drone.cell) } else { size };
        let second_wall = map.breached[side].spread() & board;
        let counts = [
            // Territory, and how well it can be filled.
            size,
            (owned & two_exits).count(),
            (owned & three_exits).count(),
            (owned & vertical & horizontal).count(),
            ((owned & two_exits) - corner).count(),
            (owned & map.close[side]).count(),
            YES * cells.exits(drone.cell),
            size.saturating_sub(fillable),
            // What changes hands if walls are breached.
            breached.count(),
            (breached & three_exits).count(),
            (breached & map.pockets).count(),
            (breached & owned).count(),
            (second_wall.spread() & map.sealed).count() * u32::from(charges >= 2),
            // The cells that touch a rival's, or lie within one, two or three walls of them.
            (owned & frontier).count(),
            (owned & one_wall).count(),
            (owned & two_walls).count(),
            (owned & two_walls.spread()).count(),
            // Charges.
            YES * u32::from(charges >= 1),
            YES * u32::from(charges >= 2),
            YES * u32::from(charges >= 3),
            size * charges,
            YES * (all_charges - charges) / (N as u32 - 1),
            // The same for all drones.
            pockets,
            YES * N as u32,
        ];
        for (feature, count) in features[side].iter_mut().zip(counts) {
            *feature = (count as i32 as f32).sqrt();
        }
    }
    features
}
