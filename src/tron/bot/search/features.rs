//! What the evaluation knows of each drone: counts of cells, and its charges.

use super::chambers::longest_walk;
use super::lanes::Lanes;
use super::shape::Shape;
use super::territory::{others, Territory};
use crate::tron::rules::{Action, Cells, Drone, AREA};

/// A new feature goes last, where it has no weight until the next fit.
pub(crate) const FEATURES: usize = 40;

/// A yes counts as this many cells, which puts it on the scale of the other features.
const YES: u32 = 16;
/// How far a drone's room is followed.
const ROOM_STEPS: usize = 12;

/// Square roots of counts: a lead in cells is worth less, the more cells are left to play for.
pub(crate) type Features = [f32; FEATURES];

#[inline(always)]
pub(super) fn measure<L: Lanes, const N: usize>(
    cells: Cells,
    drones: &[Drone; N],
) -> [Features; N] {
    let map = Territory::<L, N>::voronoi(cells, drones);
    let [plain, once, twice] = &map.floods;
    let (free, board, pockets) = (L::load(cells), L::load(Cells::BOARD), plain.unclaimed);
    let shape = Shape::of(free);
    let deep = (free - shape.doors).interior().interior();
    let rooms = rooms(free, shape.doors, drones);
    let free_count = free.count();
    let tied = (free - once.unclaimed - untied(&once.sets)).count();
    let are_walls_final = drones.iter().all(|drone| drone.charges == 0);
    let mut features = [[0.0; FEATURES]; N];
    for (side, drone) in drones.iter().enumerate() {
        let (rivals, raiders) = (others(&plain.sets, side), others(&once.sets, side) & free);
        let owned = (plain.sets[side] & free) - rivals;
        let breached = (once.sets[side] & free) - raiders;
        let twice_breached = (twice.sets[side] & free) - others(&twice.sets, side);
        let (kept, won) = (breached & owned, breached - owned);
        let (close, near, near_raid) = (map.close[side], map.near[0][side], map.near[1][side]);
        let frontier = rivals.spread() & board;
        let one_wall = (frontier | frontier.spread()) & board;
        let (size, frontier_size) = (owned.count(), (owned & frontier).count());
        // Chambers take longer than all the rest, so they wait until the walls are final.
        let is_final = are_walls_final && frontier_size == 0;
        let walk = if is_final { longest_walk(&owned.store(), drone.cell) } else { 0 };
        let (exits, charges) = (cells.exits(drone.cell), u32::from(drone.charges));
        let has_way_out = charges > 0 && faces_room(&cells, drone);
        let counts = [
            // Territory, and how well it can be filled.
            size,
            (owned & shape.two_exits).count(),
            (owned & shape.three_exits).count(),
            (owned & shape.four_exits).count(),
            (owned & shape.corridor).count(),
            (owned & shape.in_square).count(),
            (owned & deep).count(),
            (owned & close).count(),
            (owned & near).count(),
            (owned & close & shape.doors).count(),
            (kept & rooms).count(),
            walk,
            if is_final { size.saturating_sub(walk) } else { 0 },
            YES * exits,
            YES * u32::from(exits == 0),
            // What changes hands if walls are breached.
            breached.count(),
            (breached & shape.three_exits).count(),
            (breached & pockets).count(),
            (breached & near_raid).count(),
            (kept & shape.in_square).count(),
            (won & rivals & near_raid).count(),
            (won & shape.four_exits).count(),
            twice_breached.count(),
            (twice_breached & owned).count(),
            (twice_breached & pockets).count(),
            YES * u32::from(has_way_out),
            // The cells that touch a rival's, or lie within a wall or three of them.
            frontier_size,
            YES * u32::from(frontier_size == 0),
            (owned & one_wall).count(),
            (owned & one_wall & close).count(),
            (owned & (one_wall.spread() & board).spread()).count(),
            (breached & (raiders.spread() & board).spread()).count(),
            // Charges.
            YES * u32::from(charges >= 1),
            YES * u32::from(charges >= 2),
            YES * u32::from(charges >= 3),
            size * charges,
            // The setting, which in a duel is the same for both.
            free_count,
            tied,
            nearest_rival(drones, side),
            YES * N as u32,
        ];
        for (feature, count) in features[side].iter_mut().zip(counts) {
            *feature = (count as i32 as f32).sqrt();
        }
    }
    features
}

/// What the drones reach soon without passing a door, other than one next to them.
#[inline(always)]
fn rooms<L: Lanes>(free: L, doors: L, drones: &[Drone]) -> L {
    let heads = L::load(drones.iter().map(|drone| drone.cell).collect());
    let mut rooms = heads.spread() & free;
    for _ in 0..ROOM_STEPS {
        rooms = rooms | (rooms.spread() & (free - doors));
    }
    rooms
}

/// The cells that are in just one of the sets.
#[inline(always)]
fn untied<L: Lanes, const N: usize>(sets: &[L; N]) -> L {
    let mut cells = L::load(Cells::EMPTY);
    for side in 0..N {
        cells = cells | (sets[side] - others(sets, side));
    }
    cells
}

/// Whether the cell ahead is a wall that a free cell touches.
#[inline(always)]
fn faces_room(free: &Cells, drone: &Drone) -> bool {
    drone.goal(Action::Deploy).is_some_and(|ahead| !free.contains(ahead) && free.exits(ahead) > 0)
}

#[inline(always)]
fn nearest_rival<const N: usize>(drones: &[Drone; N], side: usize) -> u32 {
    let steps = (1..N).map(|offset| drones[side].cell.distance(drones[(side + offset) % N].cell));
    steps.fold(AREA, usize::min) as u32
}
